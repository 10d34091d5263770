package engine

import (
	"context"
	"encoding/json"
	"io"
	"slices"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/render"
	"gitlab-mcp/internal/render/joblog"
	"gitlab-mcp/internal/textutil"
)

// Result is the outcome of a call, as masked data. Text is its last form, which [Render] makes.
type Result struct {
	Action *catalog.Action
	// Data is JSON, whole: neither select nor the bound on a result's size has been applied. It may be empty.
	Data json.RawMessage
	// File holds a file or a log, in place of Data.
	File        io.ReadCloser
	ContentType string
	// Prose is a handler's own text for Data.
	Prose   string
	Image   *render.Image
	Notices []string
	// Next holds the whole parameters of the call that continues a read, and is nil at the end.
	Next  Params
	Total *int
	// Partial says what the data lacks of what was to be read whole, and is otherwise empty.
	Partial string
	// Unwritten counts the targets of a write that failed, are uncertain or were not started.
	Unwritten int
	// Outputs holds each output of a jq program, and is nil without one. Data is the only one, or a list of them.
	Outputs []json.RawMessage
	// Previewed says that nothing was sent, and that Data describes the request.
	Previewed bool
	// Show says how Render lays the result out.
	Show render.Options

	log   *joblog.Query // set if File is a job's log
	run   *run
	leave func() // frees its share of the memory for replies
}

// Close releases the result's file, and its share of the memory for replies.
func (r *Result) Close() {
	if r.File != nil {
		_ = r.File.Close()
	}
	if r.leave != nil {
		r.leave()
	}
}

// IsDownload reports whether File is a whole file that the call asked for as it is.
func (r *Result) IsDownload() bool {
	return r.File != nil && (r.Action.Reply == catalog.ReplyFile || r.Action.Kind == catalog.KindGo) && !r.Show.JSON && r.Show.Offset == 0
}

// Render turns what [Engine.Call] returned into bounded text, and closes the result.
func Render(r *Result, failed error) (output render.Output, err error) {
	if failed != nil {
		return output, failed
	}
	defer r.Close()
	if r.run != nil {
		defer r.run.finish(&err)
	}
	options := r.Show
	options.Checked = r.Outputs == nil // only a jq program can nest what was read any deeper
	options.Notices, options.Next, options.Total = r.Notices, r.Next, r.Total
	switch {
	case r.log != nil:
		output, err = render.Log(r.File, *r.log, options)
	case r.File != nil:
		output, err = render.File(r.File, r.ContentType, options)
	case r.Prose == "" || r.Data != nil && (options.JSON || len(options.Select) > 0):
		output, err = render.Data(r.Data, options)
	default:
		output, err = render.Prose(r.Prose, options)
	}
	output.Text = r.screened(output.Text)
	if r.Image != nil {
		output.Image = r.Image
	}
	return output, err
}

func (r *run) newResult(notices ...string) *Result {
	r.mu.Lock()
	defer r.mu.Unlock()
	return &Result{
		Action: r.own.Action, Notices: slices.Concat(r.findings, r.own.Notices, r.notices, notices),
		Show: render.Options{JSON: r.own.Args.Options.JSON()}, run: r,
	}
}

// result gathers the answer to the run's own plan.
func (r *run) result(ctx context.Context, plan *Plan, a *answer) (*Result, error) {
	result, values := r.newResult(a.Notices...), plan.args.Values
	result.Notices = slices.Concat(a.findings, result.Notices)
	if path, _ := values[catalog.SaveTo].(string); path != "" && a.Stream != nil && plan.request != nil {
		defer a.close()
		return result, r.save(path, a.Stream, result)
	}
	result.Data, result.File, result.ContentType = a.Data, a.Stream, a.ContentType
	result.Prose, result.Image, result.Total = a.prose, a.image, a.Total
	result.Show.View, result.Show.Select = plan.action.View, plan.args.Options.Select
	if a.Stream != nil && plan.action.Reply == catalog.ReplyLog && plan.request != nil {
		search, _ := values[catalog.LogSearch].(string)
		result.log = &joblog.Query{
			Search: search, TailLines: intValue(values[catalog.LogTailLines]), ContextLines: intValue(values[catalog.LogContextLines]),
			RevealSecrets: r.engine.setup.Rules.RevealSecrets,
			Slice:         intValue(values[catalog.LogByteOffset]) > 0 || values[catalog.LogByteLimit] != nil,
		}
	}
	if plan.writes() {
		result.Show.ReadBack, result.Show.Changed = r.engine.readBack(plan, a.Data), plan.changed()
		result.Show.Sent = plan.texts()
		return result, nil
	}
	result.Show.Asked = plan.switches()
	if a.Next != nil {
		result.Next = r.engine.continuation(plan, a.Next)
	}
	options, pages := plan.args.Options, a.Pages
	result.Show.Offset = options.Offset
	result.Show.Resume = func(offset int) Params { return r.engine.continuation(plan, pages.At(offset)) }
	if r.own.Whole {
		result.Partial, pages = a.Partial, nil // an offset counts in what jq gives
		if a.Partial == "" && (a.Next != nil || a.incomplete) {
			result.Partial = "this is one part of " + plan.action.ID + "'s answer"
		}
	}
	if pages != nil {
		result.Show.Offset -= render.ItemsOf(options.Offset) // those were skipped while reading
	}
	if options.JQ != "" {
		return result, result.filter(ctx, options.JQ)
	}
	if result.File != nil && result.log == nil && len(options.Select) > 0 { // a JSON file has fields to select
		_, err := result.value()
		return result, err
	}
	return result, nil
}

func intValue(value any) int {
	number, _ := value.(json.Number)
	n, _ := number.Int64()
	return int(n)
}

// save downloads a file, and makes the result say so.
func (r *run) save(path string, file io.Reader, result *Result) error {
	files, err := r.localFiles()
	if err != nil {
		return err
	}
	written, err := files.Create(path, file)
	if err == nil {
		result.Data, err = textutil.JSON(Params{"saved_to": path, "bytes": written})
	}
	return err
}
