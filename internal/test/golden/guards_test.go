package golden_test

import "maps"

// writes makes a plain write, a destructive one, one with a secret, one over GraphQL and some of several requests.
func writes(k *task, options fields) {
	do := func(id string, params fields) {
		maps.Copy(params, options)
		k.do(id, params)
	}
	do("issue.create", fields{"title": "Rounding is off", "assignee_ids": []string{"@developer"}})
	do("issue.delete", fields{"issue_iid": 3})
	do("ci.create_variable", fields{"key": "API_KEY", "value": "made-up-secret-value"})
	do("branch.create_rule", fields{"name": "stable-*"})
	do("merge_request.merge", fields{"merge_request_iid": 2})
	do("merge_request.submit_review", fields{
		"merge_request_iid": 1, "approve": true, "summary": "Good.",
		"comments": []fields{{"path": "cart/cart.go", "line": 13, "body": "Why?"}},
	})
	do("repository.edit_files", fields{
		"branch": "main", "commit_message": "Fix a word",
		"edits": []fields{{"file_path": "README.md", "old_text": "shoping", "new_text": "shopping"}},
	})
}

func previews(k *task) {
	writes(k, fields{"preview": true})
	k.do("issue.list", fields{"preview": true})
	k.do("issue.delete", fields{"issue_iid": 3, "preview": true, "output": "json"})
	k.start("GITLAB_SAFE_MODE=true")
	writes(k, fields{"confirm": true})
}

func refusals(k *task) {
	k.do("issue.delete", fields{"issue_iid": 3})
	k.do("merge_request.merge", fields{"merge_request_iid": 2})
	k.do("issue.create", fields{"title": "Quick actions", "description": "/close"})
	k.do("issue.lsit", nil)
	k.do("issue.create", fields{"titel": "A slip"})
	k.do("issue.list", fields{"state": "nearly"})
	k.do("issue.get", fields{"issue_iid": "first"})
	k.call("issue.get", fields{"issue_iid": 1})
	k.do("issue.set_assignees", fields{"issue_iid": 1, "assignee_ids": []string{"nobody"}})
	k.do("repository.raw_file", fields{"file_path": "README.md", "save_to": "copy.md"})
	k.start("GITLAB_READ_ONLY=true")
	writes(k, nil)
	k.start("GITLAB_DENY_ACTIONS=*.delete,commit.create")
	k.do("issue.delete", fields{"issue_iid": 3, "confirm": true})
	k.do("repository.edit_files", fields{
		"branch": "main", "commit_message": "Fix a word",
		"edits": []fields{{"file_path": "README.md", "old_text": "shoping", "new_text": "shopping"}},
	})
	k.start("GITLAB_ALLOWED_PROJECTS=my-group/platform/*")
	k.do("issue.list", nil)
	k.call("user.inbox", fields{})
	k.start("GITLAB_TOOLSETS=issue")
	k.do("branch.list", nil)
	k.start("GITLAB_TIER=free")
	k.do("merge_request.approval_rules", fields{"merge_request_iid": 1})
	k.start("GITLAB_TOKEN=expired")
	k.do("issue.list", nil)
}

func output(k *task) {
	k.do("issue.list", fields{"per_page": 1})
	k.do("issue.list", fields{"per_page": 1, "max_items": 2})
	k.do("issue.list", fields{"per_page": 1, "select": "iid,author.username", "output": "json"})
	k.do("issue.get", fields{"issue_iid": 1, "select": "*"})
	k.do("repository.raw_file", fields{"file_path": "README.md"})
	k.do("ci.variables", nil)
	k.start("GITLAB_REVEAL_SECRETS=true")
	k.do("ci.variables", nil)
}
