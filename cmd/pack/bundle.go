package main

import "slices"

// bundle packs the Claude Desktop extension. A manifest chooses its command by system but not by processor, so macOS
// gets a universal binary, and Windows the amd64 one, which Windows 11 on Arm emulates.
func (r release) bundle() (file, error) {
	manifest, err := r.fill("manifest.json", map[string]any{"version": r.semver, "homepage": r.repository})
	if err != nil {
		return file{}, err
	}
	binaries, err := r.programs("server", "dist/universal_darwin_all/"+program, platform{"windows", "amd64"}.binaryPattern())
	if err != nil {
		return file{}, err
	}
	licences, err := r.licences("")
	if err != nil {
		return file{}, err
	}
	content, err := zipped(slices.Concat([]file{{name: "manifest.json", content: manifest}}, binaries, licences))
	return file{name: r.fileName(".mcpb"), content: content}, err
}
