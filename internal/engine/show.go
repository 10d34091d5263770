package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/render/joblog"
	"gitlab-mcp/internal/textutil"
)

// show renders the reply to the client's own call.
func (s *Session) show(j *job, r *reply) (render.Output, error) {
	options := s.renderOptions(j, r)
	if j.action.Workflow {
		return showAnswer(r, options)
	}
	if path, _ := j.args.Values[catalog.SaveTo].(string); path != "" && r.stream != nil {
		return s.save(path, r, options)
	}
	switch {
	case r.stream == nil:
		return render.Data(r.data, options)
	case j.action.Reply != catalog.ReplyLog:
		return render.File(r.stream, r.contentType, options)
	}
	search, _ := j.args.Values[catalog.LogSearch].(string)
	return render.Log(r.stream, joblog.Query{
		Search:       search,
		TailLines:    intValue(j.args.Values[catalog.LogTailLines]),
		ContextLines: intValue(j.args.Values[catalog.LogContextLines]),
	}, options)
}

func intValue(value any) int {
	number, _ := value.(json.Number)
	n, _ := number.Int64()
	return int(n)
}

func showAnswer(r *reply, options render.Options) (output render.Output, err error) {
	switch {
	case r.stream != nil:
		output, err = render.File(r.stream, r.contentType, options)
	case r.prose == "" || r.data != nil && (options.JSON || len(options.Select) > 0):
		output, err = render.Data(r.data, options)
	default:
		output, err = render.Prose(r.prose, options)
	}
	if r.image != nil {
		output.Image = r.image
	}
	return output, err
}

func (s *Session) save(path string, r *reply, options render.Options) (render.Output, error) {
	files, err := s.localFiles()
	if err != nil {
		return render.Output{}, err
	}
	written, err := files.Create(path, r.stream)
	if err != nil {
		return render.Output{}, err
	}
	saved, err := textutil.JSON(Params{"saved_to": path, "bytes": written})
	if err != nil {
		return render.Output{}, err
	}
	return render.Data(saved, render.Options{JSON: options.JSON, Notices: options.Notices})
}

func (s *Session) renderOptions(j *job, r *reply) render.Options {
	given := j.args.Options
	options := render.Options{
		View: j.action.View, Select: given.Select, JSON: given.JSON(), Total: r.total,
		Notices: slices.Concat(s.notices, r.notices),
	}
	if j.verdict.Effect != catalog.Read {
		options.ReadBack = s.readBack(j, r.data)
		for name := range j.args.Values {
			if j.route == nil || !j.route.Scoped(name) {
				options.Changed = append(options.Changed, name)
			}
		}
		slices.Sort(options.Changed)
		return options
	}
	if r.next != nil {
		options.Next = s.continuation(j, r.next)
	}
	options.Offset = given.Offset
	if r.pages != nil {
		options.Offset -= given.Offset % render.ItemStride // those items were skipped while reading
	}
	options.Resume = func(offset int) Params {
		holder := page{}
		for _, candidate := range r.pages {
			if candidate.first <= offset%render.ItemStride {
				holder = candidate
			}
		}
		return s.continuation(j, holder.at(offset))
	}
	return options
}

// continuation returns the complete parameters of the job's call with some changed, ready to be sent again.
func (s *Session) continuation(j *job, changes Params) Params {
	params, options := s.engine.redactor.Values(j.action, j.args.Values), j.args.Options
	for name := range j.args.Paging {
		params[name] = pagingValue(j.args.Paging.Get(name))
	}
	keep := func(name string, value any, set bool) {
		if set {
			params[name] = value
		}
	}
	keep(catalog.ProjectID, catalog.Everywhere, j.everywhere)
	keep(catalog.OptionSelect, options.Select, len(options.Select) > 0)
	keep(catalog.OptionOutput, options.Output, options.JSON())
	keep(catalog.OptionMaxItems, options.MaxItems, options.MaxItems > 0)
	keep(catalog.OptionExtra, options.Extra, len(options.Extra) > 0)
	keep(catalog.OptionInstance, s.instance.Name, len(s.engine.instances) > 1)
	maps.Copy(params, changes)
	if params[catalog.OptionOffset] == 0 {
		delete(params, catalog.OptionOffset)
	}
	return params
}

// readBack returns the read call that shows what a write did, taking a new object's id from its reply. Where that id
// is unknown, the list of such objects is named instead.
func (s *Session) readBack(j *job, data []byte) string {
	read := s.engine.catalog.Find(j.action.ReadBack)
	if read == nil {
		return ""
	}
	params := s.identifiers(j, read.ID)
	for _, name := range read.RequiredNames() {
		if params[name] != nil {
			continue
		}
		for _, field := range []string{name, name[strings.LastIndexByte(name, '_')+1:]} {
			if value := gjson.GetBytes(data, field); params[name] == nil && value.Type != gjson.Null {
				params[name] = json.RawMessage(value.Raw)
			}
		}
	}
	if _, err := bind.Route(read, params); err != nil && j.route != nil {
		if list := s.listAt(j.route.Path); list != nil {
			read, params = list, s.identifiers(j, list.ID)
		}
	}
	if len(s.engine.instances) > 1 {
		params[catalog.OptionInstance] = s.instance.Name
	}
	encoded, _ := textutil.JSON(params) // decoded from JSON
	return fmt.Sprintf("%s %s", read.ID, encoded)
}

func (s *Session) listAt(path string) *catalog.Action {
	for action := range s.engine.catalog.Actions() {
		reads := func(r catalog.Route) bool { return r.Method == http.MethodGet && r.Path == path && r.Fixed == nil }
		if !action.Workflow && slices.ContainsFunc(action.Routes, reads) {
			return action
		}
	}
	return nil
}
