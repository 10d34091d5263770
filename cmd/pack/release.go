package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
)

type platform struct{ os, arch string }

// platforms are the targets of .goreleaser.yaml.
var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// A release is a checkout in which GoReleaser has built the binaries.
type release struct {
	settings
	semver string // the version as manifests need it
	root   fs.FS
}

func (r release) packages() ([]file, error) {
	makers := []func() (file, error){r.bundle, r.npmLauncher}
	for _, target := range platforms {
		makers = append(makers, func() (file, error) { return r.npmBinary(target) })
	}
	if r.scope != "" && r.mcpName != "" {
		makers = append(makers, r.registryEntry)
	}
	var files []file
	for _, maker := range makers {
		made, err := maker()
		if err != nil {
			return nil, err
		}
		files = append(files, made)
	}
	return files, nil
}

// fileName is the name of one of the release's files.
func (r release) fileName(ending string) string { return program + "_" + r.version + ending }

// binaryPattern matches the platform's binary, whose folder may end in the level of the instruction set.
func (p platform) binaryPattern() string {
	return "dist/build_" + p.os + "_" + p.arch + "*/" + program + "*"
}

// programs reads the one file that each pattern matches, to be put in folder.
func (r release) programs(folder string, patterns ...string) ([]file, error) {
	var files []file
	for _, pattern := range patterns {
		found, err := r.read(folder, pattern)
		if err != nil {
			return nil, err
		}
		if len(found) != 1 {
			return nil, fmt.Errorf("%d files match %s, where one was expected: run make dist", len(found), pattern)
		}
		found[0].executable = true
		files = append(files, found[0])
	}
	return files, nil
}

// read returns the files that match, to be put in folder.
func (r release) read(folder string, patterns ...string) ([]file, error) {
	var files []file
	for _, pattern := range patterns {
		names, err := fs.Glob(r.root, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			content, err := fs.ReadFile(r.root, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name: path.Join(folder, path.Base(name)), content: content})
		}
	}
	return files, nil
}

// licences returns the notices and, once the project has one, its own licence.
func (r release) licences(folder string) ([]file, error) {
	return r.read(folder, "bin/"+noticesName, "LICENSE*")
}

// fill returns the form packaging/name with these fields set, and without those that are nil or "".
func (r release) fill(name string, fields map[string]any) ([]byte, error) {
	var form map[string]any
	if err := r.decode(name, &form); err != nil {
		return nil, err
	}
	for key, value := range fields {
		form[key] = value
		if value == nil || value == "" {
			delete(form, key)
		}
	}
	return json.MarshalIndent(form, "", "  ")
}

func (r release) decode(name string, into any) error {
	content, err := fs.ReadFile(r.root, "packaging/"+name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, into); err != nil {
		return fmt.Errorf("packaging/%s: %w", name, err)
	}
	return nil
}
