package config

import "path/filepath"

// userFolder says where each system keeps one kind of a user's files.
type userFolder struct {
	xdg, windows  string // variables
	darwin, other string // below the home folder
}

// cacheDir returns this program's folder under what os.UserCacheDir would give.
func cacheDir(system string, getenv func(string) string) string {
	return userFolder{"XDG_CACHE_HOME", "LocalAppData", "Library/Caches", ".cache"}.ours(system, getenv)
}

// configDir returns this program's folder under what os.UserConfigDir would give.
func configDir(system string, getenv func(string) string) string {
	return userFolder{"XDG_CONFIG_HOME", "AppData", "Library/Application Support", ".config"}.ours(system, getenv)
}

// stateDir returns this program's folder for what it should keep, but the user would not copy to another machine.
func stateDir(system string, getenv func(string) string) string {
	return userFolder{"XDG_STATE_HOME", "LocalAppData", "Library/Application Support", ".local/state"}.ours(system, getenv)
}

// ours returns this program's folder, or "" if there is none. It reads only the given environment, so that a test's
// never names the real folder.
func (f userFolder) ours(system string, getenv func(string) string) string {
	base, below := getenv("HOME"), f.other
	switch {
	case filepath.IsAbs(getenv(f.xdg)):
		base, below = getenv(f.xdg), ""
	case system == "windows":
		base, below = getenv(f.windows), ""
	case system == "darwin":
		below = f.darwin
	}
	if !filepath.IsAbs(base) {
		return ""
	}
	return filepath.Join(base, below, "gitlab-mcp")
}
