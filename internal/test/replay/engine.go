package replay

import (
	"context"
	"testing"

	"gitlab-mcp/internal/app"
	"gitlab-mcp/internal/app/config"
	"gitlab-mcp/internal/engine"
	"gitlab-mcp/internal/gitlab/auth"
	"gitlab-mcp/internal/local/workspace"
)

// callFunc runs an action and returns the text that a client is shown.
type callFunc func(ctx context.Context, action string, arguments []byte) (text string, ok bool)

// startEngine is the package's only use of the engine. Without a token in env, it stores a sign-in.
func startEngine(t testing.TB, env map[string]string, dir string) callFunc {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	cfg, err := config.Load(nil, func(name string) string { return env[name] })
	must(err)
	cfg.Machine = workspace.Machine{Dir: dir}
	cfg.CacheDir = "" // the tier would be stored in the background, while the folder is removed
	if env["GITLAB_TOKEN"] == "" {
		signIn := auth.Credential{Token: "made-up-token", ClientID: "made-up-client", RefreshToken: "made-up-refresh-token"}
		_, err = auth.NewStore(cfg.ConfigDir, nil).Save(t.Context(), cfg.URL, signIn)
		must(err)
	}
	e, err := app.New(cfg, nil)
	must(err)
	caller := &engine.Caller{Notify: func(string, string) error { return nil }}
	return func(ctx context.Context, action string, arguments []byte) (string, bool) {
		output, err := engine.Render(e.Call(ctx, caller, engine.Request{Action: action, Arguments: arguments}))
		if err != nil {
			return err.Error(), false
		}
		if output.Image != nil {
			return output.Text + "\n[image content]", true
		}
		return output.Text, true
	}
}
