package config

import "path/filepath"

// cacheDir follows os.UserCacheDir, but reads only the given environment, so that a test's never names the real folder.
func cacheDir(system string, getenv func(string) string) string {
	base, below := getenv("HOME"), ".cache"
	switch {
	case filepath.IsAbs(getenv("XDG_CACHE_HOME")):
		base, below = getenv("XDG_CACHE_HOME"), ""
	case system == "windows":
		base, below = getenv("LocalAppData"), ""
	case system == "darwin":
		below = "Library/Caches"
	}
	if !filepath.IsAbs(base) {
		return ""
	}
	return filepath.Join(base, below, "gitlab-mcp")
}
