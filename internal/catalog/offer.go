package catalog

import (
	"fmt"
	"iter"
	"slices"
)

// Offer is the part of a catalog that one caller is shown. Every listing, manifest and search goes through it.
type Offer struct {
	Catalog *Catalog
	Tier    Tier
	DotCom  bool // the instance is GitLab.com
	// Community says that the instance is known to run Community Edition.
	Community bool
	// Strict says that any write may need consent.
	Strict bool
	// Permits is the policy's verdict on listing an action. Nil permits all.
	Permits func(*Action) bool
}

// Whole offers everything in a catalog.
func Whole(c *Catalog) Offer { return Offer{Catalog: c, Tier: Ultimate, DotCom: true} }

// Includes reports whether the action is offered.
func (o Offer) Includes(action *Action) bool {
	return o.includes(o.Catalog.Domain(action.Domain()), action)
}

func (o Offer) includes(domain *Domain, action *Action) bool {
	if domain == nil {
		return false
	}
	needs := domain.Needs(action)
	return needs.Tier <= o.Tier && (o.DotCom || !needs.DotCom) && (!o.Community || !needs.Enterprise) &&
		(o.Permits == nil || o.Permits(action))
}

// Needs is what an instance must be to serve an action.
type Needs struct {
	Tier   Tier
	DotCom bool
	// Enterprise is Enterprise Edition, which every paid tier needs and which is Free without a licence.
	Enterprise bool
}

// Needs returns what one of the domain's actions needs. Listings, the manifest and calls all go by it.
func (d *Domain) Needs(action *Action) Needs {
	tier := max(d.Tier, action.Tier)
	return Needs{Tier: tier, DotCom: d.DotComOnly, Enterprise: action.Enterprise || tier > Free}
}

// NotInCommunity is the refusal of something with these needs on Community Edition, where no setting can help.
func (n Needs) NotInCommunity(what string) error {
	if n.Tier > Free {
		return fmt.Errorf("%s needs the GitLab %s tier, and this GitLab is Community Edition, which has no paid tiers", what, n.Tier)
	}
	return fmt.Errorf("%s exists only in Enterprise Edition, and this GitLab is Community Edition", what)
}

// Shown returns the action as the offer describes it: on Community Edition, a copy without the parameters that it lacks.
// Under strict consent a write declares confirm, as a destructive one always does.
func (o Offer) Shown(action *Action) *Action {
	lacks, asks := o.Community && action.HasEnterpriseParams, o.Strict && action.Effect != Read && !action.MayDestroy()
	if !lacks && !asks {
		return action
	}
	shown := *action
	if lacks {
		shown.Params = withoutEnterprise(action.Params)
	}
	if asks {
		shown.Params = append(slices.Clip(shown.Params), Param{Name: OptionConfirm, Type: Boolean, Help: "Set true once the user has agreed."})
	}
	return &shown
}

func withoutEnterprise(params []Param) []Param {
	kept := slices.DeleteFunc(slices.Clone(params), func(p Param) bool { return p.Enterprise })
	for i := range kept {
		kept[i].Properties = withoutEnterprise(kept[i].Properties)
	}
	return kept
}

// Domains returns the offered domains, each with only its offered actions. Describe one through [Offer.Shown].
func (o Offer) Domains() []Domain {
	var offered []Domain
	for _, domain := range o.Catalog.Domains {
		domain.Actions = slices.DeleteFunc(slices.Clone(domain.Actions), func(a *Action) bool { return !o.includes(&domain, a) })
		if len(domain.Actions) > 0 {
			offered = append(offered, domain)
		}
	}
	return offered
}

// Actions yields the offered actions in order, as they are shown.
func (o Offer) Actions() iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		for action := range o.Catalog.Actions() {
			if o.Includes(action) && !yield(o.Shown(action)) {
				return
			}
		}
	}
}
