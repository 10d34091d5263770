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

// rate scores an action for a request. It adds up how much of the request all the action's words explain, how well its
// best single phrase fits, and whether it is the kind of action asked for. The candidate is empty if they share no word.
func (e *entry) rate(r request, matches []match) candidate {
	var byID, byAny explained
	best, related, ownWording := 0.0, false, false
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
			fit := share * covered / p.mass
			best = max(best, fit)
			ownWording = ownWording || p.slots[0].form == r.readVerb && fit > ownWordingFit
		}
	}
	// No write answers a request for information, unless the request is the write's own wording: collect evidence.
	writes := e.action.Effect != catalog.Read
	if writes && ownWording {
		r.reads = 0
	}
	if !related || writes && r.reads == 1 {
		return candidate{}
	}
	share := 0.0
	for j := range r.terms {
		share += r.terms[j].weight * byAny[j]
	}
	score := share + best + e.prior + e.agreement(r)
	if e.subject >= 0 && matches[e.subject].likeness > 0 && matches[e.subject].term == r.subject {
		score += subjectBonus
		if r.verb >= 0 {
			score += commandBonus * byID[r.verb]
		}
	}
	fit := r.known * (share + best) / 2
	if r.subject < 0 {
		fit *= noObjectFit
	}
	return candidate{e.action, score, fit}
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
		if r.reads >= likelyRead {
			return -intentBonus - questionCost
		}
		return -intentBonus * r.reads
	}
	if e.action.Reply == catalog.ReplyList {
		return intentBonus*r.reads + numberBonus*r.many
	}
	return intentBonus*r.reads - numberBonus*max(r.many, 0)
}
