package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gitlab-mcp/internal/textutil"
)

const (
	maxNoticeBytes = 3000
	maxParamBytes  = 1500
	// footerRoom holds the continuation's parameters and our words around them.
	footerRoom = maxParamBytes + 900
)

// maxUncut is the bound that is left when the usual one is lifted.
const maxUncut = 1 << 30

func (o *Options) limit() int {
	if o.Uncut {
		return maxUncut
	}
	return MaxChars
}

// room returns how many bytes of data a result may hold.
func (o *Options) room() int { return o.limit() - footerRoom - len(marshal(o.notices())) }

// notices returns the notices, each on one line, within their share of the result.
func (o *Options) notices() []string {
	var notices []string
	room := maxNoticeBytes
	for _, notice := range o.Notices {
		if room <= 0 {
			return append(notices, "Further notices are left out.")
		}
		notice = textutil.Clip(escape(notice, ""), room)
		notices = append(notices, notice)
		room -= len(notice) + len(`"",`)
	}
	return notices
}

// frame puts the notices before a text result's body, and the footer after it.
func (o *Options) frame(body, footer string) string {
	var out strings.Builder
	for _, notice := range o.notices() {
		out.WriteString("[" + notice + "]\n")
	}
	out.WriteString(body)
	footer = strings.TrimSpace(footer)
	if footer == "" {
		return strings.TrimSuffix(out.String(), "\n")
	}
	if body != "" && !strings.HasSuffix(body, "\n") {
		out.WriteByte('\n')
	}
	return out.String() + "[" + footer + "]"
}

// rest says how to get what follows a cut.
func (o *Options) rest(offset int) string {
	if o.isWrite() {
		return o.readBack()
	}
	return callAgain("Continue", o.Resume(offset))
}

func (o *Options) readBack() string {
	if o.ReadBack == "" {
		return "The call succeeded: do not repeat it. Read the object to see the rest."
	}
	return "The call succeeded: do not repeat it. Read the rest with " + textutil.Clip(escape(o.ReadBack, ""), maxParamBytes/2)
}

// nextPage says how to get the page after the data, if there is one.
func (o *Options) nextPage() string {
	if o.Next == nil {
		return ""
	}
	return callAgain("More exist. Continue", o.Next)
}

func callAgain(verb string, params Params) string {
	text, whole := printParams(params)
	if !whole {
		return verb + " with the same long parameters and " + text
	}
	return verb + " with " + text
}

// printParams leaves out the longest values if all would crowd out the result, and reports whether it kept all.
func printParams(params Params) (text string, whole bool) {
	text = marshal(params)
	if len(text) <= maxParamBytes {
		return text, true
	}
	size := func(name string) int { return len(name) + len(marshal(params[name])) }
	kept := maps.Clone(params)
	for _, name := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(params))),
		func(a, b string) int { return size(b) - size(a) }) {
		delete(kept, name)
		text = marshal(kept)
		if len(text) <= maxParamBytes {
			break
		}
	}
	return text, false
}

// envelope returns a JSON result. continues is the path of the value that an earlier piece began, or empty.
func (o *Options) envelope(data, continues string, next Params) string {
	nextText, whole := printParams(next)
	total := "null"
	if o.Total != nil {
		total = strconv.Itoa(*o.Total)
	}
	out := `{"data":` + data + `,"next":` + nextText + `,"total":` + total
	if o.Partial {
		out += `,"partial":true`
	}
	if continues != "" {
		out += `,"continues":` + continues
	}
	notices := o.notices()
	if !whole {
		notices = append(notices, "next leaves out the longest parameters: send them again unchanged.")
	}
	if len(notices) > 0 {
		out += `,"notices":` + marshal(notices)
	}
	return out + "}"
}

// cutEnvelope returns a JSON result whose data goes on at offset.
func (o *Options) cutEnvelope(data, continues string, offset int) string {
	if o.isWrite() {
		o.notify("Cut. " + o.readBack())
		return o.envelope(data, continues, nil)
	}
	return o.envelope(data, continues, o.Resume(offset))
}

// position is a place in a list. As an offset it is item + within*itemStride, so that an item too long for one result
// can be continued by the same option that skips items.
type position struct{ item, within int }

const itemStride = 1_000_000

// ItemsOf returns how many whole items a list's offset skips.
func ItemsOf(offset int) int { return offset % itemStride }

func positionAt(offset int) position {
	return position{item: ItemsOf(offset), within: offset / itemStride}
}

func (p position) offset() int { return p.item + p.within*itemStride }
