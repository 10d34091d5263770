// Package msglimit holds the limits on one incoming message, which are the same on every transport.
package msglimit

// The limits. A message past one of them is refused unparsed.
const (
	MaxBytes = 8 << 20
	MaxDepth = 64
)

// Nesting follows how deeply JSON is nested, byte by byte and without parsing it.
type Nesting struct {
	Depth, Deepest    int
	inString, escaped bool
}

// Add takes the next byte.
func (n *Nesting) Add(c byte) {
	switch {
	case n.escaped:
		n.escaped = false
	case n.inString:
		n.escaped, n.inString = c == '\\', c != '"'
	case c == '"':
		n.inString = true
	case c == '{' || c == '[':
		n.Depth++
		n.Deepest = max(n.Deepest, n.Depth)
	case c == '}' || c == ']':
		n.Depth--
	}
}

// Depth returns how deeply a whole message is nested.
func Depth(data []byte) int {
	var nesting Nesting
	for _, c := range data {
		nesting.Add(c)
	}
	return nesting.Deepest
}
