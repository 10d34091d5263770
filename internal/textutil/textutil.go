// Package textutil holds the small operations on text that several packages share.
package textutil

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Head returns the whole characters in the first n bytes of text.
func Head(text string, n int) string {
	if len(text) <= n {
		return text
	}
	n = max(n, 0)
	for back := 1; back < utf8.UTFMax && n > 0 && !utf8.RuneStart(text[n]); back++ {
		n--
	}
	return text[:n]
}

// Clip is [Head], and marks a cut.
func Clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return Head(text, n) + "…"
}

// Count returns "1 item" or "2 items", for a noun whose plural takes an s.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// OnlyDigits reports whether text holds nothing but ASCII digits, as the empty text does.
func OnlyDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// JSON encodes a value without escaping HTML, so that text stays as it was written.
func JSON(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}

// ValidJSON is [json.Valid], four times as fast. It leaves large input to that function, which bounds nesting.
func ValidJSON(data []byte) bool {
	if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > 10000 {
		return json.Valid(data)
	}
	return gjson.ValidBytes(data)
}
