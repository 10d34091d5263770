package gen_test

import (
	"strings"
	"testing"

	"gitlab-mcp/gen/name"
)

func TestRulesNameRoutes(t *testing.T) {
	want := map[string]string{
		"GET /projects/{id}/widgets":                        "widget.list",
		"GET /groups/{id}/(-/)widgets":                      "widget.list",
		"GET /widgets":                                      "widget.list_for_instance",
		"POST /projects/{id}/widgets":                       "widget.create",
		"POST /widgets":                                     "widget.create_for_instance",
		"PUT /projects/{id}/widgets/{iid}":                  "widget.update",
		"POST /projects/{id}/widgets/{iid}/retry":           "widget.retry",
		"GET /projects/{id}/widgets/{iid}/batteries":        "widget.batteries",
		"DELETE /projects/{id}/widgets/{iid}/batteries/{n}": "widget.delete_battery",
		"POST /projects/{id}/widget_boxes/{box}/purge":      "widget.purge_box",
		"GET /files/*path(/)(*rest)":                        "admin.get_file",
		"GET /projects/{id}/gizmos":                         "project.gizmos",
		"GET /groups/{id}/gizmos":                           "project.gizmos",
		"GET /groups/{id}/sprockets":                        "group.sprockets",
		"GET /projects/{id}":                                "project.get",
		"GET /groups/{id}":                                  "group.get",
		"GET /v2/things/{id}":                               "admin.get_thing",

		"GET /extraordinarily/comprehensive/administrative/configuration/{id}": "admin.get_administrative_configuration",
	}
	var lines []string
	for line := range want {
		lines = append(lines, line)
	}
	result := build(t, "", lines...)
	for _, operation := range result.Document.Operations {
		line := operation.Route.Method + " " + operation.Written
		equal(t, line, result.Names[operation.Route.String()][0], want[line])
	}
}

func TestLockKeepsIDs(t *testing.T) {
	const list, added = "GET /widgets", "GET /projects/{id}/widgets"
	lock := build(t, "", list).Names

	grown, err := tryBuild("", lock, list, added)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "old route", find(t, grown.Catalog, "widget.list").Routes[0].Path, "/widgets")
	equal(t, "new route", grown.Names["GET /projects/{}/widgets"][0], "widget.list_for_project")

	replaced, err := tryBuild("", lock, added)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "a vanished route's id is given away", replaced.Catalog.Find("widget.list") != nil, false)

	const rename = "domains: {gadget: {summary: G., names: {GET /widgets: all}}}"
	for range 2 { // the former id must survive the lock's rewriting
		renamed, err := tryBuild(rename, lock, list)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "former id", find(t, renamed.Catalog, "widget.list").ID, "gadget.all")
		lock, err = name.ParseLock("lock", renamed.Names.Bytes())
		if err != nil {
			t.Fatal(err)
		}
	}
	_, err = tryBuild("domains: {gadget: {summary: G., names: {GET /widgets: some, GET /other: all}}}", lock, list, "GET /other")
	wantError(t, err, "gadget.all meant GET /widgets")
}

func TestASummaryUnderAFormerNameStillApplies(t *testing.T) {
	const list = "GET /widgets"
	renamed, err := tryBuild("domains: {gadget: {summary: G., names: {GET /gadgets: all}, summaries: {list: Ours.}}}",
		build(t, "domains: {gadget: {summary: G., names: {GET /gadgets: list}}}", list, "GET /gadgets").Names, list, "GET /gadgets")
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "summary", find(t, renamed.Catalog, "gadget.all").Summary, "Ours.")
}

func TestOnlyReadsJoinTheInstanceRoute(t *testing.T) {
	const names = "domains: {gadget: {summary: G., names: {METHOD PG/gadgets: all, METHOD /gadgets: all}}}"
	result := build(t, strings.ReplaceAll(names, "METHOD", "GET"), "GET /gadgets", "GET /groups/{id}/gadgets", "GET /projects/{id}/gadgets")
	action := find(t, result.Catalog, "gadget.all")
	for i, path := range []string{"/projects/{project_id}/gadgets", "/groups/{group_id}/gadgets", "/gadgets"} {
		equal(t, "route", action.Routes[i].Path, path)
	}
	equal(t, "project_id required", action.Param("project_id").Required, false)

	_, err := tryBuild(strings.ReplaceAll(names, "METHOD", "POST"), nil, "POST /gadgets", "POST /projects/{id}/gadgets")
	wantError(t, err, "o.yaml:1: gadget.all cannot be both")
}

func FuzzParseLock(f *testing.F) {
	f.Add("# comment\nGET /a/{} a.get a.old\n")
	f.Add("GET /a\n")
	f.Fuzz(func(t *testing.T, text string) {
		lock, err := name.ParseLock("lock", []byte(text))
		if err != nil {
			wantError(t, err, "lock:")
			return
		}
		again, err := name.ParseLock("lock", lock.Bytes())
		if err != nil || string(again.Bytes()) != string(lock.Bytes()) {
			t.Errorf("%q does not survive writing: %v", text, err)
		}
	})
}
