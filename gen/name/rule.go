package name

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"gitlab-mcp/gen/english"
	"gitlab-mcp/gen/overlay"
)

// placement is where a route lives: its domain, and its path from the mount on.
type placement struct {
	domain string
	steps  []step // the first is the mount; its noun is empty for the domain's own object
	// catchAll says that only /projects, /groups or / matched.
	catchAll bool
	scoped   bool // the mount is inside a project or group
}

// step is a literal segment, and whether placeholders follow it.
type step struct {
	noun string
	item bool
}

// findMount finds the longest mount. A route that only a catch-all takes goes to the domain that its first word names.
func findMount(route overlay.Route, rules *overlay.Overlay) (placement, bool) {
	var found placement
	var mount *overlay.Entry[string]
	covered := -1
	for _, domain := range rules.Domains {
		for i := range domain.Value.Mounts {
			if n := domain.Value.Mounts[i].Key.PrefixOf(route); n > covered {
				found.domain, mount, covered = domain.Key.Text, &domain.Value.Mounts[i], n
			}
		}
	}
	if mount == nil {
		return found, false
	}
	mount.Key.Use()
	found.steps = []step{{noun: mount.Value}}
	for _, segment := range route.Segments[covered:] {
		spelled, given := rules.Words.Segments.Get(segment)
		if !given {
			spelled = spell(segment)
		}
		if strings.Contains(segment, "{}") {
			found.steps[len(found.steps)-1].item = true
		} else if spelled != "" {
			found.steps = append(found.steps, step{noun: spelled})
		}
	}
	found.scoped = covered > 1 && route.Segments[1] == "{}"
	found.catchAll = covered == 0 || (covered == 1 && (route.Segments[0] == "projects" || route.Segments[0] == "groups"))
	if found.catchAll && len(found.steps) > 1 {
		found.followFirstWord(rules)
	}
	return found, true
}

var (
	versionSegment = regexp.MustCompile(`^v\d+$`)
	numeronyms     = strings.NewReplacer("2fa", "two_factor", "a11y", "accessibility", "i18n", "internationalization",
		"k8s", "kubernetes", "o11y", "observability")
	// manners turn bulk_delete into delete_in_bulk, so that the verb comes first and decides the effect.
	manners = map[string]string{"batch": "in_bulk", "bulk": "in_bulk", "force": "by_force", "hard": "permanently"}
)

// spell makes a segment part of a name, which holds no digits. They are spelled out only if nothing else is left.
func spell(segment string) string {
	words := slices.DeleteFunc(english.Words(numeronyms.Replace(segment)), func(word string) bool { return len(word) == 1 })
	if len(words) == 0 && !versionSegment.MatchString(segment) {
		words = english.Words(english.SpellDigits(segment))
	}
	return strings.Join(words, "_")
}

func (p *placement) followFirstWord(rules *overlay.Overlay) {
	first := p.steps[1]
	for _, domain := range rules.Domains {
		name := domain.Key.Text
		rest, prefixed := strings.CutPrefix(first.noun, name+"_")
		if english.Singular(first.noun) == name {
			rest = ""
		} else if !prefixed {
			continue
		}
		p.domain, p.catchAll = name, false
		p.steps = append([]step{{noun: rest, item: first.item}}, p.steps[2:]...)
		return
	}
}

// name applies the rule: list, get, create, update and delete for the domain's own object; hooks, get_hook and
// create_hook for what belongs to it; and a verb in the path goes first, as in retry_hook.
func (p placement) name(method string, words *overlay.Words) string {
	last := p.steps[len(p.steps)-1]
	var owners []string
	for _, owner := range p.steps[:len(p.steps)-1] {
		owners = append(owners, english.Singular(owner.noun))
	}
	verb, object, _ := strings.Cut(last.noun, "_")
	if second, rest, _ := strings.Cut(object, "_"); manners[verb] != "" && words.IsVerb(second) && !last.item && method != http.MethodGet {
		return join(second, join(owners...), rest, manners[verb])
	}
	if len(p.steps) > 1 && !last.item && words.IsVerb(verb) && method != http.MethodDelete &&
		(method != http.MethodGet || verb == "download" || verb == "render") &&
		(!english.IsPlural(object) || (verb != "merge" && verb != "block" && slices.Contains(words.Destructive, verb))) {
		return join(verb, join(owners...), object)
	}
	one, many := join(join(owners...), english.Singular(last.noun)), join(join(owners...), last.noun)
	if last.item {
		many = one
	}
	switch method {
	case http.MethodGet:
		if last.item {
			return join("get", one)
		}
		if many == "" {
			return "list"
		}
		return many
	case http.MethodHead:
		return join("check", many)
	case http.MethodPost:
		if last.item {
			return join("add", one)
		}
		return join("create", one)
	case http.MethodDelete:
		return join("delete", many)
	}
	if len(p.steps) == 2 && p.steps[0] == (step{}) && p.scoped && !p.catchAll && !last.item && method == http.MethodPut {
		return join("set", many) // one member of a fixed family, as in integrations/jira
	}
	return join("update", many)
}

// join makes a name of the non-empty parts, without stuttering.
func join(parts ...string) string {
	return strings.Join(slices.Compact(english.Words(strings.Join(parts, "_"))), "_")
}

// shorten drops words from the middle of a name until it fits, keeping the verb and the last noun.
func shorten(name string, limit int) string {
	words := strings.Split(name, "_")
	for len(words) > 2 && len(strings.Join(words, "_")) > limit {
		words = slices.Delete(words, 1, 2)
	}
	name = strings.Join(words, "_")
	return strings.TrimRight(name[:min(len(name), limit)], "_")
}
