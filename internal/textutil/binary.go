package textutil

import "bytes"

// SniffBytes is how much of a file's start decides whether it is text. It is git's figure.
const SniffBytes = 8000

// SurelyBinary reports whether content has a NUL near its start, as git asks, or is a PDF, which may be all ASCII.
func SurelyBinary(content []byte) bool {
	return bytes.IndexByte(content[:min(len(content), SniffBytes)], 0) >= 0 || bytes.HasPrefix(content, []byte("%PDF-"))
}
