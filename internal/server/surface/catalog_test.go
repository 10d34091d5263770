package surface_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/catalog"
)

// servedCatalog returns the catalog as the server has it, workflows included.
func servedCatalog(t testing.TB) *catalog.Catalog {
	t.Helper()
	gitlab := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(gitlab.Close)
	engine, err := app.New(&config.Config{URL: gitlab.URL, Tier: new(catalog.Ultimate)}, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	return engine.Catalog()
}
