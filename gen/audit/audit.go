// Package audit scores how well a model can find and use the catalog's actions, and lists what to write next.
package audit

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gitlab-mcp/internal/catalog"
)

// Criterion is one kind of text that an action should have.
type Criterion string

// The criteria.
const (
	Summary Criterion = "summary"
	Aliases Criterion = "aliases"
	Help    Criterion = "help"
	Related Criterion = "related"
	Usage   Criterion = "usage"
	Example Criterion = "example"
)

var (
	criteria = []Criterion{Summary, Aliases, Help, Related, Usage, Example}
	weights  = map[Criterion]int{Summary: 25, Aliases: 20, Help: 30, Related: 15, Usage: 6, Example: 4}
)

// Report is the outcome of an audit.
type Report struct {
	Total   Scores   `json:"total"`
	Domains []Scores `json:"domains"`
	Backlog []Gap    `json:"backlog"` // most urgent first
}

// Scores are those of a domain, or of the whole catalog.
type Scores struct {
	Domain   string              `json:"domain,omitempty"`
	Actions  int                 `json:"actions"`
	Score    float64             `json:"score"` // 0 to 100
	Criteria map[Criterion]Tally `json:"criteria"`
}

// Tally counts the texts that score and those that are needed.
type Tally struct {
	Have int `json:"have"`
	Need int `json:"need"`
}

// Gap is one text to write. A parameter's help is one gap per domain, because one glossary entry closes it.
type Gap struct {
	Priority  int       `json:"priority"`
	Domain    string    `json:"domain"`
	Criterion Criterion `json:"criterion"`
	Param     string    `json:"param,omitempty"`
	Actions   []string  `json:"actions"`
	Fault     string    `json:"fault"`
}

type auditor struct {
	catalog *catalog.Catalog
	corpora map[Criterion]corpus
	backlog []Gap
	// helpGaps indexes backlog by domain and parameter.
	helpGaps map[[2]string]int
}

// Run audits a catalog.
func Run(c *catalog.Catalog) Report {
	a := &auditor{catalog: c, corpora: map[Criterion]corpus{}, backlog: []Gap{}, helpGaps: map[[2]string]int{}}
	for _, criterion := range criteria {
		a.corpora[criterion] = corpus{}
	}
	for action := range c.Actions() {
		a.collect(action)
	}
	report := Report{Total: Scores{Criteria: map[Criterion]Tally{}}}
	for _, domain := range c.Domains {
		scores := Scores{Domain: domain.Name, Actions: len(domain.Actions), Criteria: map[Criterion]Tally{}}
		for _, action := range domain.Actions {
			a.judge(action, func(criterion Criterion, param, fault string) {
				scores.count(criterion, fault == "")
				report.Total.count(criterion, fault == "")
				if fault != "" {
					a.recordGap(action, criterion, param, fault)
				}
			})
		}
		scores.Score = scores.weightedScore()
		report.Total.Actions += scores.Actions
		report.Domains = append(report.Domains, scores)
	}
	report.Total.Score = report.Total.weightedScore()
	slices.SortStableFunc(a.backlog, func(x, y Gap) int { return cmp.Compare(y.Priority, x.Priority) })
	report.Backlog = a.backlog
	return report
}

// actionNote returns a text as a note on an action. Its subject is the action's object, such as hooks, or else
// the domain's own.
func actionNote(action *catalog.Action, text string) note {
	subject := action.Name()
	if len(without(stems(subject), looseWords)) == 0 {
		subject = action.Domain()
	}
	return note{text: text, name: action.ID, subject: subject}
}

func helpNote(action *catalog.Action, dotted string, param *catalog.Param) note {
	return note{text: param.Help, name: action.Domain() + " " + dotted, subject: param.Name}
}

func (a *auditor) collect(action *catalog.Action) {
	a.corpora[Summary].add(actionNote(action, action.Summary))
	a.corpora[Usage].add(actionNote(action, action.Usage))
	for _, alias := range action.Aliases {
		a.corpora[Aliases].add(actionNote(action, alias))
	}
	for _, id := range action.Related {
		a.corpora[Related].add(note{text: id, subject: action.Domain()})
	}
	walk("", action.Params, func(dotted string, param *catalog.Param) { a.corpora[Help].add(helpNote(action, dotted, param)) })
}

// judge reports each text that the action needs, with its fault or "".
func (a *auditor) judge(action *catalog.Action, report func(criterion Criterion, param, fault string)) {
	report(Summary, "", a.corpora[Summary].fault(actionNote(action, action.Summary)))
	report(Aliases, "", anySound(action.Aliases, func(alias string) string { return a.corpora[Aliases].fault(actionNote(action, alias)) }))
	report(Related, "", anySound(action.Related, func(id string) string { return a.relatedFault(action, id) }))
	walk("", action.Params, func(dotted string, param *catalog.Param) {
		if needsHelp(action, param) {
			report(Help, dotted, a.corpora[Help].fault(helpNote(action, dotted, param)))
		}
	})
	if reason := usageReason(action); reason != "" {
		fault := a.corpora[Usage].fault(actionNote(action, action.Usage))
		if fault != "" {
			fault += "; needed because " + reason
		}
		report(Usage, "", fault)
	}
	if needsExample(action) {
		report(Example, "", exampleFault(action))
	}
}

// anySound returns "" if one of the texts has no fault, else the last fault.
func anySound(texts []string, judge func(string) string) string {
	fault := "missing"
	for _, text := range texts {
		fault = judge(text)
		if fault == "" {
			break
		}
	}
	return fault
}

func (a *auditor) relatedFault(action *catalog.Action, id string) string {
	switch other := a.catalog.Find(id); {
	case other == nil:
		return id + " does not exist"
	case other.ID == action.ID:
		return "names the action itself"
	case other.Domain() != action.Domain() && len(a.corpora[Related][note{text: id}.pattern()]) > unrelatedLimit:
		return id + " is named by many unrelated domains"
	}
	return ""
}

// recordGap adds a fault to the backlog. Its priority is higher for the actions that people use most, and for each
// action that shares it.
func (a *auditor) recordGap(action *catalog.Action, criterion Criterion, param, fault string) {
	priority := weights[criterion]
	if slices.Contains(coreDomains, action.Domain()) {
		priority *= 2
	}
	if action.Everyday {
		priority *= 3
	}
	if criterion == Help {
		key := [2]string{action.Domain(), param}
		if i, found := a.helpGaps[key]; found {
			a.backlog[i].Priority += priority
			a.backlog[i].Actions = append(a.backlog[i].Actions, action.ID)
			return
		}
		a.helpGaps[key] = len(a.backlog)
	}
	a.backlog = append(a.backlog, Gap{priority, action.Domain(), criterion, param, []string{action.ID}, fault})
}

func (s *Scores) count(criterion Criterion, sound bool) {
	tally := s.Criteria[criterion]
	tally.Need++
	if sound {
		tally.Have++
	}
	s.Criteria[criterion] = tally
}

// weightedScore returns the score over the criteria that something needs, rounded down to a tenth.
func (s *Scores) weightedScore() float64 {
	var earned, possible float64
	for _, criterion := range criteria {
		if tally := s.Criteria[criterion]; tally.Need > 0 {
			earned += float64(weights[criterion]*tally.Have) / float64(tally.Need)
			possible += float64(weights[criterion])
		}
	}
	return math.Floor(1000*earned/max(possible, 1)) / 10
}

func (g Gap) subject() string {
	if g.Param == "" {
		return g.Actions[0]
	}
	shown := strings.Join(g.Actions[:min(len(g.Actions), 2)], ", ")
	if len(g.Actions) > 2 {
		shown += ", …"
	}
	return g.Param + " (" + shown + ")"
}
