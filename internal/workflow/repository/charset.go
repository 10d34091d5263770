package repository

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

// decode returns a file's text and the encoding that gives its bytes back exactly. GitLab guesses the encoding and does
// not name it, so it is the one that yields GitLab's text. If none does, the bytes stay as they are and charset is nil.
func decode(stored, converted string) (text string, charset encoding.Encoding) {
	if utf8.ValidString(stored) {
		return stored, nil
	}
	candidates := []encoding.Encoding{
		charmap.Windows1252, charmap.ISO8859_1, charmap.ISO8859_2, charmap.Windows1250, charmap.Windows1251, charmap.KOI8R,
		charmap.ISO8859_5, charmap.ISO8859_7, charmap.ISO8859_9, japanese.ShiftJIS, japanese.EUCJP,
	}
	order, marked := map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian, "\xfe\xff": unicode.BigEndian}[stored[:min(2, len(stored))]]
	if marked {
		candidates = []encoding.Encoding{unicode.UTF16(order, unicode.ExpectBOM)}
	}
	for _, candidate := range candidates {
		text, err := candidate.NewDecoder().String(stored)
		if err != nil || !marked && text != converted || strings.Contains(text, "\x00") {
			continue
		}
		if again, err := candidate.NewEncoder().String(text); err == nil && again == stored {
			return text, candidate
		}
	}
	return stored, nil
}

// encode returns text as the file stores it.
func (f *file) encode(text string) (string, error) {
	if f.charset == nil {
		return text, nil
	}
	return f.charset.NewEncoder().String(text)
}

// checkFits refuses new text that the file's encoding cannot hold, or might not.
func (f *file) checkFits(text string) error {
	const advice = "use other characters or the format's escapes, or replace the whole file with commit.create"
	if _, err := f.encode(text); err != nil {
		return fmt.Errorf("the file is in %s, which lacks a character of new_text: %s", f.charset, advice)
	}
	if !utf8.ValidString(f.content) && utf8.RuneCountInString(text) < len(text) {
		return fmt.Errorf("the file is not UTF-8 and its encoding is unknown, so new_text must be ASCII: %s", advice)
	}
	return nil
}
