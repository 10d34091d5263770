package check_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"gitlab-mcp/generated"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/check"
	"gitlab-mcp/internal/engine/policy"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/gitlab/graphql"
	"gitlab-mcp/internal/test/golden"
	"gitlab-mcp/internal/test/replay"
)

// knownDrops names, by line of the recording, what GitLab really dropped or changed. Any other notice is a false alarm.
var knownDrops = map[int][]string{
	72: {"email_additional_text"}, 2685: {"can_push", "title"}, 2688: {"title"}, 2893: {"created_at"}, 2940: {"milestone"},
	2942: {"due_date"}, 2944: {"milestone"}, 2945: {"milestone_id"}, 2946: {"assignee_ids"}, 2947: {"assignee_ids"},
	2948: {"labels"}, 2950: {"labels"}, 2953: {"labels"}, 2954: {"confidential"}, 2956: {"add_labels"}, 2957: {"issue_type"},
	2958: {"issue_type"}, 2959: {"internal"}, 2960: {"internal"}, 2962: {"assignee_ids"}, 2965: {"start_date"}, 2791: {"email"},
	3533: {"topics"}, 3542: {"max_artifacts_size"}, 3543: {"import_url"}, 3687: {"custom_headers"}, 3709: {"mirror_branch_regex"},
	3718: {"visibility"}, 3874: {"minimum_access_level_for_delete"}, 5527: {"reviewer_ids"}, 5687: {"state_event"},
	5705: {"labels"}, 5751: {"milestone"}, 5754: {"merge_after"}, 6022: {"line", "path"}, 6024: {"line", "path"},
	2252: {"milestone_ids"}, 2266: {"milestone_ids"}, 5344: {"internal"}, 5345: {"internal"}, 5347: {"internal"}, 5348: {"internal"},
	5481: {"custom_headers"}, 6072: {"unprotect_access_level"},
}

type noReads struct{}

func (noReads) Do(context.Context, string, bind.Values, any) error { return errors.New("no reads") }

// verify checks a reply against values that are ready to send.
func verify(t testing.TB, action *catalog.Action, route *catalog.Route, values bind.Values, reply string) (check.Report, error) {
	t.Helper()
	redactor := redact.New(&generated.Catalog)
	rules, err := policy.New(&generated.Catalog, policy.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	write := check.New(check.Input{
		Catalog: &generated.Catalog, Redactor: redactor, Reads: noReads{}, Action: action, Route: route, Args: &bind.Arguments{Values: values},
	})
	_ = write.Screen(t.Context(), rules.Commands(action, values, nil)) // these writes were sent, whatever it says
	return write.Verify(t.Context(), redactor.Reply(action, []byte(reply)))
}

// The recorded requests are checked as they were sent, so no refusal or lookup of today's keeps one from being compared.
// They include the direct requests that arranged the recording's data.
func TestRecordedWritesNameTheKnownDropsAndFewElse(t *testing.T) {
	var list strings.Builder
	writes, falseAlarms, named := 0, 0, map[int][]string{}
	for _, call := range replay.Load(t) {
		for _, x := range call.Exchanges {
			if x.Method == http.MethodGet || x.Status >= 300 || !gjson.Valid(x.Reply.Text) {
				continue
			}
			action, route, values, reply := recordedWrite(call, x)
			if action == nil || action.Effect == catalog.Read {
				continue
			}
			writes++
			report, err := verify(t, action, route, values, reply)
			if err != nil {
				report.Notices = strings.Split(err.Error(), "\n")
			}
			alarmed := false
			for _, notice := range report.Notices {
				param, rest, _ := strings.Cut(notice, ": ")
				if !strings.HasPrefix(rest, "asked ") && !strings.HasPrefix(rest, "GitLab tells names") {
					continue
				}
				verdict := "dropped"
				if named[call.Line] = append(named[call.Line], param); !slices.Contains(knownDrops[call.Line], param) {
					verdict, alarmed = "FALSE ALARM", true
				}
				if err != nil {
					verdict += ", fails"
				}
				fmt.Fprintf(&list, "%04d %s (%s) %s\n", call.Line, action.ID, verdict, notice)
			}
			if alarmed {
				falseAlarms++
			}
		}
	}
	for line, params := range knownDrops {
		for _, param := range params {
			if !slices.Contains(named[line], param) {
				t.Errorf("line %d: no notice names %s", line, param)
			}
		}
	}
	t.Logf("%d writes, %d with a known drop, %d with a false alarm", writes, len(knownDrops), falseAlarms)
	if writes < 1000 || falseAlarms*100 >= writes {
		t.Errorf("%d of %d writes raise a false alarm", falseAlarms, writes)
	}
	golden.Check(t, "notices.txt", list.String())
}

// recordedWrite returns an exchange as an action, the values that it sent and the data of its reply.
func recordedWrite(call replay.Call, x replay.Exchange) (*catalog.Action, *catalog.Route, bind.Values, string) {
	own := generated.Catalog.Find(call.Action)
	if x.Path == "/api/graphql" {
		if own == nil || own.GraphQL == nil || !strings.HasPrefix(gjson.Get(x.Request.Text, "query").Str, "mutation") {
			return nil, nil, nil, ""
		}
		args, err := bind.Parse(own, call.Params)
		if err != nil {
			return nil, nil, nil, ""
		}
		found, _ := graphql.Find(gjson.Get(x.Reply.Text, "data"), own.GraphQL.Result)
		flat, _ := graphql.Flatten(found, own.GraphQL.Lift)
		return own, nil, args.Values, flat
	}
	path, query, _ := strings.Cut(strings.TrimPrefix(x.Path, "/api/v4"), "?")
	action, route := findRoute(own, x.Method, strings.Split(path, "/"))
	if action == nil {
		return nil, nil, nil, ""
	}
	sent, _ := bind.Decode([]byte(x.Request.Text))
	if strings.HasPrefix(x.ContentType, "multipart/") {
		sent = call.Params
	}
	values := bind.Values{}
	fromQuery, _ := url.ParseQuery(query)
	for _, field := range route.Fields {
		if value, given := sent[field.WireName()]; given && field.InPayload() {
			values[field.Param] = value
		} else if fromQuery.Has(field.WireName()) && field.InPayload() {
			values[field.Param] = fromQuery.Get(field.WireName())
		}
	}
	return action, route, values, x.Reply.Text
}

// findRoute prefers the call's own action, and otherwise takes the one that offers the most of the route.
func findRoute(own *catalog.Action, method string, segments []string) (found *catalog.Action, on *catalog.Route) {
	fits := func(part, segment string) bool { return part == segment || strings.HasPrefix(part, "{") }
	for action := range generated.Catalog.Actions() {
		for i := range action.Routes {
			route := &action.Routes[i]
			switch {
			case action.Kind != catalog.KindREST || route.Method != method || strings.Count(route.Path, "/") != len(segments)-1 ||
				!slices.EqualFunc(strings.Split(route.Path, "/"), segments, fits):
			case action == own:
				return action, route
			case route.Fixed == nil && (on == nil || len(route.Fields) > len(on.Fields)):
				found, on = action, route
			}
		}
	}
	return found, on
}

func decode(t testing.TB, text string) bind.Values {
	t.Helper()
	values, err := bind.Decode(json.RawMessage(text))
	if err != nil {
		t.Fatal(err)
	}
	return values
}
