package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
)

// The limits of reading lists to their ends. Time and bytes are shared by all the lists of a call.
const (
	maxWholeItems = 10_000
	maxWholeTime  = 45 * time.Second
	maxWholeBytes = 96 << 20
	pagesAtOnce   = 10
)

// Budget is what one call may spend on reading lists to their ends.
type Budget struct {
	until time.Time
	bytes atomic.Int64
}

// NewBudget returns a budget whose time starts now.
func NewBudget() *Budget { return &Budget{until: time.Now().Add(maxWholeTime)} }

// Spend counts bytes that are kept, and fails once there are too many.
func (b *Budget) Spend(bytes int) error {
	if b.bytes.Add(int64(bytes)) > maxWholeBytes {
		return fmt.Errorf("a call reads at most %d MiB", maxWholeBytes>>20)
	}
	return nil
}

// readWhole is [readList] for a figure over the list: it reads every page, unless the call names a page or max_items, and
// says in Partial whatever would skew the figure.
func readWhole(ctx context.Context, read pageSource, first url.Values, in Input) (*Reply, error) {
	args := *in.Args
	in.Args, args.Options.Offset = &args, 0 // an offset continues the figure, not the list
	if args.Options.MaxItems == 0 && !first.Has("page") && !first.Has(catalog.Cursor) {
		first, args.Options.MaxItems = maps.Clone(first), maxWholeItems
		first.Del(catalog.PerPage)
	}
	later, cancel := context.WithDeadline(ctx, in.Whole.until)
	defer cancel()
	pages := &wholeSource{read: read, in: in, later: later, seen: map[string]bool{}}
	list, err := readPages(ctx, pages.page, first, in)
	if err != nil || list.Pages == nil {
		return list, err
	}
	kept := int(gjson.GetBytes(list.Data, "#").Int())
	list.Partial = pages.partial
	switch number, _ := strconv.Atoi(first.Get("page")); {
	case pages.failure != nil:
		list.Partial, list.Notices = fmt.Sprintf("only the first %d items were read, because %v", kept, pages.failure), pages.notices
	case list.Next != nil && list.Total != nil:
		list.Partial = fmt.Sprintf("only %d of %d items were read", kept, *list.Total)
	case list.Next != nil || number > 1 || first.Has(catalog.Cursor):
		list.Partial = fmt.Sprintf("only %d items were read, and the list has more", kept)
	case pages.repeated > 0 && (list.Total == nil || kept != *list.Total), pages.totalMoved:
		list.Partial = fmt.Sprintf("GitLab's pages shifted while they were read, so some items may be missing from the %d "+
			"that were kept (%d came twice, and count once). Try again, without order_by", kept, pages.repeated)
	case list.Total != nil && kept != *list.Total:
		list.Notices = append(list.Notices, fmt.Sprintf("GitLab counts %d items and showed this caller %d.", *list.Total, kept))
	}
	return list, nil
}

type fetched struct {
	reply *Reply
	next  url.Values
	err   error
}

// wholeSource is a [pageSource] that reads ahead where GitLab gives a total, and drops a row that an earlier page had.
type wholeSource struct {
	read  pageSource
	in    Input
	later context.Context // ends the pages after the first, when the time is spent

	ahead      map[string]chan fetched // by page number; nil before the first page
	total      *int
	notices    []string // the first page's
	seen       map[string]bool
	repeated   int
	totalMoved bool
	failure    error
	partial    string // what a page itself lacks
}

func (s *wholeSource) page(ctx context.Context, query url.Values) (*Reply, url.Values, error) {
	var got fetched
	if s.ahead == nil {
		got.reply, got.next, got.err = s.read(ctx, query)
		if got.err != nil || !isArray(got.reply.Data) {
			return got.reply, got.next, got.err
		}
		s.ahead, s.total, s.notices = map[string]chan fetched{}, got.reply.Total, got.reply.Notices
		s.readAhead(query, got.next)
	} else if early, started := s.ahead[query.Get("page")]; started {
		got = <-early
	} else {
		got = s.fetch(query)
	}
	if got.err != nil {
		s.failure = got.err
		return nil, nil, got.err
	}
	if total := got.reply.Total; total != nil && s.total != nil && *total != *s.total {
		s.totalMoved = true
	}
	s.dropRepeats(got.reply)
	s.partial = cmp.Or(s.partial, got.reply.Partial)
	if s.in.Progress != nil && got.next != nil {
		s.in.Progress(float64(len(s.seen)), float64(min(valueOr(s.total), s.in.Args.Options.MaxItems)), fmt.Sprintf("read %d items", len(s.seen)))
	}
	return got.reply, got.next, nil
}

func valueOr(total *int) int {
	if total == nil {
		return 0
	}
	return *total
}

func (s *wholeSource) fetch(query url.Values) (got fetched) {
	got.err = s.in.Whole.Spend(0)
	if got.err == nil {
		got.reply, got.next, got.err = s.read(s.later, query)
	}
	switch {
	case got.err != nil && errors.Is(s.later.Err(), context.DeadlineExceeded):
		got.err = fmt.Errorf("a call reads for at most %s", maxWholeTime)
	case got.err == nil:
		got.err = s.in.Whole.Spend(len(got.reply.Data))
	}
	return got
}

// readAhead starts the numbered pages that the total promises, in order and a few at a time.
func (s *wholeSource) readAhead(query, next url.Values) {
	following := follow(query, next)
	from, _ := strconv.Atoi(next.Get("page"))
	size, _ := strconv.Atoi(following.Get(catalog.PerPage))
	if from < 2 || size < 1 {
		return
	}
	size = min(size, maxPageSize)
	items := min(valueOr(s.total), (from-2)*size+s.in.Args.Options.MaxItems)
	numbers := make(chan string, maxPages)
	for number := from; (number-1)*size < items && len(numbers) < maxPages; number++ {
		s.ahead[strconv.Itoa(number)] = make(chan fetched, 1)
		numbers <- strconv.Itoa(number)
	}
	close(numbers)
	for range min(pagesAtOnce, len(numbers)) {
		go func() {
			for number := range numbers {
				numbered := maps.Clone(following)
				numbered.Set("page", number)
				s.ahead[number] <- s.fetch(numbered)
			}
		}()
	}
}

// dropRepeats removes the rows that an earlier page had. A row is known by its id; where that is a hash, which equal
// files share, by its path too; and where there is none, by all of it.
func (s *wholeSource) dropRepeats(page *Reply) {
	if !isArray(page.Data) {
		return
	}
	var (
		kept [][]byte
		keys []string
	)
	for _, row := range splitArray(page.Data) {
		id := gjson.GetBytes(row, "id")
		key := id.Raw
		switch id.Type {
		case gjson.Null:
			key = string(row)
		case gjson.String:
			key += gjson.GetBytes(row, "path").Raw
		}
		if s.seen[key] && row[0] == '{' {
			s.repeated++
			continue
		}
		kept, keys = append(kept, row), append(keys, key)
	}
	for _, key := range keys {
		s.seen[key] = true
	}
	page.Data = joinArray(kept)
}
