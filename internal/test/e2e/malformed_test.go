package e2e

import "testing"

// What a gateway may send with a 200, in place of GitLab's answer.
var gatewayReplies = []string{`{"message":"upstream unavailable"}`, `upstream connect error`, ``, `null`, `{}`, `[{"error":"busy"}]`}

func TestAReplyOfTheWrongShapeIsNeverNone(t *testing.T) {
	const request = "GET /projects/:id/merge_requests/:merge_request_iid"
	for _, reply := range gatewayReplies {
		r := newRig(t)
		for _, route := range []string{
			pipelineRoute + "/bridges", request + "/discussions", "GET /projects/:id/issues/:issue_iid/discussions",
			"GET /todos", "GET /projects/:id/repository/branches", "POST /projects/:id/repository/commits",
		} {
			r.Reply(route, 200, reply)
		}
		lacks(t, r.ok("pipeline.diagnose", namePipeline(r.GreenPipeline), "[Not read: the trigger jobs"), nothingFailed)
		lacks(t, r.ok("issue.overview", project+`,"issue_iid":1}`, "[Not read: the discussion"), "No comments")
		r.ok("user.inbox", `{}`, "## To-dos\n[Not read: GitLab's reply is ")
		r.ok("merge_request.readiness", project+`,"merge_request_iid":1,"output":"json"}`, `"unavailable":{`, `"threads":"GitLab's reply is `)
		r.fails("merge_request.threads", project+`,"merge_request_iid":1}`, "GitLab's reply is ")
		r.fails("branch.merged", project+`}`, "GitLab's reply is ")
		r.fails("repository.edit_files", project+`,"branch":"main","commit_message":"m",`+
			`"edits":[{"file_path":"README.md","old_text":"#","new_text":"=","replace_all":true}]}`, "The outcome is unknown")
		r.Reply(request, 200, reply)
		r.fails("merge_request.readiness", project+`,"merge_request_iid":1}`, "GitLab's reply is ")
	}
}
