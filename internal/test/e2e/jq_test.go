package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// pagedIssues serves total issues, in pages as GitLab does. shape may change a page's ids and the total that it states.
func pagedIssues(r *rig, total int, shape func(page int, ids []int) (stated int, status int)) {
	r.Handle("GET /projects/:id/issues", func(w http.ResponseWriter, request *http.Request) {
		page, _ := strconv.Atoi(request.FormValue("page"))
		size, _ := strconv.Atoi(request.FormValue("per_page"))
		page, size = max(page, 1), cmp.Or(size, 20)
		var ids []int
		for id := (page-1)*size + 1; id <= min(total, page*size); id++ {
			ids = append(ids, id)
		}
		stated, status := total, http.StatusOK
		if shape != nil {
			stated, status = shape(page, ids)
		}
		if stated > 0 {
			w.Header().Set("X-Total", strconv.Itoa(stated))
		}
		if page*size < total {
			w.Header().Set("X-Next-Page", strconv.Itoa(page+1))
		}
		rows := make([]string, len(ids))
		for i, id := range ids {
			rows[i] = fmt.Sprintf(`{"id":%d,"iid":%[1]d,"project_id":1,"title":"Issue %[1]d","state":"opened"}`, id)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		fmt.Fprintf(w, "[%s]", strings.Join(rows, ","))
	})
}

func TestAFigureCoversEveryPageOnce(t *testing.T) {
	for _, stated := range []int{2350, 0} {
		r := newRig(t)
		pagedIssues(r, 2350, func(int, []int) (int, int) { return stated, http.StatusOK })
		got := r.ok("issue.list", project+`,"per_page":5,"output":"json","jq":"[length, (map(.id) == [range(1; 2351)])]"}`)
		if got != `{"data":[2350,true],"next":null,"total":null}` || len(r.Requests()) != 24 {
			t.Errorf("got %s after %d requests", got, len(r.Requests()))
		}
	}
}

func TestAFigureOverPartOfAListSaysSoFirst(t *testing.T) {
	whole := func(int, []int) (int, int) { return 250, http.StatusOK }
	for name, c := range map[string]struct {
		total      int
		shape      func(int, []int) (int, int)
		more, want string
	}{
		"max_items": {250, whole, `,"max_items":120`, "only 120 of 250"},
		"a page":    {250, whole, `,"page":13`, "only 10 items"},
		"the limit": {10_050, func(int, []int) (int, int) { return 0, http.StatusOK }, ``, "only 10000 items"},
		"a failed page": {250, func(page int, _ []int) (int, int) {
			return 250, map[bool]int{true: http.StatusForbidden, false: http.StatusOK}[page == 3]
		}, ``, "only the first 200"},
		"a row twice": {250, func(page int, ids []int) (int, int) {
			if page == 2 {
				ids[0] = 7
			}
			return 250, http.StatusOK
		}, ``, "249 that were kept (1 came twice"},
		"a row deleted meanwhile": {250, func(page int, _ []int) (int, int) { return 250 - page/2, http.StatusOK }, ``, "pages shifted"},
	} {
		r := newRig(t)
		pagedIssues(r, c.total, c.shape)
		first, _, _ := strings.Cut(r.ok("issue.list", project+c.more+`,"jq":"length"}`), "\n")
		if !strings.HasPrefix(first, "[PARTIAL") || !strings.Contains(first, c.want) {
			t.Errorf("%s: the first line is %s", name, first)
		}
		if text := r.ok("issue.list", project+c.more+`,"jq":"length","output":"json"}`); !gjson.Get(text, "partial").Bool() {
			t.Errorf("%s: %s", name, text)
		}
	}
}

func TestWhatAProgramGivesIsShownWhole(t *testing.T) {
	r := newRig(t)
	r.ok("issue.list", project+`,"jq":"map({iid, url: .web_url, late: false})"}`, "iid | url | late", "/1 | false")
	r.ok("issue.list", project+`,"jq":".[] | select(.iid == 1)"}`, "title: ", "More fields")
	if got := r.ok("issue.get", project+`,"issue_iid":1,"jq":".nothing"}`); got != "null" {
		t.Errorf("got %s", got)
	}
	r.ok("issue.overview", project+`,"issue_iid":1,"jq":"keys | length > 0"}`, "true")
}

func TestALongOutputContinues(t *testing.T) {
	r := newRig(t)
	pagedIssues(r, 3000, nil)
	arguments, seen := project+`,"jq":"map({iid, title})","output":"json"}`, 0
	for arguments != "null" {
		text := r.ok("issue.list", arguments)
		for _, row := range gjson.Get(text, "data").Array() {
			seen++
			if int(row.Get("iid").Int()) != seen {
				t.Fatalf("row %d is %s", seen, row)
			}
		}
		arguments = gjson.Get(text, "next").Raw
	}
	if seen != 3000 {
		t.Errorf("got %d rows", seen)
	}
}

func TestAProgramReadsMaskedDataAndFiles(t *testing.T) {
	r := newRig(t)
	r.Project.AddVariable("DEPLOY", "hunter2-hunter2")
	if text := r.ok("ci.variables", project+`,"jq":"map(.value | explode | implode)"}`, "REDACTED"); strings.Contains(text, "hunter2") {
		t.Error(text)
	}
	r.Reply("GET /projects/:id/jobs/:job/trace", 200, "using glpat-"+strings.Repeat("x1", 10)+"\n")
	r.ok("job.trace", project+`,"job_id":1,"jq":"[startswith(\"using\"), contains(\"x1x1\")]","output":"json"}`, "[true,false]")
	r.Reply("GET /projects/:id/repository/files/:path/raw", 200, "\uFEFF"+`{"name":"cart","tests":[1,2]}`)
	r.ok("repository.raw_file", project+`,"file_path":"a.json","jq":".tests | add"}`, "3")
	r.ok("repository.raw_file", project+`,"file_path":"a.json","select":"name"}`, "name: cart")
	r.Reply("GET /projects/:id/repository/files/:path/raw", 200, "a\nb\n")
	r.ok("repository.raw_file", project+`,"file_path":"a.txt","jq":"split(\"\\n\") | length"}`, "3")
}

func TestABadProgramAsksGitLabNothing(t *testing.T) {
	r := newRig(t)
	r.fails("issue.list", project+`,"jq":"map(.iid"}`, "⟦here⟧", "a list of objects, with fields such as iid")
	r.fails("issue.close", project+`,"issue_iid":1,"jq":".iid"}`, "only for reads")
	if requests := r.Requests(); len(requests) > 0 {
		t.Errorf("sent %v", requests)
	}
}
