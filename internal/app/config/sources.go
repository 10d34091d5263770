package config

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/pflag"

	"gitlab-mcp/internal/gitlab"
)

// placeholder matches what MCP clients and shells leave behind when they have nothing to put in its place.
var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\{[^}]*\}|\{\{[^}]*\}\}|\{(env|file):[^}]*\}|^\$(env:)?[A-Z_][A-Z0-9_]*(/|$)|^%[A-Z_][A-Z0-9_]{2,}%([/\\]|$)`)
})

// RegisterFlags adds a flag for each setting but the token.
func RegisterFlags(flags *pflag.FlagSet) {
	for _, s := range append(settings(), fileSetting(nil)) {
		if s.noFlag {
			continue
		}
		flag := flags.VarPF(&flagValue{shape: s.shape}, s.flag(), "", s.help+" ["+s.env+"]")
		flag.Hidden = s.yieldsTo != ""
		if s.shape == toggle {
			flag.NoOptDefVal = "true"
		}
	}
}

// flagValue keeps a flag's text unparsed, so that every source is checked by the same code.
type flagValue struct {
	shape shape
	items []string
}

func (f *flagValue) String() string { return strings.Join(f.items, "\n") }

func (f *flagValue) Set(text string) error {
	if f.shape == scalar || f.shape == toggle {
		f.items = nil
	}
	f.items = append(f.items, tidy(text))
	return nil
}

func (f *flagValue) Type() string {
	if f.shape == toggle {
		return "bool"
	}
	return "string"
}

// given returns the values that the sources hold for s, strongest first.
func (l *loader) given(s setting) []value {
	var values []value
	add := func(origin, text string) {
		text = tidy(text)
		if text != "" {
			values = append(values, value{origin: origin, items: []string{text}})
		}
	}
	if l.flags != nil && !s.noFlag {
		if flag := l.flags.Lookup(s.flag()); flag != nil && flag.Changed {
			add("--"+flag.Name, flag.Value.String())
		}
	}
	for _, name := range append([]string{s.env}, s.aliases...) {
		add(name, l.getenv(name))
	}
	if v, ok := l.file[s.key]; ok {
		values = append(values, v)
	}
	return values
}

// resolve applies the strongest value of s.
func (l *loader) resolve(s setting) error {
	values := l.given(s)
	for i, v := range values {
		if s.unfilled(v) {
			const problem = "holds a placeholder that the MCP client or shell did not fill in"
			if s.guards {
				return fmt.Errorf("%s %s: give it a value, or leave it empty", v.origin, problem)
			}
			l.warn("%s %s, so it is ignored", v.origin, problem)
			continue
		}
		if s.yieldsTo != "" {
			if winner, set := l.chosen[s.yieldsTo]; set {
				l.warn("%s is deprecated, and is ignored because %s is set", v.origin, winner.origin)
				return nil
			}
			l.warn("%s is deprecated: use %s", v.origin, s.instead)
		}
		v.getenv = l.getenv
		if err := s.apply(l.Config, v); err != nil {
			if strings.HasPrefix(v.origin, "--") || v.folder != "" {
				return fmt.Errorf("%s (%s): %w", v.origin, s.env, err)
			}
			return fmt.Errorf("%s: %w", v.origin, err)
		}
		l.chosen[s.key] = v
		l.warnOverridden(s, v, values[i+1:])
		return nil
	}
	return nil
}

// warnOverridden points out a guard, or another tool's variable, that says something else and loses.
func (l *loader) warnOverridden(s setting, winner value, losers []value) {
	for _, loser := range losers {
		if !s.guards && !slices.Contains(s.aliases, loser.origin) || loser.isPlaceholder() {
			continue
		}
		if !strings.EqualFold(loser.text(), winner.text()) && (s.key != "url" || !sameInstance(loser.text(), winner.text())) {
			l.warn("%s overrides %s", winner.origin, loser.origin)
		}
	}
}

// unfilled reports whether the value is a placeholder. A command's arguments may look like one, and are the program's affair.
func (s setting) unfilled(v value) bool {
	if s.key == "token_command" {
		words, _ := v.words()
		v.items = words[:min(1, len(words))]
	}
	return v.isPlaceholder()
}

func (v value) isPlaceholder() bool {
	return slices.ContainsFunc(v.items, func(item string) bool {
		return strings.ContainsAny(item, "${%") && placeholder().MatchString(item)
	})
}

// dropFileSecrets drops the file's token and headers when a flag or variable points at another GitLab than the file.
func (l *loader) dropFileSecrets() {
	home, ok := l.file["url"]
	if !ok || sameInstance(home.text(), l.URL) {
		return
	}
	for _, secret := range []struct {
		key  string
		drop func()
	}{
		{"token", func() { l.Token = "" }}, {"token_command", func() { l.TokenCommand = nil }},
		{"job_token", func() { l.JobToken = "" }}, {"headers", func() { l.Headers = nil }},
	} {
		if v := l.chosen[secret.key]; v.folder != "" {
			secret.drop()
			l.warn("%s is not used, because %s names another GitLab than the file does", v.origin, l.chosen["url"].origin)
		}
	}
}

func sameInstance(a, b string) bool {
	first, firstErr := gitlab.ParseURL(a)
	second, secondErr := gitlab.ParseURL(b)
	return firstErr == nil && secondErr == nil && first.String() == second.String()
}
