package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/gitlab"
	"gitlab-mcp/internal/render"
)

const (
	largestPage = 100 // GitLab's own cap
	// mostPages and mostListBytes end a call whose pages are tiny or huge; it then says how to go on.
	mostPages     = 200
	mostListBytes = 32 << 20
)

// page says how to ask again for the items from index first on.
type page struct {
	first  int    // index of its first kept item among all that were kept
	params Params // paging parameters that reach the page
	offset int    // items to skip after those parameters to reach the first kept one
}

// at returns the parameters that continue a list at the given kept item.
func (p page) at(index int) Params {
	params := Params{catalog.OptionOffset: p.offset + index - p.first}
	maps.Copy(params, p.params)
	return params
}

// readList reads one page, or as many as offset and max_items need.
func (s *Session) readList(ctx context.Context, j *job, request gitlab.Request) (*reply, error) {
	skip, want := j.args.Options.Offset%render.ItemStride, j.args.Options.MaxItems
	current := page{params: Params{}}
	if want > 0 && !request.Query.Has("per_page") && !request.Query.Has("page") {
		current.params["per_page"] = min(largestPage, want+skip)
		request.Query.Set("per_page", strconv.Itoa(min(largestPage, want+skip)))
	}
	list, first := &reply{}, request.Query
	var items [][]byte
	size, seen := 0, map[string]bool{}
	for {
		seen[request.Query.Encode()] = true
		one, next, err := s.readPage(ctx, j, request)
		switch {
		case len(seen) == 1 && (err != nil || !isArray(one.data)):
			return one, err
		case err == nil && !isArray(one.data):
			one.close()
			err = fmt.Errorf("page %d is not a list", len(seen))
		}
		if err != nil {
			if len(items) == 0 || j.step || ctx.Err() != nil {
				return nil, err
			}
			list.notices = append(list.notices, "The list is incomplete, because a later page failed: "+err.Error())
			break
		}
		if len(seen) == 1 {
			list.total, list.notices = one.total, one.notices
		}
		onPage := splitArray(one.data)
		skipped := min(skip, len(onPage))
		skip -= skipped
		current.first, current.offset = len(items), current.offset+skipped
		list.pages = append(list.pages, current)
		items, size = append(items, onPage[skipped:]...), size+len(one.data)

		if want > 0 && len(items) > want {
			items, list.next = items[:want], current.at(want)
			break
		}
		following := follow(first, next)
		if list.next = nil; next == nil || seen[following.Encode()] {
			break
		}
		current = current.after(len(items), request.Query, following)
		list.next = current.at(len(items) + skip)
		enough := len(items) >= want && (len(items) > 0 || j.args.Options.Offset == 0)
		if enough || len(seen) == mostPages || size > mostListBytes {
			break
		}
		request.Query = following
	}
	list.data = slices.Concat([]byte("["), bytes.Join(items, []byte(",")), []byte("]"))
	return list, nil
}

func (s *Session) readPage(ctx context.Context, j *job, request gitlab.Request) (*reply, url.Values, error) {
	if request.GraphQL {
		return s.readConnection(ctx, j, request.Query)
	}
	response, err := s.client().Do(ctx, request)
	if err != nil {
		return nil, nil, err
	}
	one, err := s.receive(j, request, response)
	if err != nil {
		return nil, nil, err
	}
	next := response.NextPage()
	one.total = response.Total()
	if next != nil && !isArray(one.data) { // an object that wraps a paged list
		one.next = page{}.after(0, request.Query, follow(request.Query, next)).at(0)
	}
	return one, next, nil
}

// follow applies GitLab's pointer to our first query. The pointer may move the position but not change the filters,
// which the policy has judged.
func follow(first, next url.Values) url.Values {
	following := maps.Clone(first)
	for name, values := range next {
		if !first.Has(name) || slices.Contains(bind.PagingKeys, name) {
			following[name] = values
		}
	}
	return following
}

// after returns the page that follows p, whose first item would have the given index. Where no paging parameter
// reaches it, it is reached by a larger offset.
func (p page) after(index int, query, following url.Values) page {
	next := page{first: index, params: Params{}}
	maps.Copy(next.params, p.params)
	moved := false
	for _, name := range bind.PagingKeys {
		if value := following.Get(name); value != query.Get(name) {
			next.params[name] = pagingValue(value)
			moved = moved || name != "per_page" && name != "pagination"
		}
	}
	if !moved {
		next.params, next.offset = p.params, p.offset+index-p.first
	}
	return next
}

func pagingValue(text string) any {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return json.Number(text)
	}
	return text
}

func isArray(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) }

func splitArray(data []byte) (items [][]byte) {
	gjson.ParseBytes(data).ForEach(func(_, item gjson.Result) bool {
		items = append(items, []byte(item.Raw))
		return true
	})
	return items
}
