package config

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/textutil"
)

// DefaultInstance names the instance that the top-level settings describe.
const DefaultInstance = "default"

// Instance is one GitLab. It shares nothing with the others.
type Instance struct {
	Name    string
	URL     string
	Token   string
	Project string
	Tier    *catalog.Tier // nil: detect
	CACert  string        // absolute
	Headers http.Header
	// At most one of these two and Token is set.
	TokenCommand []string
	JobToken     string
}

// HasToken reports whether a token is configured in any way. If none is, the stored sign-in is used.
func (i Instance) HasToken() bool { return i.Token != "" || i.TokenCommand != nil || i.JobToken != "" }

// Instances returns every configured GitLab, the default first.
func (c *Config) Instances() []Instance {
	return append([]Instance{c.instance(cmp.Or(c.InstanceName, DefaultInstance))}, c.OtherInstances...)
}

func (c *Config) instance(name string) Instance {
	return Instance{
		Name: name, URL: c.URL, Project: c.Project, Tier: c.Tier, CACert: c.CACert, Headers: c.Headers,
		Token: c.Token, TokenCommand: c.TokenCommand, JobToken: c.JobToken,
	}
}

func (l *loader) instanceSettings() []setting {
	shared := []string{"url", "token", "token_command", "project", "tier", "ca_cert", "headers"}
	token := func(c *Config) *string { return &c.Token }
	return append(slices.DeleteFunc(settings(), func(s setting) bool { return !slices.Contains(shared, s.key) }),
		setting{key: "token_env", apply: into(l.tokenFromEnv, token)},
		setting{key: "token_file", apply: into(tokenFromFile, token)})
}

func (l *loader) readInstances(section value) error {
	if section.node == nil {
		return nil
	}
	if section.node.Kind != yaml.MappingNode {
		return fmt.Errorf(`%s: expected names such as "work:", each with its url and token_env indented below it`, section.origin)
	}
	var problems []error
	taken := []string{DefaultInstance}
	for pair := range slices.Chunk(section.node.Content, 2) {
		name, place := tidy(pair[0].Value), fmt.Sprintf("%s:%d", section.file, pair[0].Line)
		switch {
		case !isInstanceName(name):
			problems = append(problems, fmt.Errorf("%s: %s cannot name an instance: use letters, digits, _, . and -", place, textutil.QuoteUnlessSecret(name)))
		case slices.Contains(taken, strings.ToLower(name)):
			problems = append(problems, fmt.Errorf("%s: the name %q is taken (%q is the top-level settings): choose another",
				place, name, DefaultInstance))
		default:
			own, err := l.readInstance(section.file, place, target(pair[1]))
			l.OtherInstances, problems = append(l.OtherInstances, own.instance(name)), append(problems, err)
		}
		taken = append(taken, strings.ToLower(name))
	}
	l.chooseDefault()
	return errors.Join(problems...)
}

func isInstanceName(name string) bool {
	return name != "" && len(name) <= 64 && !strings.ContainsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && !strings.ContainsRune("_.-", r)
	})
}

func (l *loader) readInstance(file, place string, node *yaml.Node) (own Config, err error) {
	if node.Kind != yaml.MappingNode {
		return own, fmt.Errorf(`%s: an instance needs lines such as "url: https://gitlab.example.com" indented below its name`, place)
	}
	table := l.instanceSettings()
	values, err := parseMapping(file, node, table)
	if err != nil {
		return own, err
	}
	var problems []error
	tokens := 0
	for _, s := range table {
		v, given := values[s.key]
		if !given {
			continue
		}
		if strings.HasPrefix(s.key, "token") {
			tokens++
		}
		v.getenv = l.getenv
		if s.unfilled(v) {
			err = errors.New("variables are not filled in here: write the value, or a variable's bare name after token_env")
		} else {
			err = s.apply(&own, v)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", v.origin, err))
		}
	}
	if _, given := values["url"]; !given {
		problems = append(problems, fmt.Errorf("%s: the instance needs a url", place))
	}
	if tokens > 1 {
		problems = append(problems, fmt.Errorf("%s: give the instance only one of token, token_env, token_file and token_command", place))
	}
	return own, errors.Join(problems...)
}

func (l *loader) tokenFromEnv(v value) (string, error) {
	name := v.text()
	if !isInstanceName(name) || strings.ContainsAny(name, ".-") {
		return "", errors.New("give the name of an environment variable, such as WORK_TOKEN; the token itself goes after token")
	}
	token := value{items: []string{tidy(l.getenv(name))}}
	if token.text() == "" || token.isPlaceholder() {
		l.warn("%s names a variable that is not set, so it gives the instance no token", v.origin)
		return "", nil
	}
	return parseToken(token)
}

func tokenFromFile(v value) (string, error) {
	path, err := v.path()
	if err != nil {
		return "", err
	}
	data, err := readStart(path)
	if err != nil { // the error's own text has the path, which may be a token in the wrong place
		return "", fmt.Errorf("the file cannot be read (%w): give the path of a file that holds only the token", errors.Unwrap(err))
	}
	text := tidy(decode(data))
	if text == "" || len(data) > maxFileBytes {
		return "", errors.New("the file is empty or too large: it must hold only the token")
	}
	return parseToken(value{items: []string{text}})
}

// chooseDefault puts the first named instance in the place of a GitLab.com that nobody asked for, which would
// otherwise be sent a token or headers that belong elsewhere.
func (l *loader) chooseDefault() {
	_, hasURL := l.chosen["url"]
	ownToken := l.Token != "" && !slices.ContainsFunc(l.OtherInstances, func(i Instance) bool { return i.Token == l.Token })
	if hasURL || ownToken || l.TokenCommand != nil || l.JobToken != "" || len(l.OtherInstances) == 0 {
		return
	}
	first := l.OtherInstances[0]
	for _, key := range []string{"headers", "ca_cert"} {
		if v, set := l.chosen[key]; set {
			l.warn("%s is not used, because there is no top-level url: move it into its instance", v.origin)
		}
	}
	l.InstanceName, l.OtherInstances = first.Name, l.OtherInstances[1:]
	l.URL, l.Token, l.CACert, l.Headers = first.URL, first.Token, first.CACert, first.Headers
	l.TokenCommand = first.TokenCommand
	l.Project, l.Tier = cmp.Or(l.Project, first.Project), cmp.Or(l.Tier, first.Tier)
}
