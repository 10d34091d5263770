package render

import "github.com/tidwall/gjson"

// inWords returns a sentence for a reply that would say nothing by itself, such as 200, true or {}. For a text that a
// write answered with, it returns one to go beside it, and reports that the reply is still to be shown.
func inWords(value gjson.Result, write bool) (sentence string, keep bool) {
	status := value.Type == gjson.Number && value.Num >= 200 && value.Num <= 204
	empty := !value.IsArray() && isEmpty(value)
	switch {
	case write && value.Type == gjson.False:
		return "GitLab answered false: it changed nothing.", false
	case write && value.Raw == "202":
		return "GitLab accepted it, and sent no details.", false
	case write && (status || empty || value.Type == gjson.True):
		return "Done. GitLab confirmed it, and sent no details.", false
	case write && value.Type != gjson.JSON:
		return "Done. What follows is all that GitLab answered.", true
	case status:
		return "GitLab answered with success (" + value.Raw + "), and no data.", false
	case empty:
		return "GitLab's answer is empty.", false
	case value.Type == gjson.Number || value.IsBool():
		return "GitLab's whole answer is " + value.Raw + ".", false
	}
	return "", true
}
