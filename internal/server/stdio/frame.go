package stdio

import (
	"bufio"
	"errors"
)

// frame is one line of input, measured as it was read.
type frame struct {
	data []byte // nil once the line is longer than MaxMessageBytes
	size int
	// outline is the line with everything below the top level left out: {"params":{},"id":1}. It lets a message that
	// is refused unparsed be answered under its own id, wherever that id stands.
	outline []byte
	deepest int

	depth             int
	inString, escaped bool
}

// readFrame reads one line in bounded memory. The last line needs no newline, and comes with the error.
func readFrame(in *bufio.Reader) (*frame, error) {
	f := &frame{}
	for {
		chunk, err := in.ReadSlice('\n')
		if err == nil {
			chunk = chunk[:len(chunk)-1]
		}
		f.add(chunk)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return f, err
		}
	}
}

func (f *frame) add(chunk []byte) {
	if f.size += len(chunk); f.size <= MaxMessageBytes {
		f.data = append(f.data, chunk...)
	} else {
		f.data = nil
	}
	for _, c := range chunk {
		before := f.depth
		switch {
		case f.escaped:
			f.escaped = false
		case f.inString:
			f.escaped, f.inString = c == '\\', c != '"'
		case c == '"':
			f.inString = true
		case c == '{' || c == '[':
			f.depth++
			f.deepest = max(f.deepest, f.depth)
		case c == '}' || c == ']':
			f.depth--
		}
		if min(before, f.depth) <= 1 && len(f.outline) < MaxMessageBytes {
			f.outline = append(f.outline, c)
		}
	}
}
