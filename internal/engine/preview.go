package engine

import (
	"fmt"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/backend"
	"gitlab-mcp/internal/textutil"
)

// preview is the data of a result that sent nothing.
type preview struct {
	Preview bool   `json:"preview"`
	Action  string `json:"action"`
	Effect  string `json:"effect"`
	previewedRequest
	// Params and Uses describe a handler, whose requests depend on the answers to earlier ones, or the write that a
	// wrapper makes first.
	Params Params   `json:"params,omitempty"`
	Uses   []string `json:"uses,omitempty"`
	// Further holds the call's other writes.
	Further []preview `json:"further,omitempty"`
}

type previewedRequest = backend.Preview

func (r *run) preview(plan *Plan) (shown preview, err error) {
	shown = preview{Preview: true, Action: plan.action.ID, Effect: plan.verdict.Effect.String()}
	if plan.request == nil {
		shown.Params, shown.Uses = r.engine.redactor.Values(plan.action, plan.args.Values), plan.action.Uses
		return shown, nil
	}
	if r.engine.setup.Registry.wrapper(plan) != nil {
		values := r.engine.redactor.Values(plan.action, plan.args.Values)
		for _, implied := range plan.action.Implies {
			local := func(f catalog.Field) bool { return f.Param == implied.Param && f.In == catalog.InLocal }
			if value := values[implied.Param]; value != nil && slices.ContainsFunc(plan.route.Fields, local) {
				shown.Params, shown.Uses = Params{implied.Param: value}, []string{implied.Action}
			}
		}
	}
	shown.previewedRequest, err = plan.request.Preview()
	return shown, err
}

// previewResult shows what the plans would send.
func (r *run) previewResult(plans []*Plan) (*Result, error) {
	all, texts := make([]preview, len(plans)), []string{}
	for i, plan := range plans {
		shown, err := r.preview(plan)
		if err != nil {
			return nil, err
		}
		all[i] = shown
		if shown.Method != "" && shown.Uses != nil {
			params, _ := textutil.JSON(shown.Params) // they were decoded from JSON
			texts = append(texts, fmt.Sprintf("First %s, for %s", shown.Uses[0], params))
		}
		if shown.Method != "" {
			texts = append(texts, fmt.Sprintf("%s (%s)\n%s %s", shown.Action, shown.Effect, shown.Method, shown.URL))
		}
		if shown.OneForEach != nil {
			texts = append(texts, "One such request is sent for each of "+strings.Join(shown.OneForEach, ", "))
		}
		if len(shown.Body) > 0 {
			body, _ := textutil.JSON(shown.Body) // it was decoded from JSON
			texts = append(texts, string(body))
		}
	}
	all[0].Further = all[1:]
	data, err := textutil.JSON(all[0])
	result := r.newResult(slices.Concat([]string{r.previewNotice(plans)}, warnings(plans...), plans[0].verdict.Notices)...)
	result.Previewed, result.Data, result.Prose = true, data, strings.Join(texts, "\n")
	return result, err
}

func (r *run) previewNotice(plans []*Plan) string {
	notice := "Preview: nothing was sent. Repeat the call without preview to send it."
	if plans[0].verdict.PreviewOnly {
		notice = "Preview: nothing was sent, because the server is in safe mode (GITLAB_SAFE_MODE)."
	}
	switch {
	case !plans[0].step:
		return notice
	case len(plans) > 1:
		return fmt.Sprintf("%s These are the first %d writes of %s; any later ones depend on their answers.", notice, len(plans), r.actionID())
	}
	return notice + " This is the first write of " + r.actionID() + "; any later ones depend on its answer."
}
