package render

import "github.com/tidwall/gjson"

func isDiff(all []field) bool {
	return indexOf(all, "diff") >= 0 && (indexOf(all, "new_path") >= 0 || indexOf(all, "old_path") >= 0)
}

// diffFields returns a changed file's path, what is unusual about it, and its patch.
func (l *layout) diffFields(all []field) []field {
	same := func(a, b string) bool { return valueOf(all, a).Str == valueOf(all, b).Str }
	modeChanged := !same("a_mode", "b_mode") && !valueOf(all, "new_file").Bool() && !valueOf(all, "deleted_file").Bool()
	var fields []field
	for _, f := range all {
		dull := isEmpty(f.value) || f.value.Type == gjson.False || f.name == "old_path" && same("old_path", "new_path") ||
			(f.name == "a_mode" || f.name == "b_mode") && !modeChanged
		if f.name != "diff" && (l.whole || !dull) {
			fields = append(fields, f)
		}
	}
	fields = l.flatten(fields, true, 1)
	patch := valueOf(all, "diff")
	if !isEmpty(patch) {
		return append(fields, field{name: "diff", value: patch, exact: true, fenced: patch.Type == gjson.String})
	}
	why := "none sent: the content is unchanged, empty or binary, or past GitLab's diff limits"
	if valueOf(all, "too_large").Bool() || valueOf(all, "collapsed").Bool() {
		why = "withheld by GitLab for its size; read the file at both commits instead"
	}
	return append(fields, field{name: "diff", value: gjson.Result{Type: gjson.String, Str: "(" + why + ")"}, exact: true})
}
