package knowledge

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/gen/overlay"
	"gitlab-mcp/internal/catalog/vocabulary"
	"gitlab-mcp/internal/textutil"
)

// plainPrefix matches the token prefixes that can go into a regular expression as they are.
var plainPrefix = regexp.MustCompile(`^[\w-]+$`)

func (c *checker) words(w *vocabulary.Words, destructive []string) {
	for field, list := range reflect.ValueOf(*w).Fields() {
		c.filled("vocabulary."+field.Tag.Get("yaml"), list)
	}
	c.paramNames(w)
	for _, hint := range w.Hints {
		if err := overlay.CheckHint(hint); err != nil {
			c.invalid("vocabulary.hints", "%v", err)
		}
	}
	for _, sigil := range w.Sigils {
		if sigil.Mark == "" || (sigil.RefusedIn == "") != (sigil.Domain == "") {
			c.invalid("vocabulary.sigils", "%q needs a mark, and both or neither of refused_in and domain", sigil.Mark)
		} else if sigil.Domain != "" && c.known.Domain(sigil.Domain) == nil {
			c.lacks("vocabulary.sigils", "there is no domain %s", sigil.Domain)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.AccessLevels)) {
		if name != strings.ToLower(name) || !textutil.OnlyDigits(w.AccessLevels[name]) {
			c.invalid("vocabulary.access_levels", "%s must be a lower-case name with a whole number", name)
		}
	}
	for _, prefix := range w.TokenPrefixes {
		if !plainPrefix.MatchString(prefix) {
			c.invalid("vocabulary.token_prefixes", "%q may hold only letters, digits, _ and -", prefix)
		}
	}
	for _, verb := range w.DestructiveMutations {
		if !slices.Contains(destructive, verb) {
			c.invalid("vocabulary.destructive_mutations", "%s is not in words.destructive: add it there too", verb)
		}
	}
	for _, shape := range w.Shapes {
		if _, err := regexp.Compile(shape.Pattern); err != nil || shape.Pattern == "" {
			c.invalid("vocabulary.shapes", "the pattern %q is empty or not a regular expression", shape.Pattern)
		}
	}
	for _, role := range slices.Sorted(maps.Keys(w.FunctionWords)) {
		if !slices.Contains(vocabulary.WordRoles[:], role) {
			c.invalid("vocabulary.function_words", "there is no role %s: use one of %s", role, strings.Join(vocabulary.WordRoles[:], ", "))
		}
	}
}

// filled refuses an empty list, map or text at any depth, and a * that [vocabulary.Names] would not read as a glob.
func (c *checker) filled(place string, value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
	case value.Len() == 0:
		c.invalid(place, "it is missing, empty or has an empty entry: fill it in")
	case kind != reflect.String:
		for _, element := range value.Seq2() {
			c.filled(place, element)
		}
	case strings.LastIndexByte(value.String(), '*') > 0:
		c.invalid(place, "%q may have a * only at its start", value.String())
	}
}

// paramNames checks that some action has each parameter that the vocabulary fills or reads.
func (c *checker) paramNames(w *vocabulary.Words) {
	taken := map[string]bool{}
	for action := range c.known.Actions() {
		for i := range action.Params {
			taken[action.Params[i].Name] = true
		}
	}
	lists := map[string][]string{"ref_params": w.RefParams, "path_params": w.PathParams, "reference_params": w.ReferenceParams}
	for section, names := range w.NumberedPages {
		lists["numbered_pages."+section] = names
	}
	for section, names := range w.NamedPages {
		lists["named_pages."+section] = names
	}
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		for _, name := range lists[key] {
			if !taken[name] {
				c.lacks("vocabulary."+key, "no action has a parameter %s", name)
			}
		}
	}
}
