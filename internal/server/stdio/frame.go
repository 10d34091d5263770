package stdio

import (
	"bufio"
	"errors"

	"gitlab-mcp/internal/server/msglimit"
)

// frame is one line of input, measured as it was read.
type frame struct {
	data []byte // nil once the line is longer than msglimit.MaxBytes
	size int
	// outline is the line with everything below the top level left out: {"params":{},"id":1}. It lets a message that
	// is refused unparsed be answered under its own id, wherever that id stands.
	outline []byte
	nesting msglimit.Nesting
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
	f.size += len(chunk)
	if f.size <= msglimit.MaxBytes {
		f.data = append(f.data, chunk...)
	} else {
		f.data = nil
	}
	for _, c := range chunk {
		before := f.nesting.Depth
		f.nesting.Add(c)
		if min(before, f.nesting.Depth) <= 1 && len(f.outline) < msglimit.MaxBytes {
			f.outline = append(f.outline, c)
		}
	}
}
