package overlay

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog/declare"
)

// Read merges every YAML file under dir, in path order.
func Read(dir string) (*Overlay, error) {
	merged := &Overlay{}
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || entry.IsDir() || (extension != ".yaml" && extension != ".yml") {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return merged.add(path, data)
	})
	if err != nil {
		return nil, err
	}
	merged.Schema, err = os.ReadFile(filepath.Join(dir, SchemaFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return merged, merged.check()
}

// Parse reads an overlay of one file.
func Parse(file string, data []byte) (*Overlay, error) {
	parsed := &Overlay{}
	if err := parsed.add(file, data); err != nil {
		return nil, err
	}
	return parsed, parsed.check()
}

// Unmatched describes each pattern that has matched nothing so far, with its file and line.
func (o *Overlay) Unmatched() []string {
	var reports []string
	for _, pattern := range o.patterns {
		if !pattern.used {
			reports = append(reports, pattern.Errorf("%q matches nothing", pattern.Text).Error())
		}
	}
	return reports
}

func (o *Overlay) add(file string, data []byte) error {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("%s:%s", file, strings.TrimPrefix(err.Error(), "yaml: line "))
		}
		var part Overlay
		if root := document.Content[0]; root.Kind != yaml.MappingNode && root.Tag != "!!null" {
			return fmt.Errorf("%s:%d: expected sections, such as annotate", file, root.Line)
		} else if line, err := declare.Decode(root, &part); err != nil {
			return fmt.Errorf("%s:%d: %w", file, line, err)
		}
		patterns := collectPatterns(nil, reflect.ValueOf(part))
		if slices.Contains(patterns, nil) {
			return fmt.Errorf("%s: a list of patterns has an empty entry: remove it", file)
		}
		slices.SortStableFunc(patterns, func(a, b *Pattern) int { return cmp.Compare(a.Line, b.Line) })
		for _, pattern := range patterns {
			pattern.File = file
		}
		o.patterns = append(o.patterns, patterns...)
		appendLists(reflect.ValueOf(o).Elem(), reflect.ValueOf(part))
	}
}

// collectPatterns finds every pattern in a value, so that a new section cannot escape the report of unmatched rules.
func collectPatterns(found []*Pattern, value reflect.Value) []*Pattern {
	if !value.CanInterface() {
		return found
	}
	switch typed := value.Interface().(type) {
	case Patterns:
		return append(found, typed...)
	case *Pattern:
		if typed != nil {
			return append(found, typed)
		}
	}
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			found = collectPatterns(found, value.Field(i))
		}
	case reflect.Slice:
		for i := range value.Len() {
			found = collectPatterns(found, value.Index(i))
		}
	}
	return found
}

func appendLists(into, from reflect.Value) {
	for i := range into.NumField() {
		if field := into.Field(i); field.Kind() == reflect.Struct {
			appendLists(field, from.Field(i))
		} else if field.Kind() == reflect.Map {
			mergeMap(field, from.Field(i))
		} else if field.CanSet() {
			field.Set(reflect.AppendSlice(field, from.Field(i)))
		}
	}
}

var validWord = regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`)

func (o *Overlay) check() error {
	var failures []error
	seen := map[string]bool{}
	for _, domain := range o.Domains {
		domain.Key.Use() // a domain may be reserved before it has actions
		if name := domain.Key.Text; seen[name] || !validWord.MatchString(name) || domain.Value.Summary == "" {
			failures = append(failures, domain.Key.Errorf("domain %q needs a summary and a lower-case name of its own", name))
		}
		seen[domain.Key.Text] = true
		for _, name := range slices.Concat(domain.Value.Names, domain.Value.Mounts) {
			mount := !strings.Contains(name.Key.Text, " ")
			if !validWord.MatchString(name.Value) && (name.Value != "" || !mount) {
				failures = append(failures, name.Key.Errorf("name %q must be lower-case words joined by _", name.Value))
			}
		}
	}
	for _, exclusion := range o.Exclude {
		if exclusion.Reason == "" && len(exclusion.Routes) > 0 {
			failures = append(failures, exclusion.Routes[0].Errorf("an exclusion needs a reason"))
		}
	}
	for _, spelling := range o.Words.Spellings {
		spelling.Key.Use() // vocabulary may wait for a later GitLab
	}
	for i := range o.Annotate {
		failures = append(failures, o.Annotate[i].check())
	}
	failures = append(failures, o.checkWorkflows())
	return errors.Join(failures...)
}

func (a *Annotation) check() error {
	selectors := slices.Concat(a.Actions, a.Routes)
	if len(selectors) == 0 {
		return errors.New("an annotate entry has neither actions nor routes: say what it applies to")
	}
	if a.Example != "" && a.Example[0] != '{' {
		return selectors[0].Errorf("the example must be a mapping of parameters")
	}
	if _, err := a.Local.Build(); err != nil {
		return selectors[0].Errorf("%w", err)
	}
	if err := a.checkAdvice(); err != nil {
		return selectors[0].Errorf("%w", err)
	}
	for _, note := range a.Params {
		if note.Value.Role == nil {
			continue
		}
		if err := declare.CheckRole(*note.Value.Role); err != nil {
			return note.Key.Errorf("%w", err)
		}
	}
	return nil
}
