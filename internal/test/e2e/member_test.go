package e2e

import (
	"testing"
)

func TestMembersAreAddedByName(t *testing.T) {
	r := newRig(t)
	r.Reply("GET /users", 200, `[{"id":41,"username":"reviewer"}]`)
	r.Reply("GET /user", 200, `{"id":42,"username":"maintainer"}`)
	r.Reply("POST /projects/:id/members", 201, `{}`)
	for given, sent := range map[string][]string{
		`"user_id":"@reviewer"`:       {`"user_id":41`},
		`"user_id":"reviewer, 7,me"`:  {`"user_id":"41"`, `"user_id":"7"`, `"user_id":"42"`},
		`"user_id":["reviewer",7]`:    {`"user_id":"41"`, `"user_id":"7"`},
		`"username":"@reviewer, @me"`: {`"username":"reviewer"`, `"username":"maintainer"`},
	} {
		r.ClearRequests()
		r.ok("member.add", project+`,"access_level":30,`+given+"}")
		if len(r.Writes()) != len(sent) {
			t.Fatalf("%s sent %v", given, r.Writes())
		}
		for i, write := range r.Writes() {
			r.expect(given, string(write.Body), sent[i:i+1])
		}
	}
	r.refused("member.add", project+`,"access_level":30,"user_id":"7,nobody"}`, `no user is named "nobody"`)
}
