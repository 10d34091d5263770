package config

import (
	"path/filepath"
	"testing"
)

func TestCacheDir(t *testing.T) {
	root := t.TempDir()
	for _, c := range []struct {
		system string
		env    map[string]string
		want   string
	}{
		{"linux", nil, ""},
		{"linux", map[string]string{"HOME": "relative"}, ""},
		{"linux", map[string]string{"HOME": root, "XDG_CACHE_HOME": "relative"}, filepath.Join(root, ".cache", "gitlab-mcp")},
		{"darwin", map[string]string{"HOME": root}, filepath.Join(root, "Library", "Caches", "gitlab-mcp")},
		{"darwin", map[string]string{"XDG_CACHE_HOME": root}, filepath.Join(root, "gitlab-mcp")},
		{"windows", map[string]string{"LocalAppData": root}, filepath.Join(root, "gitlab-mcp")},
	} {
		if got := cacheDir(c.system, func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%s %v: got %q, want %q", c.system, c.env, got, c.want)
		}
	}
}
