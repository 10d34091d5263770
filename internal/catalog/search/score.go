package search

import "gitlab-mcp/internal/catalog"

// match says which term of the request a form of the catalog is most like, and how much, from 0 to 1.
type match struct {
	term     int
	likeness float64
}

// matches returns a match for every form of the index.
func (x *index) matches(r request) []match {
	matches := make([]match, len(x.forms))
	for i, t := range r.terms {
		for _, s := range t.senses {
			for _, m := range x.meanings[s.key] {
				likeness := s.strength * m.strength
				if x.forms[m.form].text != t.text {
					likeness *= inflectionStrength
				}
				if likeness > matches[m.form].likeness {
					matches[m.form] = match{i, likeness}
				}
			}
		}
	}
	return matches
}

// explained holds how well each term of a request is matched.
type explained [maxQueryTerms]float64

// score rates an action for a request, and reports whether they share any word. It adds up how much of the request all
// the action's words explain, how well its best single phrase fits, and whether it is the kind of action asked for.
func (e *entry) score(r request, matches []match) (score float64, related bool) {
	var byID, byAny explained
	best := 0.0
	for i := range e.phrases {
		p := &e.phrases[i]
		own, covered := p.compare(matches)
		if covered == 0 {
			continue
		}
		related = true
		if i == 0 {
			byID = own
		}
		share := 0.0
		for j := range r.terms {
			byAny[j] += (1 - byAny[j]) * own[j] * p.field // each further mention adds less
			// An alias need not repeat the words of the id.
			share += r.terms[j].weight * max(own[j], byID[j]*idCarry)
		}
		if p.mass > 0 {
			best = max(best, share*covered/p.mass)
		}
	}
	if !related {
		return 0, false
	}
	for j := range r.terms {
		score += r.terms[j].weight * byAny[j]
	}
	return score + best + e.prior + e.agreement(r), true
}

// compare returns how well the phrase explains each term, and the weight of its own slots that the request covers.
func (p *phrase) compare(matches []match) (own explained, covered float64) {
	for _, s := range p.slots {
		if m := matches[s.form]; m.likeness > 0 {
			own[m.term] = max(own[m.term], m.likeness)
			covered += float64(s.weight) * m.likeness
		}
	}
	return own, covered
}

// agreement scores whether the action reads or writes, and gives one thing or a list, as the request asks.
func (e *entry) agreement(r request) float64 {
	if e.action.Effect != catalog.Read {
		if r.reads == 1 {
			return -intentBonus - questionCost
		}
		return -intentBonus * r.reads
	}
	if e.action.Reply == catalog.ReplyList {
		return intentBonus*r.reads + numberBonus*r.many
	}
	return intentBonus*r.reads - numberBonus*max(r.many, 0)
}
