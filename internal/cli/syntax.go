package cli

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/server/surface"
	"gitlab-mcp/internal/textutil"
)

// syntax turns what the engine says to a model into what a person would type.
type syntax struct {
	catalog *catalog.Catalog
	action  *catalog.Action // the one that was run; nil if there is none
	flags   bool            // it was given flags, not key=value
}

// patterns are compiled when first used, to keep them out of the server's start.
var patterns = sync.OnceValue(func() (p struct{ call, toggle, signature, name *regexp.Regexp }) {
	p.call = regexp.MustCompile(`(?:\b([a-z_]+\.[a-z_]+)|Continue with) \{`)
	p.toggle = regexp.MustCompile(`\b([a-z_]+): (true|false)\b`)
	p.signature = regexp.MustCompile(`Signature: .*`)
	// A quoted text or a key with its value, which stay; else the word that opens a refusal, or one with an underscore.
	p.name = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+=\S*|^[a-z_.]+: [a-z_]+\b|[\w./-]*_[\w/-]*(?:\.\w+)?`)
	return p
})

// failure rewords an error's text.
func (s syntax) failure(text string) string {
	text = s.rewordTargets(text)
	if s.action == nil || !s.flags {
		return s.reword(text)
	}
	text = patterns().signature.ReplaceAllLiteralString(text, "See gitlab-mcp "+commandOf(s.action)+" --help")
	return patterns().name.ReplaceAllStringFunc(s.reword(text), func(found string) string {
		name := strings.TrimPrefix(found, s.action.ID+": ")
		if flagParam(s.action, name) == nil {
			return found
		}
		return strings.TrimSuffix(found, name) + "--" + dashed(name)
	})
}

// rewordTargets rewrites the value of each that an error proposes.
func (s syntax) rewordTargets(text string) string {
	before, rest, _ := strings.Cut(text, " "+catalog.OptionEach+": ")
	var targets json.RawMessage
	if err := json.NewDecoder(strings.NewReader(rest)).Decode(&targets); err != nil || !strings.HasPrefix(rest, string(targets)) {
		return text
	}
	key := " each="
	if s.flags {
		key = " --each "
	}
	return before + key + shellWord(string(targets)) + rest[len(targets):]
}

// reword rewrites the calls, switches and tools that one of our own sentences names.
func (s syntax) reword(text string) string {
	var out strings.Builder
	for {
		at := patterns().call.FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + s.rewordProse(text)
		}
		lead, action, object := text[:at[1]-1], s.action, text[at[1]-1:]
		if at[2] >= 0 {
			lead, action = text[:at[2]], s.catalog.Find(text[at[2]:at[3]])
		}
		var params json.RawMessage
		if err := json.NewDecoder(strings.NewReader(object)).Decode(&params); err != nil || action == nil {
			out.WriteString(s.rewordProse(text[:at[1]]))
			text = text[at[1]:]
			continue
		}
		out.WriteString(s.rewordProse(lead) + commandLine(action, params))
		text = object[len(params):]
	}
}

func (s syntax) rewordProse(text string) string {
	text = patterns().toggle.ReplaceAllStringFunc(text, func(toggle string) string {
		name, value, _ := strings.Cut(toggle, ": ")
		switch {
		case s.action == nil || flagParam(s.action, name) == nil:
			return toggle
		case !s.flags:
			return name + "=" + value
		}
		return strings.TrimSuffix("--"+dashed(name)+"="+value, "=true")
	})
	return strings.NewReplacer(
		surface.FindTool, "gitlab-mcp find",
		"Ask the user, then repeat the call", "To go ahead, repeat the command",
		"Show the user these, then repeat the call", "To go ahead with these, repeat the command",
		`select (names or "*")`, `--select NAME,NAME or --select '*'`,
		"jq counts", "--jq counts",
	).Replace(text)
}

// commandLine returns the command that makes a call. It has flags, unless they cannot carry the parameters exactly.
func commandLine(action *catalog.Action, params json.RawMessage) string {
	values, _ := bind.Decode(params)
	line := "gitlab-mcp " + commandOf(action)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		items, isList := values[name].([]any)
		if !isList {
			items = []any{values[name]}
		}
		param, flag := flagParam(action, name), " --"+dashed(name)
		for _, item := range items {
			text, isScalar := bind.Text(item)
			switch {
			case param == nil || item == nil || !isScalar || isList && strings.Contains(text, ",") || strings.ContainsFunc(text, unicode.IsControl):
				return asJSONCall(action, values)
			case param.Type == catalog.Boolean:
				line += strings.TrimSuffix(flag+"="+shellWord(text), "=true")
			default:
				line += flag + " " + shellWord(text)
			}
		}
		if len(items) == 0 {
			return asJSONCall(action, values)
		}
	}
	return line
}

func asJSONCall(action *catalog.Action, values bind.Values) string {
	compact, _ := textutil.JSON(values) // they were decoded from JSON
	return "gitlab-mcp call " + action.ID + " " + shellWord(string(compact))
}

// shellWord quotes a text for a POSIX shell, unless it needs none.
func shellWord(text string) string {
	if text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./:,@+", r)
	}) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// commandOf returns the two words that run an action.
func commandOf(action *catalog.Action) string {
	return dashed(action.Domain()) + " " + dashed(action.Name())
}

func dashed(name string) string { return strings.ReplaceAll(name, "_", "-") }

func undashed(word string) string { return strings.ReplaceAll(word, "-", "_") }
