package config

import "path/filepath"

// credentialStoreSetting says where login may keep a secret.
func credentialStoreSetting() setting {
	return setting{
		key: "credential_store", env: "GITLAB_MCP_CREDENTIAL_STORE",
		help: "`place` for what login stores: auto (default: the keyring, else a file) or file",
		apply: func(c *Config, v value) error {
			place, err := oneOf("auto", "file")(v)
			c.NoKeyring = place == "file"
			return err
		},
	}
}

// configDir is to os.UserConfigDir what [cacheDir] is to os.UserCacheDir.
func configDir(system string, getenv func(string) string) string {
	base, below := getenv("HOME"), ".config"
	switch {
	case filepath.IsAbs(getenv("XDG_CONFIG_HOME")):
		base, below = getenv("XDG_CONFIG_HOME"), ""
	case system == "windows":
		base, below = getenv("AppData"), ""
	case system == "darwin":
		below = "Library/Application Support"
	}
	if !filepath.IsAbs(base) {
		return ""
	}
	return filepath.Join(base, below, "gitlab-mcp")
}
