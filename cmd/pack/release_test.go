package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gitlab-mcp/internal/app/config"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// built is a release with the real forms, in which each binary holds the name of its platform.
func built(chosen settings) release {
	root := fstest.MapFS{
		"bin/" + noticesName:                   {Data: []byte("notices")},
		"dist/universal_darwin_all/gitlab-mcp": {Data: []byte("darwin_all")},
	}
	for _, form := range []string{"manifest.json", "server.json", "npm/package.json", "npm/launch.js"} {
		root["packaging/"+form] = &fstest.MapFile{Data: must(os.ReadFile("../../packaging/" + form))}
	}
	for _, p := range platforms {
		name := "dist/build_" + p.os + "_" + p.arch + "_v1/gitlab-mcp"
		if p.os == "windows" {
			name += ".exe"
		}
		root[name] = &fstest.MapFile{Data: []byte(p.os + "_" + p.arch)}
	}
	chosen.version = "v1.2.3"
	return release{settings: chosen, semver: "1.2.3", root: root}
}

func packed(chosen settings) map[string][]byte {
	files := map[string][]byte{}
	for _, f := range must(built(chosen).packages()) {
		files[f.name] = f.content
	}
	return files
}

type npmManifest struct {
	Name, Version, MCPName, Homepage   string
	Private                            bool
	OS, CPU                            []string
	Bin, Scripts, OptionalDependencies map[string]string
}

// openNPM returns a package's manifest and its executable files.
func openNPM(t *testing.T, content []byte) (npmManifest, map[string]string) {
	t.Helper()
	var manifest npmManifest
	programs := map[string]string{}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(content))))
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		body := must(io.ReadAll(archive))
		if header.Mode == 0o755 {
			programs[strings.TrimPrefix(header.Name, "package/")] = string(body)
		}
		if header.Name == "package/package.json" && json.Unmarshal(body, &manifest) != nil {
			t.Fatalf("package.json is %s", body)
		}
	}
	if manifest.Version != "1.2.3" || manifest.Scripts != nil {
		t.Errorf("want version 1.2.3 and no scripts: %+v", manifest)
	}
	return manifest, programs
}

func TestLauncherDependsOnEachPlatformsPackage(t *testing.T) {
	files := packed(settings{scope: "team"})
	launcher, programs := openNPM(t, files["gitlab-mcp_v1.2.3_npm.tgz"])
	if launcher.Name != "@team/gitlab-mcp" || launcher.Private || programs[launcher.Bin["gitlab-mcp"]] == "" {
		t.Errorf("the launcher is %+v", launcher)
	}
	want := map[string]string{}
	for target, node := range map[string]string{
		"linux_amd64": "linux-x64", "linux_arm64": "linux-arm64", "darwin_amd64": "darwin-x64",
		"darwin_arm64": "darwin-arm64", "windows_amd64": "win32-x64", "windows_arm64": "win32-arm64",
	} {
		manifest, programs := openNPM(t, files["gitlab-mcp_v1.2.3_npm_"+target+".tgz"])
		if manifest.Name != launcher.Name+"-"+node || manifest.OS[0]+"-"+manifest.CPU[0] != node || manifest.Bin != nil {
			t.Errorf("%s: %+v", target, manifest)
		}
		if !slices.Equal(slices.Collect(maps.Values(programs)), []string{target}) {
			t.Errorf("%s holds %q", target, programs)
		}
		want[manifest.Name] = manifest.Version
	}
	if !maps.Equal(launcher.OptionalDependencies, want) {
		t.Errorf("the launcher depends on %v, want %v", launcher.OptionalDependencies, want)
	}
}

func TestNoNameOrAddressIsClaimedWithoutSettings(t *testing.T) {
	files := packed(settings{})
	launcher, _ := openNPM(t, files["gitlab-mcp_v1.2.3_npm.tgz"])
	if !launcher.Private || launcher.OptionalDependencies != nil || launcher.Homepage != "" || launcher.MCPName != "" {
		t.Errorf("the launcher is %+v", launcher)
	}
	if files["server.json"] != nil {
		t.Errorf("server.json is %s", files["server.json"])
	}
}

func TestRegistryEntryMatchesTheNPMPackage(t *testing.T) {
	env := map[string]string{"VERSION": "v1.2.3", "NPM_SCOPE": "@team", "REPOSITORY_URL": "https://github.com/Team/tools"}
	files := packed(must(readSettings(func(name string) string { return env[name] })))
	launcher, _ := openNPM(t, files["gitlab-mcp_v1.2.3_npm.tgz"])
	var entry struct {
		Name, Version, Description string
		Repository                 struct{ Source string }
		Packages                   [1]struct {
			Identifier, Version  string
			EnvironmentVariables []struct{ Name string }
		}
	}
	if err := json.Unmarshal(files["server.json"], &entry); err != nil {
		t.Fatal(err)
	}
	npm := entry.Packages[0]
	if entry.Name != "io.github.Team/gitlab-mcp" || entry.Name != launcher.MCPName || entry.Repository.Source != "github" ||
		npm.Identifier != launcher.Name || npm.Version != launcher.Version || entry.Version != launcher.Version {
		t.Errorf("%+v does not describe %+v", entry, launcher)
	}
	if len(entry.Description) > 100 {
		t.Error("the registry refuses a description of more than 100 characters")
	}
	read := map[string]bool{}
	must(config.Load(nil, func(name string) string { read[name] = true; return "" }))
	for _, variable := range npm.EnvironmentVariables {
		if !read[variable.Name] {
			t.Errorf("%s is not a setting", variable.Name)
		}
	}
}

func TestBadSettingIsNamed(t *testing.T) {
	for name, value := range map[string]string{
		"VERSION": "v1 beta", "REPOSITORY_URL": "git@example.com:team/tools.git", "NPM_SCOPE": "@team/tools", "MCP_NAME": "tools",
	} {
		env := map[string]string{"VERSION": "v1.2.3", name: value}
		_, err := readSettings(func(name string) string { return env[name] })
		if err == nil || !strings.HasPrefix(err.Error(), name) {
			t.Errorf("%s=%s gives %v", name, value, err)
		}
	}
}
