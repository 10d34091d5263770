package name

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// LockFile is the lock's name inside the spec folder.
const LockFile = "names.lock"

// Lock maps a route, as in "GET /projects/{}/issues", to its action's id followed by the ids that it had before.
type Lock map[string][]string

// ParseLock reads a lock; file names it in errors.
func ParseLock(file string, data []byte) (Lock, error) {
	lock := Lock{}
	for i, line := range strings.Split(string(data), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if len(fields) < 3 || !strings.HasPrefix(fields[1], "/") || slices.ContainsFunc(fields[2:], invalidID) {
			return nil, fmt.Errorf("%s:%d: expected METHOD /path domain.name [former ids]", file, i+1)
		}
		route := fields[0] + " " + fields[1]
		if lock[route] != nil {
			return nil, fmt.Errorf("%s:%d: %s is listed twice", file, i+1, route)
		}
		lock[route] = fields[2:]
	}
	return lock, nil
}

// Bytes returns the lock file's content, sorted by id.
func (l Lock) Bytes() []byte {
	routes := slices.Sorted(maps.Keys(l))
	slices.SortStableFunc(routes, func(a, b string) int { return strings.Compare(l[a][0], l[b][0]) })
	text := []byte("# Written by make generate: route, action id, former ids. To rename an action, name it in the overlay.\n")
	for _, route := range routes {
		text = fmt.Appendf(text, "%s %s\n", route, strings.Join(l[route], " "))
	}
	return text
}
