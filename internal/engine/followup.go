package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/backend"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
)

// continuation returns the complete parameters of the plan's call with some changed, ready to be sent again.
func (e *Engine) continuation(plan *Plan, changes Params) Params {
	params, options := e.redactor.Values(plan.action, plan.args.Values), plan.args.Options
	for name := range plan.args.Paging {
		params[name] = backend.PagingValue(plan.args.Paging.Get(name))
	}
	keep := func(name string, value any, set bool) {
		if set {
			params[name] = value
		}
	}
	keep(catalog.ProjectID, catalog.Everywhere, plan.everywhere)
	keep(catalog.OptionSelect, options.Select, len(options.Select) > 0)
	keep(catalog.OptionOutput, options.Output, options.JSON())
	keep(catalog.OptionMaxItems, options.MaxItems, options.MaxItems > 0)
	keep(catalog.OptionJQ, options.JQ, options.JQ != "")
	keep(catalog.OptionExtra, options.Extra, len(options.Extra) > 0)
	keep(catalog.OptionInstance, plan.instance.Name, len(e.setup.Instances) > 1)
	maps.Copy(params, changes)
	if params[catalog.OptionOffset] == 0 {
		delete(params, catalog.OptionOffset)
	}
	return params
}

// changed names the parameters that a write sets, in order.
func (p *Plan) changed() []string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(p.args.Values)), func(name string) bool {
		return p.route != nil && p.route.Scoped(name)
	})
	for name := range p.check.Edited() { // a notice shows the edits, in place of the text
		names[slices.Index(names, name)] = catalog.Edits
	}
	return names
}

// switches names the parameters that are true, in order.
func (p *Plan) switches() []string {
	return slices.DeleteFunc(p.changed(), func(name string) bool { return p.args.Values[name] != true })
}

// texts returns the values that are text.
func (p *Plan) texts() (texts []string) {
	for _, value := range p.args.Values {
		if text, ok := value.(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

// readBack returns the read call that shows what a write did, taking a new object's id from its reply. Where that id
// is unknown, the list of such objects is named instead.
func (e *Engine) readBack(plan *Plan, reply []byte) string {
	read := e.catalog.Find(plan.action.ReadBack)
	if read == nil {
		return ""
	}
	params := plan.identifiers(read)
	for _, name := range read.RequiredNames() {
		for _, field := range []string{name, name[strings.LastIndexByte(name, '_')+1:]} {
			if value := gjson.GetBytes(reply, field); params[name] == nil && value.Type != gjson.Null {
				params[name] = json.RawMessage(value.Raw)
			}
		}
	}
	if _, err := bind.Route(read, params); err != nil && plan.route != nil {
		if list := e.catalog.ReadAt(plan.route.Path); list != nil {
			read, params = list, plan.identifiers(list)
		}
	}
	if len(e.setup.Instances) > 1 {
		params[catalog.OptionInstance] = plan.instance.Name
	}
	encoded, _ := textutil.JSON(params) // decoded from JSON
	return fmt.Sprintf("%s %s", read.ID, encoded)
}
