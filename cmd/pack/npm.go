package main

import (
	"maps"
	"slices"
	"strings"
)

// node spells the platform as process.platform and process.arch do.
func (p platform) node() (system, cpu string) {
	return strings.Replace(p.os, "windows", "win32", 1), strings.Replace(p.arch, "amd64", "x64", 1)
}

func (r release) npmName() string {
	if r.scope == "" {
		return program
	}
	return "@" + r.scope + "/" + program
}

// npmBinaryName is the name under which the launcher looks for the platform's package.
func (r release) npmBinaryName(target platform) string {
	system, cpu := target.node()
	return r.npmName() + "-" + system + "-" + cpu
}

// npmLauncher packs what npx runs. Of its optional dependencies npm installs only the one for the machine.
func (r release) npmLauncher() (file, error) {
	fields := map[string]any{"name": r.npmName(), "mcpName": r.mcpName}
	// Names outside the owner's scope are anyone's, so npm must not be sent to fetch them.
	if r.scope != "" {
		binaries := map[string]string{}
		for _, target := range platforms {
			binaries[r.npmBinaryName(target)] = r.semver
		}
		fields["optionalDependencies"] = binaries
	}
	return r.npmPackage("_npm.tgz", fields, "packaging/npm/launch.js")
}

func (r release) npmBinary(target platform) (file, error) {
	system, cpu := target.node()
	fields := map[string]any{
		"name": r.npmBinaryName(target), "description": "The binary of " + r.npmName() + " for " + system + " on " + cpu + ".",
		"os": []string{system}, "cpu": []string{cpu}, "preferUnplugged": true, "bin": nil, "keywords": nil,
	}
	return r.npmPackage("_npm_"+target.os+"_"+target.arch+".tgz", fields, target.binaryPattern())
}

func (r release) npmPackage(ending string, own map[string]any, programPattern string) (file, error) {
	fields := map[string]any{"version": r.semver, "homepage": r.repository, "private": r.scope == ""}
	if r.repository != "" {
		fields["repository"] = map[string]string{"type": "git", "url": "git+" + r.repository + ".git"}
	}
	maps.Copy(fields, own)
	manifest, err := r.fill("npm/package.json", fields)
	if err != nil {
		return file{}, err
	}
	programs, err := r.programs("package", programPattern)
	if err != nil {
		return file{}, err
	}
	licences, err := r.licences("package")
	if err != nil {
		return file{}, err
	}
	readme, err := r.read("package", "README.md")
	if err != nil {
		return file{}, err
	}
	content, err := tarball(slices.Concat([]file{{name: "package/package.json", content: manifest}}, programs, licences, readme))
	return file{name: r.fileName(ending), content: content}, err
}
