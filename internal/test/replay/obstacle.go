package replay

import (
	"slices"
	"strings"
)

// signInChanged holds the lines that rest on a change to the stored sign-in, which the recording does not show.
var signInChanged = []int{6138, 6145, 6146, 6147, 6148, 6158}

// Replayable picks the calls that have no [Call.Obstacle].
func Replayable(c Call) bool { return c.Obstacle() == "" }

// Obstacle says why the call cannot be replayed as it stands, or is empty.
func (c Call) Obstacle() string {
	switch {
	case slices.ContainsFunc(c.Exchanges, func(x Exchange) bool { return x.Reply.Omitted > 0 }):
		return "a reply's body was left out"
	case strings.HasSuffix(c.Action, ".wait") && len(c.Exchanges) > 1:
		return "it waits for seconds"
	case c.OK && c.Params["instance"] != nil && len(c.Exchanges) == 0:
		return "the second instance's requests were not recorded"
	case !strings.Contains(c.Action, "."):
		return "it calls a tool that is not an action"
	case strings.Contains(c.Text, "{dir}/my shop"):
		return "it needs a local checkout"
	case slices.Contains(signInChanged, c.Line):
		return "it needs a stored sign-in that expired, or that another process renewed or removed"
	}
	return ""
}
