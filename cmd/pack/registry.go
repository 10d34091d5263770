package main

import "encoding/json"

type registryPackage struct {
	RegistryType string          `json:"registryType"`
	Identifier   string          `json:"identifier"`
	Version      string          `json:"version"`
	Transport    json.RawMessage `json:"transport"`
	Environment  json.RawMessage `json:"environmentVariables"`
}

// registryEntry describes the npm package to the MCP Registry, which compares the name with the package's mcpName.
func (r release) registryEntry() (file, error) {
	const name = "server.json"
	var form struct{ Packages [1]registryPackage }
	if err := r.decode(name, &form); err != nil {
		return file{}, err
	}
	form.Packages[0].Identifier, form.Packages[0].Version = r.npmName(), r.semver
	fields := map[string]any{"name": r.mcpName, "version": r.semver, "websiteUrl": r.repository, "packages": form.Packages}
	match := hosted.FindStringSubmatch(r.repository)
	if match != nil {
		fields["repository"] = map[string]string{"url": r.repository, "source": match[1]}
	}
	content, err := r.fill(name, fields)
	return file{name: name, content: content}, err
}
