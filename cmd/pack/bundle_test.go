package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"gitlab-mcp/internal/app/config"
)

type bundleManifest struct {
	Version string
	Server  struct {
		Config struct {
			Command   string
			Env       map[string]string
			Overrides map[string]struct{ Command string } `json:"platform_overrides"`
		} `json:"mcp_config"`
	}
	UserConfig map[string]struct {
		Default   any
		Sensitive bool
	} `json:"user_config"`
}

func openBundle(t *testing.T) (*zip.Reader, bundleManifest) {
	t.Helper()
	packed := must(built(settings{}).bundle())
	archive := must(zip.NewReader(bytes.NewReader(packed.content), int64(len(packed.content))))
	var manifest bundleManifest
	if err := json.Unmarshal(must(fs.ReadFile(archive, "manifest.json")), &manifest); err != nil {
		t.Fatal(err)
	}
	return archive, manifest
}

func TestBundleHoldsWhatItsManifestRuns(t *testing.T) {
	archive, manifest := openBundle(t)
	if manifest.Version != "1.2.3" {
		t.Errorf("version = %q", manifest.Version)
	}
	mac := strings.TrimPrefix(manifest.Server.Config.Command, "${__dirname}/")
	windows := strings.TrimPrefix(manifest.Server.Config.Overrides["win32"].Command, "${__dirname}/")
	if got := must(fs.ReadFile(archive, windows)); string(got) != "windows_amd64" {
		t.Errorf("Windows runs %q", got)
	}
	if got := must(fs.ReadFile(archive, mac)); string(got) != "darwin_all" {
		t.Errorf("macOS runs %q", got)
	}
	if mode := must(fs.Stat(archive, mac)).Mode(); mode != 0o755 {
		t.Errorf("%s has mode %v", mac, mode)
	}
}

// A client leaves a placeholder in place when its field has neither a value nor a default.
func TestBundleStartsWithAnUntouchedForm(t *testing.T) {
	_, manifest := openBundle(t)
	env := manifest.Server.Config.Env
	for name, placeholder := range env {
		field := manifest.UserConfig[strings.TrimSuffix(strings.TrimPrefix(placeholder, "${user_config."), "}")]
		if field.Default == nil || field.Sensitive != (name == "GITLAB_TOKEN") {
			t.Errorf("%s needs a default, and only the token is sensitive: %+v", name, field)
		}
		env[name] = fmt.Sprint(field.Default)
	}
	read := map[string]bool{}
	loaded := must(config.Load(nil, func(name string) string { read[name] = true; return env[name] }))
	if len(loaded.Warnings) > 0 {
		t.Errorf("warnings: %q", loaded.Warnings)
	}
	for name := range env {
		if !read[name] {
			t.Errorf("%s is not a setting", name)
		}
	}
}
