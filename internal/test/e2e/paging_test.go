package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"gitlab-mcp/internal/render"
)

// pagedList serves items 0 to count-1, with the next page named in one of GitLab's ways.
func pagedList(style string, count, itemSize, pageCap int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		number := func(name string, otherwise int) int {
			if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil {
				return n
			}
			return otherwise
		}
		size, page := min(number("per_page", 20), pageCap), number("page", 1)
		start := number(style, 0)
		if style == "page" {
			start = (page - 1) * size
		}
		items := []map[string]any{}
		for id := start; id < min(start+size, count); id++ {
			items = append(items, map[string]any{"id": id, "name": strings.Repeat("x", itemSize)})
		}
		switch {
		case start+size >= count:
		case style == "page":
			w.Header().Set("X-Next-Page", strconv.Itoa(page+1))
		default:
			w.Header().Set("Link", fmt.Sprintf(`<https://elsewhere.invalid/x?id=1&%s=%d&per_page=%d>; rel="next"`, style, start+size, size))
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(items)
	}
}

// Following next from any start gives every item once and in order, however pages and cuts fall.
func TestContinuationsLoseNothing(t *testing.T) {
	t.Parallel()
	r, random := newRig(t), rand.New(rand.NewPCG(5, 6))
	pick := func(choices ...int) int { return choices[random.IntN(len(choices))] }
	for round := range 60 {
		style := []string{"page", "cursor", "unheard_of"}[round%3]
		count, offset := random.IntN(130), pick(0, 0, 3, 45)
		r.Handle("GET /projects/:id/labels", pagedList(style, count, pick(1, 1, 2000), pick(100, 100, 17)))
		first := marshal(map[string]any{
			"project_id": 1, "output": "json", "offset": offset, "max_items": pick(0, 0, 7, 30, 110, 1000),
		})
		want := offset
		for arguments, calls := first, 0; arguments != "null"; calls++ {
			text := r.ok("label.list", arguments)
			var result struct {
				Data []struct{ ID int }
				Next json.RawMessage
			}
			if err := json.Unmarshal([]byte(text), &result); err != nil || len(text) > render.MaxChars || calls > count {
				t.Fatalf("%s %s: call %d gave %d characters, %v", style, first, calls, len(text), err)
			}
			for _, item := range result.Data {
				if item.ID != want {
					t.Fatalf("%s %s, at %s: got item %d, want %d", style, first, arguments, item.ID, want)
				}
				want++
			}
			arguments = string(result.Next)
		}
		if want != max(count, offset) {
			t.Fatalf("%s %s: ended at %d of %d", style, first, want, count)
		}
	}
}

func TestALaterPageFailingKeepsTheEarlierOnes(t *testing.T) {
	r := newRig(t)
	r.Handle("GET /projects/:id/labels", func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Query().Get("page") == "2" {
			http.Error(w, `{"message":"403 Forbidden"}`, http.StatusForbidden)
			return
		}
		pagedList("page", 300, 1, 100)(w, request)
	})
	r.ok("label.list", project+`,"max_items":300}`, "incomplete", `"page":2`, "99")
}

func TestALinkCannotChangeTheFilters(t *testing.T) {
	r := newRig(t)
	r.Handle("GET /projects/:id/labels", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Link", `<https://elsewhere.invalid/?cursor=same&search=other&sudo=root>; rel="next"`)
		fmt.Fprint(w, `[{"id":1}]`)
	})
	r.ok("label.list", project+`,"search":"mine","max_items":50}`)
	if query := r.last().Query; query.Get("search") != "mine" || query.Has("sudo") || len(r.Requests()) != 2 {
		t.Errorf("sent %v", r.Requests())
	}
}

func TestAnItemLongerThanAResultIsContinued(t *testing.T) {
	r := newRig(t)
	r.Handle("GET /projects/:id/labels", pagedList("page", 5, 70_000, 2))
	seen := 0
	for arguments, calls := project+`,"output":"json","max_items":4}`, 0; arguments != "null"; calls++ {
		var result struct{ Data, Next json.RawMessage }
		if err := json.Unmarshal([]byte(r.ok("label.list", arguments)), &result); err != nil || calls > 30 {
			t.Fatalf("call %d: %v", calls, err)
		}
		seen, arguments = seen+strings.Count(string(result.Data), "x"), string(result.Next)
	}
	if seen != 5*70_000 {
		t.Errorf("saw %d characters", seen)
	}
}
