package engine

import (
	"fmt"
	"strings"

	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// previewed travels as an error, so that it also ends a workflow at its first write.
type previewed struct {
	Preview bool   `json:"preview"`
	Action  string `json:"action"`
	Effect  string `json:"effect"`
	Method  string `json:"method,omitempty"`
	URL     string `json:"url,omitempty"`
	Body    Params `json:"body,omitempty"`
	// Params and Uses describe a workflow, whose requests depend on the answers to earlier ones.
	Params Params   `json:"params,omitempty"`
	Uses   []string `json:"uses,omitempty"`

	safeMode bool
}

func (p *previewed) Error() string { return p.Action + " was previewed, not sent" }

// preview describes what the job would send, with secrets masked.
func (s *Session) preview(j *job) error {
	shown := &previewed{
		Preview: true, Action: j.action.ID, Effect: j.verdict.Effect.String(), safeMode: j.verdict.PreviewOnly,
	}
	masked := *j.args
	masked.Values = s.engine.redactor.Values(j.action, j.args.Values)
	masked.Options.Extra = s.engine.redactor.Values(j.action, j.args.Options.Extra)
	if j.route == nil {
		shown.Params, shown.Uses = masked.Values, j.action.Uses
		return shown
	}
	layout, err := bind.Lay(j.action, j.route, &masked)
	if err != nil {
		return err
	}
	shown.Method, shown.Body = layout.Method, layout.Body
	shown.URL = strings.TrimSuffix(s.instance.Client.BaseURL().String(), "/") + "/api/v4" + layout.Path
	if len(layout.Query) > 0 {
		shown.URL += "?" + layout.Query.Encode()
	}
	for name, file := range layout.Files {
		shown.Body[name] = "(upload)"
		if path, ok := file["path"].(string); ok {
			shown.Body[name] = fmt.Sprintf("(upload of %s)", path)
		}
	}
	return shown
}

func (s *Session) showPreview(p *previewed) (render.Output, error) {
	notice := "Preview: nothing was sent. Repeat the call without preview to send it."
	if p.safeMode {
		notice = "Preview: nothing was sent, because the server is in safe mode (GITLAB_SAFE_MODE)."
	}
	if p.Action != s.action.ID {
		notice += " This is the first write of " + s.action.ID + "; any later ones depend on its answer."
	}
	options := render.Options{JSON: s.args.Options.JSON(), Notices: append(s.notices, notice)}
	if options.JSON || p.Method == "" {
		data, err := textutil.JSON(p)
		if err != nil {
			return render.Output{}, err
		}
		return render.Data(data, options)
	}
	text := fmt.Sprintf("%s (%s)\n%s %s", p.Action, p.Effect, p.Method, p.URL)
	if len(p.Body) > 0 {
		body, err := textutil.JSON(p.Body)
		if err != nil {
			return render.Output{}, err
		}
		text += "\n" + string(body)
	}
	return render.Prose(text, options)
}
