package config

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
