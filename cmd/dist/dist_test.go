package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"gitlab-mcp/internal/app/config"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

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

func machO(cpu macho.Cpu) []byte {
	header := macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec}
	return append(must(binary.Append(nil, binary.LittleEndian, header)), "\x00\x00\x00\x00code for "+cpu.String()...)
}

func openBundle(t *testing.T) (*zip.Reader, bundleManifest) {
	t.Helper()
	packed := must(bundle("v1.2.3", must(os.ReadFile("../../packaging/manifest.json")), map[platform][]byte{
		{"darwin", "amd64"}: machO(macho.CpuAmd64), {"darwin", "arm64"}: machO(macho.CpuArm64), {"windows", "amd64"}: []byte("MZ"),
	}, file{name: "NOTICES"}))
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
	if got := must(fs.ReadFile(archive, windows)); string(got) != "MZ" {
		t.Errorf("Windows runs %q", got)
	}
	if mode := must(fs.Stat(archive, mac)).Mode(); mode != 0o755 {
		t.Errorf("%s has mode %v", mac, mode)
	}
	joined := must(fs.ReadFile(archive, mac))
	arches := must(macho.NewFatFile(bytes.NewReader(joined))).Arches
	for i, cpu := range []macho.Cpu{macho.CpuAmd64, macho.CpuArm64} {
		if a := arches[i]; a.Cpu != cpu || a.Offset%(16<<10) != 0 || !bytes.Equal(joined[a.Offset:][:a.Size], machO(cpu)) {
			t.Errorf("the part for %v is misplaced or changed: %+v", cpu, a.FatArchHeader)
		}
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
	settings := must(config.Load(nil, func(name string) string { read[name] = true; return env[name] }))
	if len(settings.Warnings) > 0 {
		t.Errorf("warnings: %q", settings.Warnings)
	}
	for name := range env {
		if !read[name] {
			t.Errorf("%s is not a setting", name)
		}
	}
}

func TestSemanticVersion(t *testing.T) {
	for version, want := range map[string]string{
		"v1.2.3": "1.2.3", "1.2.3-4-gabc-dirty": "1.2.3-4-gabc-dirty", "0123456": "0.0.0+0123456", "v1.2_x": "0.0.0+v1-2-x",
	} {
		if got := semanticVersion(version); got != want {
			t.Errorf("%s gives %s, want %s", version, got, want)
		}
	}
}
