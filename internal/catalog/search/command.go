package search

import (
	"slices"
	"strings"
)

// plainCommand rewords a command line of git, gh or glab. It returns any other text unchanged.
func plainCommand(query string) string {
	fields := strings.Fields(query)
	if len(fields) < 2 {
		return query
	}
	switch strings.ToLower(fields[0]) {
	case "git":
		if plain := plainGit(fields[1], fields[2:]); plain != "" {
			return plain
		}
	case "gh", "glab":
		if len(fields) > 2 { // the noun comes before the verb
			noun := fields[1]
			if noun == "run" {
				noun = "pipeline"
			}
			return fields[2] + " " + noun + " " + strings.Join(fields[3:], " ")
		}
	}
	return query
}

// plainGit rewords the commands whose arguments, rather than their verb, say what they do. It returns "" for the rest.
func plainGit(verb string, args []string) string {
	has := func(options ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(options, arg) })
	}
	operands := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return strings.HasPrefix(arg, "-") })
	deletes, ref := has("-d", "-D", "--delete"), verb == "branch" || verb == "tag"
	switch {
	case (verb == "checkout" || verb == "switch") && has("-b", "-B", "-c", "-C", "--create"):
		return "create a branch"
	case verb == "push" && deletes && has("tag"):
		return "delete a tag"
	case verb == "push" && deletes:
		return "delete a branch"
	case verb == "merge" && !has("request", "requests", "base"):
		return "merge a branch"
	case ref && deletes:
		return "delete a " + verb
	case ref && has("--contains"):
		return "branches or tags containing a commit"
	case ref && (len(operands) == 0 || has("-l", "--list", "--merged")):
		return "list every " + verb
	case ref && len(operands) == 1 && !has("list", "delete", "protection", "details"):
		return "create a " + verb
	}
	return ""
}
