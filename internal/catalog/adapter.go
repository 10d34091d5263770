package catalog

import (
	"fmt"
	"slices"
)

// MergeRequestIID is the parameter that names a merge request, by its number or its source branch.
const MergeRequestIID = "merge_request_iid"

// NameLookup says how an id is found from its object's name.
type NameLookup struct {
	List   string  // the id of the read that lists such objects in the call's project or group
	Filter string  // its parameter that takes the name
	Field  string  // the field of a row that holds the name
	With   []Value // further parameters of that read
}

// Adapter names a way in which GitLab would take a parameter's value for another object, or for none.
type Adapter string

// The adapters.
const (
	// AdaptLabel is a label's name, which GitLab tries as an id first and also finds in parent groups.
	AdaptLabel Adapter = "label"
	// AdaptWholeSHA is a commit that GitLab compares as text, so that a short sha matches nothing.
	AdaptWholeSHA Adapter = "whole_sha"
	// AdaptDeletedPath is a project or group that GitLab renamed when it was deleted.
	AdaptDeletedPath Adapter = "deleted_path"
	// AdaptNewMembers holds users to invite. GitLab would change the role of those who are members already.
	AdaptNewMembers Adapter = "new_members"
	// AdaptChildPath is the last part of a group's path, whose parent goes in parent_id.
	AdaptChildPath Adapter = "child_path"
	// AdaptListedEscaped is a name that GitLab's lists show escaped, and that cannot hold a percent sign.
	AdaptListedEscaped Adapter = "listed_escaped"
	// AdaptExtension travels after a dot at the end of the path.
	AdaptExtension Adapter = "extension"
)

// UnmarshalText reads an adapter's name.
func (a *Adapter) UnmarshalText(text []byte) error {
	return oneOf(a, text, "adapter",
		AdaptLabel, AdaptWholeSHA, AdaptDeletedPath, AdaptNewMembers, AdaptChildPath, AdaptListedEscaped,
		AdaptExtension)
}

// ListForm says how a text parameter carries a list. The zero value takes none.
type ListForm string

// The forms of a list.
const (
	ListCommas ListForm = "commas"
	ListSpaces ListForm = "spaces"
	ListJSON   ListForm = "json" // as the array that it is
)

// UnmarshalText reads a form's name.
func (l *ListForm) UnmarshalText(text []byte) error {
	return oneOf(l, text, "list form", ListCommas, ListSpaces, ListJSON)
}

// Format marks text that is a day or a moment.
const (
	FormatDate     = "date"
	FormatDateTime = "date-time"
)

func oneOf[T ~string](target *T, text []byte, kind string, allowed ...T) error {
	if *target = T(text); !slices.Contains(allowed, *target) {
		return fmt.Errorf("unknown %s %q: use one of %v", kind, text, allowed)
	}
	return nil
}
