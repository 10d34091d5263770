package gitlabtest

import (
	"crypto/sha1"
	"fmt"
	"slices"
	"strings"
)

// The helpers here return empty slices, never nil, so that JSON shows [].

func orEmpty[T any](items []T) []T { return append([]T{}, items...) }

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(orEmpty(items), func(item T) bool { return !keep(item) })
}

func without[T comparable](items []T, unwanted ...T) []T {
	return filter(items, func(item T) bool { return !slices.Contains(unwanted, item) })
}

func convert[T, U any](items []T, to func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}

func reversed[T any](items []T) []T {
	items = orEmpty(items)
	slices.Reverse(items)
	return items
}

func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}

// need is find that halts with "404 <kind> Not Found".
func need[T any](kind string, items []*T, match func(*T) bool) *T {
	item := find(items, match)
	if item == nil {
		halt(notFound(kind))
	}
	return item
}

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

// nullable turns a zero value into JSON's null.
func nullable[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func digest(parts ...any) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Append(nil, parts...)))
}
