package compose

import (
	"cmp"
	"strconv"
)

// User is someone that an answer names.
type User struct {
	Username string `json:"username"`
}

// Item is an issue or a merge request as a list shows it.
type Item struct {
	ProjectID  int64  `json:"project_id"`
	IID        int64  `json:"iid"`
	Title      string `json:"title"`
	State      string `json:"state"`
	Author     User   `json:"author"`
	UpdatedAt  string `json:"updated_at"`
	WebURL     string `json:"web_url"`
	References struct {
		Full string `json:"full"`
	} `json:"references"`
}

// Reference names the item with its project, as in group/project#12.
func (i *Item) Reference() string {
	return cmp.Or(i.References.Full, i.WebURL, strconv.FormatInt(i.IID, 10))
}
