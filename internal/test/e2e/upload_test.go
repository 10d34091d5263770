package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnUploadsLinkIsAWebURL(t *testing.T) {
	r := newRig(t, "GITLAB_PROJECT=my-group/my-project")
	acceptEverything(r.Server)
	file := "/uploads/" + strings.Repeat("a", 32) + "/shot.txt"
	for link, owner := range map[string]string{
		file:                        "/projects/my-group%2Fmy-project",
		"/-/project/77" + file:      "/projects/77",
		"/other/app" + file:         "/projects/other%2Fapp",
		r.URL + "/other/app" + file: "/projects/other%2Fapp",
	} {
		for _, id := range []string{"project.download_upload", "project.read_upload"} {
			r.ok(id, fmt.Sprintf(`{"web_url":%q}`, link))
			if got := r.last().Path; got != "/api/v4"+owner+file {
				t.Errorf("%s of %s asked for %s", id, link, got)
			}
		}
	}
	r.ok("project.download_upload", `{"web_url":"/-/group/9`+file+`"}`)
	r.expect("a group's upload", r.last().Path, []string{"/groups/9" + file})
	r.fails("project.download_upload", `{"web_url":"//elsewhere.example`+file+`"}`, "web_url is not")
}

func TestReadUploadNeedsOneLinkOnThisGitLab(t *testing.T) {
	r := newRig(t)
	link := r.Project.AddUpload("notes.txt", []byte("Steps\n"))
	r.ok("project.read_upload", project+`,"link":"`+link+`"}`, "Steps")
	r.fails("project.read_upload", `{"link":"`+link+`"}`, "give project_id")
	r.fails("project.read_upload", project+`,"link":"notes.txt"}`, "0 uploads")
}
