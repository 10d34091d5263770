package catalog

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
)

// ResolveTool is a second tool name for the action ResolveAction.
const (
	ResolveTool   = "gitlab_resolve_project_from_remote"
	ResolveAction = "project.resolve_from_remote"
)

// maxDescription keeps a description under the 1,024 characters at which some clients cut or refuse it.
const maxDescription = 1023

// Tool is the definition of an MCP tool, as tools/list and generated/tools give it.
type Tool struct {
	Name        string          `json:"name"`
	Title       string          `json:"title"`
	Description string          `json:"description"`
	Annotations Annotations     `json:"annotations"`
	InputSchema json.RawMessage `json:"inputSchema"`
}

// Annotations tell a client what a tool can do.
type Annotations struct {
	ReadOnly    *bool `json:"readOnlyHint"`
	Destructive *bool `json:"destructiveHint,omitempty"` // nil for a read, where it has no meaning
}

// NewTool returns a tool without a name, whose calls have at most the given effect. It cuts a long description.
func NewTool(title, description string, schema json.RawMessage, worst Effect) Tool {
	description = strings.TrimSpace(description)
	if len(description) > maxDescription {
		description = strings.ToValidUTF8(description[:maxDescription-len("...")], "") + "..."
	}
	annotations := Annotations{ReadOnly: new(worst == Read)}
	if worst != Read {
		annotations.Destructive = new(worst == Destructive)
	}
	return Tool{Title: title, Description: description, Annotations: annotations, InputSchema: schema}
}

// Tool returns the action's individual tool, with the parameters that a tier has.
func (a *Action) Tool(tier Tier) Tool {
	description := strings.TrimSuffix(a.Summary, ".") + ". " + a.Usage
	tool := NewTool(Title(a.ID), description, a.Schema(SchemaStyle{Tier: tier}), WorstEffect(slices.Values([]*Action{a})))
	tool.Name = a.ToolName()
	return tool
}

// Title returns what a client shows a person for a domain or an action: "GitLab merge request: add label".
func Title(id string) string {
	return "GitLab " + strings.ReplaceAll(strings.Replace(id, ".", ": ", 1), "_", " ")
}

// WorstEffect returns the most that any call of these actions can do.
func WorstEffect(actions iter.Seq[*Action]) Effect {
	worst := Read
	for action := range actions {
		if action.Effect == Destructive || action.ID == UndoID { // an inverse may delete
			return Destructive
		}
	}
	for action := range actions { // a second pass, since what is implied lies all over the binary and is seldom needed
		worst = max(worst, action.Effect)
		for _, implied := range action.Implies {
			worst = max(worst, implied.Effect)
		}
	}
	return worst
}
