package config

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"
)

// applyHeaders reads "Name: value" or "Name=value" entries, parted by line breaks or commas, or a JSON object.
// Its errors show no value, since a proxy's header is a credential.
func applyHeaders(c *Config, v value) error {
	entries, err := headerEntries(v)
	if err != nil {
		return err
	}
	c.Headers = http.Header{}
	for i, entry := range entries {
		name, _, text := cutHeader(entry)
		if name == "" || text == "" || strings.ContainsFunc(text, unicode.IsControl) {
			return fmt.Errorf(`entry %d is not a header: write "Name: value", on one line`, i+1)
		}
		meant := cmp.Or(meantRestriction(name), meantRestriction("GITLAB"+name))
		if meant != "" && !strings.HasPrefix(strings.ToUpper(name), "X-") {
			return fmt.Errorf("%s is a restriction (%s), and as a header it would restrict nothing: move it to the top level, unindented", name, meant)
		}
		name = http.CanonicalHeaderKey(name)
		switch name {
		case "Authorization", "Private-Token", "Job-Token", "Deploy-Token", "Sudo":
			return fmt.Errorf("%s would change who is calling: put the token in GITLAB_TOKEN, and give a proxy its own header", name)
		case "X-Http-Method-Override", "Content-Type", "Content-Length", "Transfer-Encoding", "Accept-Encoding", "Connection":
			return fmt.Errorf("%s would change what a request means: remove it", name)
		}
		c.Headers.Add(name, text)
	}
	return nil
}

func headerEntries(v value) ([]string, error) {
	if v.listed {
		return v.items, nil
	}
	var entries []string
	if strings.HasPrefix(v.text(), "{") {
		var object map[string]string
		if json.Unmarshal([]byte(v.text()), &object) != nil {
			return nil, errors.New(`the JSON is not an object of strings: write {"Name": "value"}`)
		}
		for name, text := range object {
			entries = append(entries, name+": "+text)
		}
		return entries, nil
	}
	for _, line := range strings.FieldsFunc(v.text(), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.Trim(line, ", \t")
		if line == "" {
			continue
		}
		// A comma belongs to the value unless another header, written in the same way, follows it.
		_, style, _ := cutHeader(line)
		for i, part := range strings.Split(line, ",") {
			if name, separator, text := cutHeader(part); i == 0 || name != "" && separator == style && !strings.HasPrefix(text, "//") {
				entries = append(entries, part)
			} else {
				entries[len(entries)-1] += "," + part
			}
		}
	}
	return entries, nil
}

// cutHeader parts an entry at its first ":" or "=". The name is "" if what comes before is not a header's name.
func cutHeader(entry string) (name string, separator byte, text string) {
	i := strings.IndexAny(entry, ":=")
	if i < 0 {
		return "", 0, ""
	}
	name = strings.TrimSpace(entry[:i])
	if strings.ContainsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}) {
		return "", 0, ""
	}
	return name, entry[i], strings.TrimSpace(entry[i+1:])
}
