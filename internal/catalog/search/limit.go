package search

// The number of results of a search.
const (
	DefaultLimit = 5
	MaxLimit     = 20
)
