package doctest

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/generated"
	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
)

// A block may hold several values, one after another.
func TestJSONBlocksParse(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		for _, b := range p.blocks {
			if b.language != "json" {
				continue
			}
			for values := json.NewDecoder(strings.NewReader(b.code)); strings.TrimSpace(b.code[values.InputOffset():]) != ""; {
				if err := values.Decode(new(json.RawMessage)); err != nil {
					t.Fatalf("line %d: %v", b.line, err)
				}
			}
		}
	})
}

func TestYAMLBlocksLoad(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		for _, b := range p.blocks {
			if b.language != "yaml" {
				continue
			}
			_, asOverlay := overlay.Parse("overlay.yaml", []byte(b.code))
			if asSettings := loadSettings(t, b.code); asSettings != nil && asOverlay != nil {
				t.Errorf("line %d is neither a settings file nor an overlay:\n%v", b.line, errors.Join(asSettings, asOverlay))
			}
		}
	})
}

// loadSettings builds an engine from the file, which contacts nothing. The files that it names are not opened.
func loadSettings(t *testing.T, text string) error {
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return err
	}
	env := map[string]string{
		"GITLAB_MCP_CONFIG": path, "HOME": t.TempDir(), "GITLAB_URL": "http://127.0.0.1", "GITLAB_MCP_CREDENTIAL_STORE": "file",
	}
	settings, err := config.Load(nil, func(name string) string { return env[name] })
	if err != nil {
		return err
	}
	settings.CACert, settings.FileDirs = "", nil
	_, err = app.New(settings, slog.New(slog.DiscardHandler))
	return err
}

func TestRelativeLinksResolve(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		for _, link := range p.links {
			address, err := url.Parse(link)
			if err != nil {
				t.Fatal(err)
			}
			if address.IsAbs() {
				continue
			}
			target, anchors := filepath.Join(filepath.Dir(p.path), address.Path), p.anchors
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", link, err)
				continue
			}
			if address.Fragment == "" || address.Path != "" && filepath.Ext(target) != ".md" {
				continue
			}
			if address.Path != "" {
				anchors = readPage(t, target).anchors
			}
			if !anchors[address.Fragment] {
				t.Errorf("%s: no such heading", link)
			}
		}
	}, "generated/reference/*.md")
}

var (
	idInSpan    = regexp.MustCompile(`^(?:gitlab_)?([a-z_]+\.[a-z_]+)(?:\s|$)`)
	idInCommand = regexp.MustCompile(`(?:\b(?:call|describe) |"action": ?"|gitlab://tools/(?:gitlab_)?)([a-z_]+\.[a-z_]+)`)
)

func TestNamedActionsExist(t *testing.T) {
	known := &generated.Catalog
	eachPage(t, func(t *testing.T, p page) {
		var named [][]string
		for _, span := range p.spans {
			named = slices.Concat(named, idInSpan.FindAllStringSubmatch(span, 1), idInCommand.FindAllStringSubmatch(span, -1))
		}
		for _, b := range p.blocks {
			named = append(named, idInCommand.FindAllStringSubmatch(b.code, -1)...)
		}
		for _, match := range named {
			id := match[1]
			domain, _, _ := strings.Cut(id, ".")
			if known.Domain(domain) != nil && known.Find(id) == nil {
				t.Errorf("there is no action %s", id)
			}
		}
	})
}
