package gitlabtest

import "strconv"

// Tier is the instance's build and licence.
type Tier int

// The tiers. A server starts as Free.
const (
	Free       Tier = iota // Community Edition: no /license route
	Unlicensed             // Enterprise Edition without a licence
	Premium
	Ultimate
)

func (t Tier) plan() string { return [...]string{"free", "free", "premium", "ultimate"}[t] }

// SetTier changes what the tier probes answer and which paid features work.
func (s *Server) SetTier(tier Tier) {
	defer s.lock()()
	s.tier = tier
}

// SetVersion changes the version that /metadata reports, such as "18.9.0".
func (s *Server) SetVersion(version string) {
	defer s.lock()()
	s.version = version
}

func instanceRoutes() []route {
	return []route{
		on("GET /metadata", SignedIn, getMetadata),
		on("GET /version", SignedIn, getMetadata),
		on("GET /license", Anyone, getLicense),
		on("GET /namespaces/:namespace", SignedIn, getNamespace),
	}
}

func getMetadata(c *call) reply {
	version, enterprise := c.server.version, c.server.tier > Free
	if enterprise {
		version += "-ee"
	}
	return success(fields{"version": version, "revision": digest(version)[:11], "enterprise": enterprise})
}

func getLicense(c *call) reply {
	switch {
	case c.server.tier == Free:
		return noRoute()
	case c.user == nil:
		return unauthorized()
	case c.role() < Admin:
		return forbidden()
	case c.server.tier == Unlicensed:
		return success(jsonNull())
	}
	return success(fields{"id": 1, "plan": c.server.tier.plan(), "expired": false})
}

// getNamespace shows the plan to owners only.
func getNamespace(c *call) reply {
	id := c.path["namespace"]
	g := need("Namespace", c.server.groups, func(g *Group) bool { return g.roleOf(c.user) >= Guest && g.is(id) })
	view := struct {
		namespace
		Plan string `json:"plan,omitempty"`
	}{namespace: g.namespace()}
	if c.server.tier > Free && g.roleOf(c.user) >= Owner {
		view.Plan = g.Plan
	}
	return success(view)
}

func isID(text string, id int) bool { return text == strconv.Itoa(id) }
