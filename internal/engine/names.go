package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"gitlab-mcp/generated/vocab"
	"gitlab-mcp/internal/catalog"
	"gitlab-mcp/internal/engine/bind"
	"gitlab-mcp/internal/textutil"
)

// namingLimit bounds the reads that make a question readable. What is not read by then is shown by its id.
const namingLimit = 8 * time.Second

const notNamed = "could not be looked up"

// namer finds out what a person would call the things that plans name by number. It makes each read once.
type namer struct {
	*run
	reads sync.Map // of func() gjson.Result, by call
}

// nameAll returns for each plan a note on its parameters, by parameter name.
func (r *run) nameAll(ctx context.Context, plans []*Plan) []map[string]string {
	ctx, cancel := context.WithTimeout(ctx, namingLimit)
	defer cancel()
	n, notes := &namer{run: r}, make([]map[string]string, len(plans))
	var group errgroup.Group
	group.SetLimit(readsAtOnce)
	for i, plan := range plans {
		group.Go(func() error {
			notes[i] = n.name(ctx, plan)
			return nil
		})
	}
	_ = group.Wait() // a failed read is a note
	return notes
}

func (n *namer) name(ctx context.Context, plan *Plan) map[string]string {
	notes := map[string]string{}
	for name, value := range plan.args.Values {
		param := plan.action.Param(name)
		if param == nil {
			continue
		}
		var note string
		switch {
		case param.Role == catalog.RoleAccessLevel:
			note = roleName(value)
		case param.Role.TakesNames():
			note = n.nameIDs(ctx, param.Role, value)
		default:
			if read := n.readOf(plan, name); read != nil {
				note = n.read(ctx, read.ID, plan.identifiers(read), value)
			}
		}
		if note != "" {
			notes[name] = note
		}
	}
	return notes
}

func roleName(value any) string {
	level, _ := bind.Text(value)
	return vocab.Words.RoleName(level)
}

// nameIDs names the users, projects or groups that a value gives by number.
func (n *namer) nameIDs(ctx context.Context, role catalog.Role, value any) string {
	encoded, _ := textutil.JSON(value) // it was decoded from JSON
	var names []string
	for _, id := range strings.FieldsFunc(string(encoded), func(r rune) bool { return strings.ContainsRune(`[]", `, r) }) {
		if !textutil.OnlyDigits(id) || id == "0" {
			continue
		}
		var (
			path string
			err  error
		)
		switch role {
		case catalog.RoleProject:
			_, path, err = n.connection.Project(ctx, id)
		case catalog.RoleNamespace:
			path, err = n.connection.Namespace(ctx, id)
		default:
			names = append(names, n.read(ctx, "user.get", Params{"user_id": id}, id))
			continue
		}
		if err != nil {
			names = append(names, notNamed)
		} else {
			names = append(names, clipped(path))
		}
	}
	return strings.Join(names, "; ")
}

// readOf returns the read that shows the object which a parameter identifies, or nil: the GET of the path up to the
// parameter, or else the domain's get, or else the list that holds the object.
func (n *namer) readOf(plan *Plan, param string) *catalog.Action {
	get := n.engine.catalog.Find(plan.action.Domain() + ".get")
	if get != nil && !slices.Contains(get.RequiredNames(), param) {
		get = nil
	}
	if plan.route == nil {
		return get
	}
	parent, _, found := strings.Cut(plan.route.Path, "/{"+param+"}")
	if !found {
		return nil
	}
	if !strings.HasSuffix(param, "id") { // it is a name already
		return n.readAt(parent+"/{"+param+"}", "")
	}
	return cmp.Or(n.readAt(parent+"/{"+param+"}", ""), get, n.readAt(parent, catalog.ReplyList))
}

func (n *namer) readAt(path string, reply catalog.Reply) *catalog.Action {
	reads := func(r catalog.Route) bool { return r.Method == http.MethodGet && r.Path == path }
	for action := range n.engine.catalog.Actions() {
		if action.Kind == catalog.KindREST && action.Reply == reply && slices.ContainsFunc(action.Routes, reads) {
			return action
		}
	}
	return nil
}

// read returns the fields by which a person knows the object that a read gives. Of a list, it is the one with the id.
func (n *namer) read(ctx context.Context, action string, params Params, id any) string {
	once, _ := n.reads.LoadOrStore(action+label(params), sync.OnceValue(func() gjson.Result {
		var data json.RawMessage
		if read := n.engine.catalog.Find(action); read != nil && read.Reply == catalog.ReplyList {
			_, _ = (&Call{n.run}).All(ctx, action, params, &data) // a failure leaves it empty
		} else {
			_ = (&Call{n.run}).Do(ctx, action, params, &data)
		}
		return gjson.ParseBytes(data)
	}))
	objects := once.(func() gjson.Result)() //nolint:forcetypeassert // nothing else is stored
	for _, object := range objects.Array() {
		if objects.IsArray() && object.Get("id").String() != fmt.Sprint(id) {
			continue
		}
		var pairs []string
		for _, field := range vocab.Words.NamingFields {
			if value := object.Get(field).Str; value != "" && !strings.Contains(label(params), clipped(value)) {
				pairs = append(pairs, field+" "+clipped(value))
			}
		}
		return strings.Join(pairs, ", ")
	}
	return notNamed
}
