package gitlabtest

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"
)

const done = "done"

type todo struct {
	ID         int       `json:"id"`
	Project    *Project  `json:"project"`
	Author     *User     `json:"author"`
	Action     string    `json:"action_name"`
	TargetType string    `json:"target_type"`
	Target     *Issuable `json:"-"`
	TargetURL  string    `json:"target_url"`
	Body       string    `json:"body"`
	State      string    `json:"state"`
	CreatedAt  time.Time `json:"created_at"`

	user *User
}

// AddTodo gives a user a to-do from author, with an action such as "assigned".
func (it *Issuable) AddTodo(user, author *User, action string) {
	defer it.project.server.lock()()
	it.addTodo(user, author, action)
}

func (it *Issuable) addTodo(user, author *User, action string) *todo {
	s := it.project.server
	t := &todo{
		user: user, ID: s.nextID(), Project: it.project, Author: author, Action: action, TargetType: it.typeName(),
		Target: it, TargetURL: it.WebURL, Body: it.Title, State: pending, CreatedAt: s.now(),
	}
	s.todos = append(s.todos, t)
	return t
}

func (c *call) todos() []*todo {
	return filter(reversed(c.server.todos), func(t *todo) bool { return t.user == c.user })
}

func (c *call) viewTodo(t *todo) any {
	var target json.RawMessage
	if mr := t.Target.mr; mr != nil {
		target = c.server.asEntity("merge_request_todo", c.viewMergeRequest(mr))
	} else {
		target = c.server.asEntity("issue_detail", t.Target.issue)
	}
	return struct {
		*todo
		Target json.RawMessage `json:"target"`
	}{t, target}
}

func todoRoutes() []route {
	return []route{
		on("GET /todos", SignedIn, func(c *call) reply {
			state := cmp.Or(c.oneOf("state", pending, done), pending)
			return page(c, convert(filter(c.todos(), func(t *todo) bool {
				return t.State == state && c.allows("action", t.Action) && c.allows("type", t.TargetType) &&
					c.allows("project_id", strconv.Itoa(t.Project.ID))
			}), c.viewTodo))
		}),
		on("POST /todos/mark_as_done", SignedIn, func(c *call) reply {
			for _, t := range c.todos() {
				t.State = done
			}
			return noContent()
		}),
		on("POST /todos/:todo_id/mark_as_done", SignedIn, func(c *call) reply {
			id := c.pathInt("todo_id")
			t := need("", c.todos(), func(t *todo) bool { return t.ID == id })
			t.State = done
			return created(c.viewTodo(t))
		}),
		on("POST"+oneIssue+"/todo", SignedIn, createTodo),
		on("POST"+oneMergeRequest+"/todo", SignedIn, createTodo),
	}
}

func createTodo(c *call) reply {
	it := c.issuable()
	if find(c.todos(), func(t *todo) bool { return t.Target == it && t.State == pending && t.Action == "marked" }) != nil {
		return notModified()
	}
	return created(c.viewTodo(it.addTodo(c.user, c.user, "marked")))
}
