package mergerequest

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine"
)

// bookmark is the last item that an answer covered, so that the next can start at its page of GitLab's list.
type bookmark struct {
	index int    // in GitLab's list
	key   uint32 // recognizes the item
	total int    // of the items to show
	head  uint32 // recognizes the commit
}

const bookmarkFormat = "%d-%x-%d-%x"

func keyOf(parts ...any) uint32 { return crc32.ChecksumIEEE(fmt.Appendln(nil, parts...)) }

func (b bookmark) String() string {
	return fmt.Sprintf(bookmarkFormat, b.index, b.key, b.total, b.head)
}

// parseBookmark returns nil for an empty text.
func parseBookmark(text string) (*bookmark, error) {
	if text == "" {
		return nil, nil
	}
	var b bookmark
	if _, err := fmt.Sscanf(text, bookmarkFormat, &b.index, &b.key, &b.total, &b.head); err != nil || b.index < 0 || b.index > maxListed {
		return nil, fmt.Errorf("resume_at %.40q is not from an earlier answer: copy it from there, or leave it out to start again", text)
	}
	return &b, nil
}

// readAfter gives take each item of a list after the bookmark, with its index, until take returns false. It reports
// false, having given none, if the bookmark's item is no longer on its page.
func readAfter[T any](ctx context.Context, c client, id string, mark bookmark, key func(T) uint32, take func(int, T) bool) (bool, error) {
	read := func(page, size int) (items []T, more bool, err error) {
		more, err = c.All(ctx, id, c.params(engine.Params{"page": page, "per_page": size, catalog.OptionMaxItems: 0}), &items)
		return items, more, err
	}
	size := 100
	items, more, err := read(mark.index/size+1, size)
	if err == nil && more && len(items) > 0 && len(items) < size { // this GitLab has smaller pages
		size = len(items)
		items, more, err = read(mark.index/size+1, size)
	}
	at := slices.IndexFunc(items, func(item T) bool { return key(item) == mark.key })
	if err != nil || at < 0 {
		return false, err
	}
	for page := mark.index/size + 1; ; page++ {
		for i := at + 1; i < len(items); i++ {
			if !take((page-1)*size+i, items[i]) {
				return true, nil
			}
		}
		if !more || len(items) == 0 {
			return true, nil
		}
		if page*size >= maxListed {
			return true, fmt.Errorf("there are more than %d items: page through %s instead", maxListed, id)
		}
		at = -1
		items, more, err = read(page+1, size)
		if err != nil {
			return true, err
		}
	}
}
