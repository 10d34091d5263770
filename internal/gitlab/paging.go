package gitlab

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// NextPage returns the query parameters that fetch the next page, or nil on the last one. They come from
// X-Next-Page, else from the Link header, whose host and path are those in GitLab's configuration and are ignored.
func (r *Response) NextPage() url.Values {
	if page, err := strconv.Atoi(strings.TrimSpace(r.Header.Get("X-Next-Page"))); err == nil && page > 0 {
		return url.Values{"page": {strconv.Itoa(page)}}
	}
	target, _, _ := strings.Cut(nextLink(strings.Join(r.Header.Values("Link"), ",")), "#")
	_, rawQuery, _ := strings.Cut(target, "?")
	query, _ := url.ParseQuery(strings.ReplaceAll(rawQuery, ";", "%3B")) // keeps every well-formed pair
	maps.DeleteFunc(query, func(name string, _ []string) bool { return SetsIdentity(name) })
	if len(query) == 0 {
		return nil
	}
	return query
}

// SetsIdentity reports whether a parameter of this name tells GitLab who is asking, or by which method.
func SetsIdentity(name string) bool {
	return slices.Contains([]string{"private_token", "access_token", "job_token", "sudo", "_method"}, name)
}

// Total returns the number of items on all pages, or nil if GitLab did not count them.
func (r *Response) Total() *int {
	total, err := strconv.Atoi(strings.TrimSpace(r.Header.Get("X-Total")))
	if err != nil || total < 0 {
		return nil
	}
	return &total
}

// nextLink returns the target whose relation is "next" in a Link header (RFC 8288), or "".
func nextLink(header string) string {
	for {
		_, header, _ = strings.Cut(header, "<")
		target, rest, found := strings.Cut(header, ">")
		if !found {
			return ""
		}
		header = rest
		for separator := byte(';'); separator == ';'; {
			var parameter string
			parameter, separator, header = cutParameter(header)
			name, value, _ := strings.Cut(strings.ToLower(parameter), "=")
			if strings.TrimSpace(name) == "rel" && slices.Contains(strings.Fields(strings.Trim(value, "\"' \t")), "next") {
				return target
			}
		}
	}
}

// cutParameter cuts s at the first ";" or "," outside quotes. The separator is 0 at the end of s.
func cutParameter(s string) (parameter string, separator byte, rest string) {
	quoted := false
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case !quoted && (c == ';' || c == ','):
			return s[:i], c, s[i+1:]
		}
	}
	return s, 0, ""
}
