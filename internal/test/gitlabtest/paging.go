package gitlabtest

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

const (
	defaultPerPage = 20
	maxPerPage     = 100
	maxCounted     = 10000
)

// page answers with one page of items and GitLab's paging headers.
func page[T any](c *call, items []T) reply { return paginate(c, items, len(items) <= maxCounted) }

// uncountedPage is page for the lists that never tell their total.
func uncountedPage[T any](c *call, items []T) reply { return paginate(c, items, false) }

func paginate[T any](c *call, items []T, counted bool) reply {
	if c.text("per_page") != "" && c.number("per_page") < 1 {
		return invalid("per_page does not have a valid value")
	}
	size := min(cmp.Or(c.number("per_page"), defaultPerPage), maxPerPage)
	number := max(c.number("page"), 1)
	last := max((len(items)+size-1)/size, 1)

	var links []string
	link := func(rel string, n int) string {
		query := c.request.URL.Query()
		query.Set("page", strconv.Itoa(n))
		query.Set("per_page", strconv.Itoa(size))
		links = append(links, fmt.Sprintf("<%s%s?%s>; rel=%q", c.server.URL, c.request.URL.EscapedPath(), query.Encode(), rel))
		return strconv.Itoa(n)
	}
	var previous, next string
	if number > 1 && number <= last {
		previous = link("prev", number-1)
	}
	if number < last {
		next = link("next", number+1)
	}
	link("first", 1)
	if counted {
		c.header.Set("X-Total", strconv.Itoa(len(items)))
		c.header.Set("X-Total-Pages", link("last", last))
	}
	c.header.Set("X-Page", strconv.Itoa(number))
	c.header.Set("X-Per-Page", strconv.Itoa(size))
	c.header.Set("X-Prev-Page", previous)
	c.header.Set("X-Next-Page", next)
	c.header.Set("Link", strings.Join(links, ", "))
	if number > last {
		return success([]T{})
	}
	return success(orEmpty(items[(number-1)*size : min(number*size, len(items))]))
}
