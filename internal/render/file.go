package render

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/textutil"
)

const (
	sniffBytes = textutil.SniffBytes
	// maxImageBytes keeps an image's base64 under the 5 MB that model APIs accept.
	maxImageBytes = 3 << 20
	// maxInlineBinary is the most bytes that JSON output gives as base64.
	maxInlineBinary = 15000
	// maxMeasured is how much is read only to learn a file's size.
	maxMeasured = 64 << 20
	saveToHint  = "To download it, pass save_to: a new file's path inside GITLAB_FILE_DIRS."
)

// File renders a download as it streams: text byte for byte, an image as an image, and other bytes by description.
func File(r io.Reader, contentType string, o Options) (Output, error) {
	o.Offset = max(o.Offset, 0)
	in := bufio.NewReaderSize(r, 32<<10)
	start, err := in.Peek(sniffBytes)
	if err != nil && err != io.EOF { //nolint:errorlint // a wrapped EOF is a broken download
		return Output{}, fmt.Errorf("reading the file: %w", err)
	}
	var out Output
	if isText(start, o.JSON) {
		out, err = textFile(in, o)
	} else {
		out, err = binaryFile(in, contentType, o)
	}
	if err != nil {
		return Output{}, fmt.Errorf("reading the file: %w", err)
	}
	return out, nil
}

// isText judges by content, as GitLab serves most files under one type. Unless strict, it lets through the few stray
// bytes of text in a legacy encoding.
func isText(data []byte, strict bool) bool {
	start := data[:min(len(data), sniffBytes)]
	if textutil.SurelyBinary(start) {
		return false
	}
	for back := 1; back < utf8.UTFMax && len(start) > sniffBytes-utf8.UTFMax && !utf8.Valid(start); back++ {
		start = start[:len(start)-1] // the sample may end inside a character
	}
	stray := len(start) - len(bytes.ToValidUTF8(start, nil))
	return stray == 0 || !strict && stray*4 < len(start) && strings.HasPrefix(http.DetectContentType(start), "text/")
}

var startsAsJSON = regexp.MustCompile(`^[\s\[]*\{\s*"`)

func textFile(in *bufio.Reader, o Options) (Output, error) {
	skipped, size := 0, 0
	for ; skipped < o.Offset; skipped++ {
		_, n, err := in.ReadRune()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a broken download
			break
		} else if err != nil {
			return Output{}, err
		}
		size += n
	}
	data, err := io.ReadAll(io.LimitReader(in, int64(o.limit())+utf8.UTFMax))
	if err != nil {
		return Output{}, err
	}
	text := textutil.Head(string(data), o.limit())
	if !utf8.ValidString(text) {
		text = string([]rune(text)) // one replacement for each byte, as offsets count them
		o.notify(invalidTextNotice)
	}
	if o.JSON {
		shown := fitJSON(text, o.room())
		continues := ""
		if o.Offset > 0 {
			continues = "[]"
		}
		if len(shown) < len(text) {
			return Output{Text: o.cutEnvelope(jsonString(shown), continues, o.Offset+utf8.RuneCountInString(shown))}, nil
		}
		return Output{Text: o.envelope(jsonString(shown), continues, nil)}, nil
	}
	shown, next := window([]part{{text: text, quoted: true}}, 0, o.room())
	switch {
	case next > 0:
		total, err := measure(in, size+len(data))
		advice := ""
		if o.Offset == 0 && startsAsJSON.MatchString(text) {
			advice = "jq filters the whole of a JSON file. "
		}
		footer := fmt.Sprintf("Cut: characters %d-%d of a file of %s. %s%s", o.Offset+1, o.Offset+next, total, advice, o.rest(o.Offset+next))
		return Output{Text: o.frame(shown, footer)}, err
	case o.Offset > 0:
		return Output{Text: o.frame(shown, endOfText(o.Offset, skipped+utf8.RuneCountInString(text)))}, nil
	case text == "":
		return Output{Text: o.frame("", "Empty: 0 bytes.")}, nil
	case o.Unfenced && len(o.Notices) == 0:
		return Output{Text: text}, nil
	}
	return Output{Text: o.frame(shown, "")}, nil
}

// fitJSON returns the start of text that fits in room as a JSON string.
func fitJSON(text string, room int) string {
	for {
		size := len(jsonString(text))
		if size <= room {
			return text
		}
		text = textutil.Head(text, len(text)*room/size-1)
	}
}

// fileSize is a number of bytes, or unmeasured.
type fileSize int

const unmeasured fileSize = -1

func (s fileSize) String() string {
	if s == unmeasured {
		return fmt.Sprintf("over %d MiB", maxMeasured>>20)
	}
	return textutil.Count(int(s), "byte")
}

// measure returns the size of a file of which some bytes have been read.
func measure(rest io.Reader, read int) (fileSize, error) {
	n, err := io.Copy(io.Discard, io.LimitReader(rest, maxMeasured))
	if n == maxMeasured {
		return unmeasured, err
	}
	return fileSize(read + int(n)), err
}

func binaryFile(in io.Reader, contentType string, o Options) (Output, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxImageBytes+1))
	if err != nil {
		return Output{}, err
	}
	size, err := measure(in, len(data))
	if err != nil {
		return Output{}, err
	}
	kind := mediaType(data, contentType)
	image := asImage(data)
	if o.JSON {
		described := Params{"content_type": kind}
		if size != unmeasured {
			described["size"] = size
		}
		if len(data) <= maxInlineBinary {
			described["encoding"], described["content"] = "base64", data
		} else {
			o.notify("The content, " + size.String() + ", is too large for base64. " + saveToHint)
		}
		return Output{Text: o.envelope(marshal(described), "", nil)}, nil
	}
	if image != nil {
		return Output{Text: o.frame("", "Image: "+kind+", "+size.String()+"."), Image: image}, nil
	}
	return Output{Text: o.frame("", "Binary file, not shown: "+kind+", "+size.String()+". "+saveToHint)}, nil
}

func mediaType(data []byte, declared string) string {
	sniffed, _, _ := strings.Cut(http.DetectContentType(data), ";")
	if sniffed != "application/octet-stream" && sniffed != "text/plain" {
		return sniffed
	}
	declared, _, _ = mime.ParseMediaType(declared)
	return cmp.Or(textutil.Head(declared, 100), "application/octet-stream")
}

// asImage returns data as an image if models can read its format and it is small enough.
func asImage(data []byte) *Image {
	switch kind := http.DetectContentType(data); kind {
	case "image/png", "image/jpeg", "image/gif", "image/webp":
		if len(data) <= maxImageBytes {
			return &Image{MIMEType: kind, Data: data}
		}
	}
	return nil
}

// decodeFile replaces an object's base64 content by its text, or else by a notice and perhaps an image.
func decodeFile(value gjson.Result, o *Options) (decoded gjson.Result, image *Image, isFile bool) {
	if !value.IsObject() || value.Get("encoding").Str != "base64" {
		return value, nil, false
	}
	content := value.Get("content")
	data, err := base64.StdEncoding.DecodeString(content.Str)
	if err != nil || content.Type != gjson.String {
		return value, nil, false
	}
	var kept []string
	for _, f := range members(value) {
		if f.name != "content" && f.name != "encoding" {
			kept = append(kept, jsonString(f.name)+":"+f.value.Raw)
		}
	}
	switch {
	case isText(data, false):
		if !utf8.Valid(data) {
			o.notify(invalidTextNotice)
		}
		kept = append(kept, `"content":`+jsonString(string(data)))
	case len(o.Select) > 0:
		return value, nil, false
	default:
		about := mediaType(data, "") + ", " + textutil.Count(len(data), "byte")
		image = asImage(data)
		if image != nil {
			o.notify("The content is an image: " + about + ".")
		} else {
			o.notify("The content is binary, not shown: " + about + `. output "json" gives it as base64; the raw file's action takes save_to.`)
		}
	}
	return gjson.Parse("{" + strings.Join(kept, ",") + "}"), image, true
}
