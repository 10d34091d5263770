package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/jq"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/textutil"
)

// maxFileAsData bounds a file that is read whole, to be filtered or gathered.
const maxFileAsData = 32 << 20

// checkFilter refuses a jq program before GitLab is asked.
func checkFilter(action *catalog.Action, program string, many bool) error {
	if program == "" {
		return nil
	}
	if action.Effect != catalog.Read {
		return fmt.Errorf("%s writes, and jq is only for reads: leave it out, or use select. Nothing was sent", action.ID)
	}
	err := jq.Check(program)
	if err == nil {
		return nil
	}
	shape, view := "what output json gives as data", action.View
	switch {
	case many:
		shape = "a list of {target, ok, data, error}"
	case action.Reply == catalog.ReplyList && view != nil && len(view.Columns) > 0:
		shape = "a list of objects, with fields such as " + strings.Join(view.Columns, ", ")
	case action.Reply == catalog.ReplyList:
		shape = "a list"
	case view != nil && len(view.Fields) > 0:
		shape = "an object, with fields such as " + strings.Join(view.Fields, ", ")
	}
	return fmt.Errorf("jq: %w\nNothing was sent. The data is %s", err, shape)
}

// filter replaces the result's data by the outputs of a jq program.
func (r *Result) filter(ctx context.Context, program string) error {
	input, err := r.value()
	if err != nil {
		return err
	}
	outputs, err := jq.Run(ctx, program, input)
	if err != nil {
		return fmt.Errorf("jq: %w", err)
	}
	r.Outputs = append([]json.RawMessage{}, outputs...)
	if len(outputs) == 1 {
		r.Data = outputs[0]
	} else {
		r.Data, _ = textutil.JSON(r.Outputs) // each is JSON
	}
	r.Prose, r.Image, r.Next, r.Total = "", nil, nil, nil
	r.Show.Computed = !keepsFields(firstObject(input), firstObject(r.Data))
	if r.Partial != "" {
		r.Show.Partial = true
		r.Notices = slices.Insert(r.Notices, 0, "PARTIAL, not a figure for the whole: "+r.Partial+".")
	}
	return nil
}

func firstObject(data []byte) gjson.Result {
	if value := gjson.ParseBytes(data); !value.IsArray() {
		return value
	}
	return gjson.GetBytes(data, "0")
}

// keepsFields reports whether a program passed GitLab's objects on as they were, so that the action's view suits them.
func keepsFields(before, after gjson.Result) bool {
	if !before.IsObject() || !after.IsObject() {
		return false
	}
	had, has := before.Map(), after.Map()
	for name := range has {
		if _, known := had[name]; !known {
			return false
		}
	}
	return len(has) == len(had)
}

// value returns the result as one JSON value, reading its file if it has one: a JSON file is data, other text a string.
func (r *Result) value() (json.RawMessage, error) {
	switch {
	case r.File == nil && len(r.Data) > 0:
		return r.Data, nil
	case r.File == nil && r.Prose == "":
		return json.RawMessage("null"), nil
	case r.File == nil:
		return textutil.JSON(r.Prose)
	}
	file, query := r.File, r.log
	defer file.Close()
	r.File, r.log = nil, nil
	if query != nil {
		text, whole, err := render.LogText(file, *query)
		if !whole {
			r.Partial = "only part of the log was read"
		}
		r.Data, _ = textutil.JSON(text) // text always encodes
		return r.Data, err
	}
	content, err := io.ReadAll(io.LimitReader(file, maxFileAsData+1))
	switch text := strings.TrimPrefix(string(content), "\uFEFF"); {
	case err != nil:
		return nil, fmt.Errorf("reading the file: %w", err)
	case len(content) > maxFileAsData:
		return nil, fmt.Errorf("the file is larger than %d MiB: download it with save_to", maxFileAsData>>20)
	case !utf8.Valid(content) || strings.Contains(text, "\x00"):
		r.Data, err = textutil.JSON(Params{"content_type": r.ContentType, "size": len(content)})
		r.Notices = append(r.Notices, "The file is binary, so only its size is given.")
	case json.Valid([]byte(text)) && gjson.Parse(text).Type == gjson.JSON:
		r.Data = json.RawMessage(text)
	default:
		r.Data, err = textutil.JSON(string(content))
	}
	return r.Data, err
}
