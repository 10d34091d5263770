package check

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/engine/redact"
	"gitlab-mcp/internal/local/journal"
	"gitlab-mcp/internal/textutil"
)

// maxInline is the longest text whose change is shown as before → after.
const maxInline = 100

// Trace is what a write that succeeded did to one object.
type Trace struct {
	Changes []string // each as "name: before → after"
	// Unchanged says that an update found each value that it set already there.
	Unchanged bool
	// Shrank names a long text that was replaced by a much shorter one.
	Shrank  string
	Inverse *journal.Inverse
	// Made holds the values that name an object which the write made.
	Made bind.Values
	// Unkept says that a value which it replaced cannot be restored, and why.
	Unkept []string
	// NoInverse says why there is none.
	NoInverse string
}

// Remember reads the object as it is, if the write's inverse will need that. A failure costs only the inverse.
func (w *Write) Remember(ctx context.Context) {
	if undo := checksOf(w.Action).Undo; undo != nil && undo.NeedsBefore() {
		w.facts.fact(ctx, catalog.FactBefore)
	}
}

// Traces returns a trace for each object in the masked reply of a write that was remembered. It makes no request.
func (w *Write) Traces(ctx context.Context, reply json.RawMessage) (traces []Trace) {
	replies := []gjson.Result{gjson.ParseBytes(reply)}
	if replies[0].IsArray() && len(checksOf(w.Action).OneByOne) > 0 {
		replies = replies[0].Array()
	}
	for _, one := range replies {
		w.facts.known[catalog.FactReply] = fact{data: json.RawMessage(one.Raw)}
		traces = append(traces, w.trace(ctx, json.RawMessage(one.Raw)))
	}
	return traces
}

func (w *Write) trace(ctx context.Context, reply json.RawMessage) Trace {
	undo := checksOf(w.Action).Undo
	if undo == nil {
		return Trace{NoInverse: w.Action.ID + " has no inverse"}
	}
	before, by := w.facts.known[catalog.FactBefore], w.Catalog.Find(undo.Action)
	if undo.NeedsBefore() && (before.err != nil || len(before.data) == 0) {
		return Trace{NoInverse: "what it replaced could not be read"}
	}
	params, err := w.facts.params(ctx, by, undo.Params, true)
	if err != nil {
		return Trace{NoInverse: "GitLab's reply does not name the object"}
	}
	trace := Trace{Inverse: &journal.Inverse{Action: by.ID, Params: params}}
	for _, lost := range undo.Lost {
		if holds, _ := w.facts.hold(ctx, lost.When); holds {
			trace.Inverse.Lost = append(trace.Inverse.Lost, lost.Text)
		}
	}
	if w.commands != nil {
		trace.Inverse.Lost = append(trace.Inverse.Lost, "What its quick actions did is not undone.")
	}
	if undo.Restores || undo.Watch != nil {
		trace.Inverse.Read = w.Action.ReadBack
		if read := w.Catalog.Find(w.Action.ReadBack); read == nil || read.Reply == catalog.ReplyList {
			trace.Inverse.Read = by.ReadBack
		}
	}
	for _, path := range undo.Watch {
		trace.Inverse.Watch = append(trace.Inverse.Watch, journal.Value{Name: path, After: FieldFingerprint(reply, path)})
	}
	if undo.Restores {
		w.traceUpdate(&trace, by, before.data, reply)
	}
	switch {
	case trace.Inverse != nil && holdsSecret(encode(params)):
		trace.Inverse, trace.NoInverse = nil, "its inverse would hold a secret, which the journal does not keep"
	case !undo.NeedsBefore():
		trace.Made = maps.Clone(params)
		maps.DeleteFunc(trace.Made, func(name string, _ any) bool { return !slices.Contains(by.RequiredNames(), name) })
	}
	return trace
}

// traceUpdate compares the object before and after, in each field that the write set.
func (w *Write) traceUpdate(trace *Trace, by *catalog.Action, before, after json.RawMessage) {
	inverse := trace.Inverse
	route, _ := bind.Route(by, withRequired(by, inverse.Params))
	var seen []string
	compared, masked := false, false
	for _, param := range slices.Sorted(maps.Keys(w.sent)) {
		field := Field(w.Action, w.Route, param)
		if !w.sets(param) || w.byDefault(param) {
			continue
		}
		name := restorer(by, route, field)
		if slices.Contains(seen, name) {
			continue
		}
		was, had := Value(by, route, name, before)
		is, has := Value(by, route, name, after)
		switch {
		case name == "" || !had || !has:
			inverse.Lost = append(inverse.Lost, fmt.Sprintf("GitLab does not show what %s was.", param))
			continue
		case Fingerprint(was) == Fingerprint(is):
			compared, masked = true, masked || holdsSecret(encode(was))
			continue
		}
		seen = append(seen, name)
		w.describeChange(trace, Field(by, route, name), name, before, after)
		if old := encode(was); holdsSecret(old) {
			unkept := fmt.Sprintf("The old %s held a secret, which the journal does not keep.", name)
			inverse.Lost, trace.Unkept, trace.Shrank = append(inverse.Lost, unkept), append(trace.Unkept, unkept), ""
		} else {
			inverse.Restore = append(inverse.Restore, journal.Value{Name: name, Before: json.RawMessage(old), After: Fingerprint(is)})
		}
	}
	for _, param := range by.Params { // a draft stays one when its title changes, unless the call says otherwise
		if param.Role != catalog.RoleDraft {
			continue
		}
		was, _ := Value(by, route, param.Name, before)
		if is, _ := Value(by, route, param.Name, after); was != is {
			inverse.Restore = append(inverse.Restore, journal.Value{Name: param.Name, Before: json.RawMessage(encode(was)), After: Fingerprint(is)})
		}
	}
	if inverse.Restore == nil {
		trace.Unchanged = compared && !masked && inverse.Lost == nil
		trace.Inverse, trace.NoInverse = nil, cmp.Or(strings.TrimSuffix(strings.Join(inverse.Lost, " "), "."), "it changed nothing")
	}
}

// withRequired returns the values with a stand-in for each required one, so that they choose a route.
func withRequired(action *catalog.Action, values bind.Values) bind.Values {
	filled := maps.Clone(values)
	for _, name := range action.RequiredNames() {
		filled[name] = cmp.Or[any](filled[name], "any")
	}
	return filled
}

// restorer returns the parameter of an update that sets the whole of a field, or "": labels for add_labels. Of several,
// one that takes ids wins, and then one that takes a list.
func restorer(update *catalog.Action, route *catalog.Route, changed catalog.Shown) (best string) {
	root, _, _ := strings.Cut(changed.Path, ".")
	bestScore := -1
	for i := range update.Params {
		param := &update.Params[i]
		field := Field(update, route, param.Name)
		own, _, _ := strings.Cut(field.Path, ".")
		if own != root || slices.Contains([]catalog.Comparison{catalog.CompareAdds, catalog.CompareRemoves, catalog.CompareNever}, field.Compare) ||
			route != nil && (route.Field(param.Name) == nil || !route.Field(param.Name).InPayload()) {
			continue
		}
		score := 0
		if strings.HasSuffix(field.Path, ".id") {
			score += 2
		}
		if param.Type == catalog.Array {
			score++
		}
		if score > bestScore {
			best, bestScore = param.Name, score
		}
	}
	return best
}

// describeChange words one field's change, by names where GitLab goes by ids.
func (w *Write) describeChange(trace *Trace, field catalog.Shown, param string, before, after json.RawMessage) {
	if _, edited := w.edited[param]; edited {
		trace.Changes = append(trace.Changes, w.edits...)
		return
	}
	name, path := field.Path, field.Path
	was, is := decode(before), decode(after)
	if owner, byID := strings.CutSuffix(path, ".id"); byID {
		name = owner
		for _, label := range []string{"username", "title", "name"} {
			_, inBefore := at(was, owner+"."+label)
			if _, inAfter := at(is, owner+"."+label); inBefore && inAfter {
				path = owner + "." + label
				break
			}
		}
	}
	was, _ = at(was, path)
	is, _ = at(is, path)
	text := inWords(was) + " → " + inWords(is)
	old, _ := was.(string)
	if now, _ := is.(string); max(len(old), len(now)) > maxInline {
		var shrank bool
		text, shrank = textChange(old, now)
		if shrank {
			trace.Shrank = name
		}
	}
	trace.Changes = append(trace.Changes, name+": "+text)
}

// inWords gives a value without JSON's marks.
func inWords(value any) string {
	list, isList := value.([]any)
	switch text, isText := value.(string); {
	case value == nil || isText && text == "" || isList && len(list) == 0:
		return "none"
	case isText:
		return withoutSecrets(text)
	case isList:
		items := make([]string, len(list))
		for i, item := range list {
			items[i] = inWords(item)
		}
		return textutil.List(items, ", ")
	}
	return show(value)
}

// holdsSecret reports whether JSON has a token, a private key or a masked value in it.
func holdsSecret(text string) bool {
	text = strings.NewReplacer(`\n`, " ", `\r`, " ", `\t`, " ", `\"`, " ").Replace(text)
	return strings.Contains(withoutSecrets(text), redact.Mask)
}

// withoutSecrets masks the tokens in a text, and all of one that has the first or last line of a private key.
func withoutSecrets(text string) string {
	if strings.Contains(text, "PRIVATE KEY-----") || strings.Contains(text, "PRIVATE KEY BLOCK-----") {
		return redact.Mask
	}
	return string(redact.Tokens([]byte(text)))
}

// Fingerprint identifies a value as GitLab keeps it: the order of a list does not count, and empty is as good as null.
func Fingerprint(value any) string {
	text := encode(value)
	if list, isList := value.([]any); isList {
		items := make([]string, len(list))
		for i, item := range list {
			items[i] = encode(item)
		}
		slices.Sort(items)
		text = strings.Join(items, ",")
	}
	if text == "null" || text == `""` {
		text = ""
	}
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// FieldFingerprint is the [Fingerprint] of an object's field.
func FieldFingerprint(object json.RawMessage, path string) string {
	value, _ := at(decode(object), path)
	return Fingerprint(value)
}
