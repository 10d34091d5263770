package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/server/msglimit"
	"gitlab-mcp/internal/textutil/suggest"
)

// fileSuffix ends the flag that reads a text parameter from a file.
const fileSuffix = "-file"

// actionFlags gathers an action's flags as the key=value words that call takes.
type actionFlags struct {
	action  *catalog.Action
	pairs   []string
	files   []fileFlag
	program string
}

type fileFlag struct{ key, path string }

// pair returns the function by which a flag sets that key.
func (f *actionFlags) pair(key string) func(string) error {
	return func(value string) error {
		f.pairs = append(f.pairs, key+"="+value)
		return nil
	}
}

// flagParam returns the parameter or option that a flag of that name sets, or nil.
func flagParam(action *catalog.Action, name string) *catalog.Param {
	return cmp.Or(action.Param(name), catalog.Option(name))
}

// addActionFlags gives the command a flag for each parameter, member of one, and option.
func addActionFlags(command *cobra.Command, action *catalog.Action) *actionFlags {
	given, flags := &actionFlags{action: action}, command.Flags()
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName { return pflag.NormalizedName(dashed(name)) })
	flags.StringVarP(&given.program, catalog.OptionJQ, "q", "", catalog.Option(catalog.OptionJQ).Help)
	params := flattened(slices.Concat(action.Params, catalog.Options))
	for _, param := range params {
		if flags.Lookup(param.Name) != nil {
			continue
		}
		declare := flags.Func
		if param.Type == catalog.Boolean {
			declare = flags.BoolFunc
		}
		declare(param.Name, param.Help, given.pair(param.Name))
		if values := valuesOf(param); values != nil {
			_ = command.RegisterFlagCompletionFunc(param.Name, among(values...)) // the flag has just been made
		}
	}
	for _, param := range params {
		if name := param.Name + fileSuffix; param.Type == catalog.String && flags.Lookup(name) == nil {
			flags.Func(name, "", func(path string) error {
				given.files = append(given.files, fileFlag{param.Name, path})
				return nil
			})
			flags.Lookup(name).Hidden = true
		}
	}
	command.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		advice := ""
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			var names []string
			for _, param := range params {
				names = append(names, param.Name)
			}
			if near := suggest.Near(undashed(unknown.GetSpecifiedName()), names); near != "" {
				advice = "; did you mean --" + dashed(near) + "?"
			}
		}
		return fmt.Errorf("%w%s", err, cmp.Or(advice, "; see "+cmd.CommandPath()+" --help"))
	})
	return given
}

// flattened returns the parameters, each object followed by its members under dotted names.
func flattened(params []catalog.Param) (all []catalog.Param) {
	for _, param := range params {
		all = append(all, param)
		for _, member := range flattened(membersOf(param)) {
			member.Name, member.Required = param.Name+"."+member.Name, false
			all = append(all, member)
		}
	}
	return all
}

func membersOf(param catalog.Param) []catalog.Param {
	if param.Type == catalog.File {
		return catalog.FileProperties
	}
	return param.Properties
}

// words returns the flags and the other arguments as key=value. An address is web_url, and one other bare word is the
// action's [subject].
func (f *actionFlags) words(args []string, stdin io.Reader) ([]string, error) {
	words := slices.Clone(f.pairs)
	for i, file := range f.files {
		if file.path == "-" && slices.ContainsFunc(f.files[:i], func(earlier fileFlag) bool { return earlier.path == "-" }) {
			return nil, fmt.Errorf("--%s%s: stdin can fill only one flag; name a file", dashed(file.key), fileSuffix)
		}
		text, err := readText(file.path, stdin)
		if err != nil {
			return nil, fmt.Errorf("--%s%s: %w", dashed(file.key), fileSuffix, err)
		}
		words = append(words, file.key+"="+text)
	}
	named := subject(f.action)
	for _, arg := range args {
		key, _, isPair := strings.Cut(arg, "=")
		root, _, _ := strings.Cut(key, ".")
		switch {
		case isPair && flagParam(f.action, root) != nil:
		case isAddress(arg):
			arg = catalog.OptionWebURL + "=" + arg
		case arg == "true" || arg == "false":
			return nil, fmt.Errorf("%[1]s stands alone: join it to its flag, as in --preview=%[1]s", arg)
		case named == nil || isPair || slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, named.Name+"=") }):
			return nil, fmt.Errorf("%.100q belongs to no flag; quote a value that has spaces, and see gitlab-mcp %s --help", arg, commandOf(f.action))
		default:
			arg = named.Name + "=" + arg
		}
		words = append(words, arg)
	}
	return words, nil
}

// subject returns the parameter that may be given without its flag, or nil: the one required identifier beside the
// project or group, or else the project or group that the action is about.
func subject(action *catalog.Action) *catalog.Param {
	var found *catalog.Param
	for i := range action.Params {
		param := &action.Params[i]
		inPath := slices.ContainsFunc(action.Routes, func(route catalog.Route) bool { return route.Scoped(param.Name) })
		if !param.Required || !inPath && !strings.HasSuffix(param.Name, "id") || param.Name == catalog.ProjectID || param.Name == catalog.GroupID {
			continue
		}
		if found != nil {
			return nil
		}
		found = param
	}
	if own := action.Param(action.Domain() + "_id"); found == nil && own != nil && (own.Required || action.Kind == catalog.KindGo) {
		return own
	}
	return found
}

// readText reads a text file, or stdin for "-". A byte order mark says how it is encoded, and is dropped.
func readText(path string, stdin io.Reader) (string, error) {
	source := stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		source = file
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), msglimit.MaxBytes+1))
	switch {
	case err != nil:
		return "", err
	case len(text) > msglimit.MaxBytes:
		return "", fmt.Errorf("%s holds more than the limit of %d bytes", path, msglimit.MaxBytes)
	case bytes.IndexByte(text, 0) >= 0:
		return "", fmt.Errorf("%s is not text; save it as UTF-8", path)
	}
	return string(text), nil
}
