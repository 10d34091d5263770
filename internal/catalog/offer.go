package catalog

import (
	"iter"
	"slices"
)

// Offer is the part of a catalog that one caller is shown. Every listing, manifest and search goes through it.
type Offer struct {
	Catalog *Catalog
	Tier    Tier
	DotCom  bool // the instance is GitLab.com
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
	return needs.Tier <= o.Tier && (o.DotCom || !needs.DotCom) && (o.Permits == nil || o.Permits(action))
}

// Needs is what an instance must be to serve an action.
type Needs struct {
	Tier   Tier
	DotCom bool
}

// Needs returns what one of the domain's actions needs. Listings, the manifest and calls all go by it.
func (d *Domain) Needs(action *Action) Needs {
	return Needs{Tier: max(d.Tier, action.Tier), DotCom: d.DotComOnly}
}

// Domains returns the offered domains, each with only its offered actions.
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

// Actions yields the offered actions in order.
func (o Offer) Actions() iter.Seq[*Action] { return (&Catalog{Domains: o.Domains()}).Actions() }
