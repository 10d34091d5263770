package backend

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
	"gitlab-mcp/internal/render"
)

const (
	maxPageSize = 100 // GitLab's own cap
	// maxPages and maxListBytes end a call whose pages are tiny or huge; it then says how to go on.
	maxPages     = 200
	maxListBytes = 32 << 20
)

// page says how to ask again for the items from index first on.
type page struct {
	first  int         // index of its first kept item among all that were kept
	params bind.Values // paging parameters that reach the page
	offset int         // items to skip after those parameters to reach the first kept one
}

// at returns the parameters that continue a list at the given kept item.
func (p page) at(index int) bind.Values {
	params := bind.Values{catalog.OptionOffset: p.offset + index - p.first}
	maps.Copy(params, p.params)
	return params
}

// Pages are those that a list was read from.
type Pages []page

// At returns the paging parameters that continue from an offset into the items that were read.
func (p Pages) At(offset int) bind.Values {
	holder := page{}
	for _, candidate := range p {
		if candidate.first <= render.ItemsOf(offset) {
			holder = candidate
		}
	}
	return holder.at(offset)
}

// pageSource reads the page that a query asks for, and returns the query of the next one, or nil.
type pageSource func(ctx context.Context, query url.Values) (*Reply, url.Values, error)

// readList is the pager of REST and GraphQL alike.
func readList(ctx context.Context, read pageSource, first url.Values, in Input) (*Reply, error) {
	if in.Whole != nil {
		return readWhole(ctx, read, first, in)
	}
	return readPages(ctx, read, first, in)
}

// readPages reads one page, or as many as offset and max_items need.
func readPages(ctx context.Context, read pageSource, first url.Values, in Input) (*Reply, error) {
	options := in.Args.Options
	skip, want := render.ItemsOf(options.Offset), options.MaxItems
	current := page{params: bind.Values{}}
	if want > 0 && !first.Has("per_page") && !first.Has("page") {
		size := min(maxPageSize, want+skip)
		first = maps.Clone(first)
		first.Set("per_page", strconv.Itoa(size))
		current.params["per_page"] = size
	}
	var items [][]byte
	list, size, asked := &Reply{}, 0, map[string]bool{}
	for number, query := 1, first; ; number++ {
		asked[query.Encode()] = true
		one, next, err := read(ctx, query)
		switch {
		case number == 1 && (err != nil || !isArray(one.Data)):
			return one, err
		case number == 1 && next == nil && skip == 0 && want == 0 && bytes.HasPrefix(one.Data, []byte("[{")): // it is the whole list
			return &Reply{Data: one.Data, Total: one.Total, Notices: one.Notices, Pages: Pages{current}}, nil
		case number == 1:
			list.Total, list.Notices = one.Total, one.Notices
		case err == nil && !isArray(one.Data):
			one.Close()
			err = fmt.Errorf("page %d is not a list", number)
		}
		if err != nil {
			if len(items) == 0 || in.AllOrNothing || ctx.Err() != nil {
				return nil, err
			}
			list.Notices = append(list.Notices, "The list is incomplete, because a later page failed: "+err.Error())
			break
		}
		onPage := splitArray(one.Data)
		skipped := min(skip, len(onPage))
		skip -= skipped
		current.first, current.offset = len(items), current.offset+skipped
		list.Pages, list.Next = append(list.Pages, current), nil
		items, size = append(items, onPage[skipped:]...), size+len(one.Data)

		if want > 0 && len(items) > want {
			items, list.Next = items[:want], current.at(want)
			break
		}
		following := follow(first, next)
		if next == nil || asked[following.Encode()] {
			break
		}
		current = current.after(len(items), query, following)
		list.Next = current.at(len(items) + skip)
		enough := len(items) >= want && (len(items) > 0 || options.Offset == 0)
		if enough || number == maxPages || size > maxListBytes && in.Whole == nil {
			break
		}
		query = following
	}
	list.Data = joinArray(items)
	return list, nil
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
	next := page{first: index, params: bind.Values{}}
	maps.Copy(next.params, p.params)
	moved := false
	for _, name := range bind.PagingKeys {
		if value := following.Get(name); value != query.Get(name) {
			next.params[name] = PagingValue(value)
			moved = moved || name != "per_page" && name != "pagination"
		}
	}
	if !moved {
		next.params, next.offset = p.params, p.offset+index-p.first
	}
	return next
}

// PagingValue returns a paging parameter as a call would give it: as a number where it is one.
func PagingValue(text string) any {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return json.Number(text)
	}
	return text
}

func isArray(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) }

func joinArray(items [][]byte) []byte {
	size := len("[]")
	for _, item := range items {
		size += len(item) + len(",")
	}
	list := append(make([]byte, 0, size), '[')
	for _, item := range items {
		list = append(append(list, item...), ',')
	}
	return append(bytes.TrimSuffix(list, []byte(",")), ']')
}

func splitArray(data []byte) (items [][]byte) {
	gjson.ParseBytes(data).ForEach(func(_, item gjson.Result) bool {
		items = append(items, slices.Clip(data[item.Index:item.Index+len(item.Raw)]))
		return true
	})
	return items
}
