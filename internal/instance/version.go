package instance

import (
	"fmt"
	"slices"
	"strings"
)

// Fit says how a catalog suits an instance.
type Fit struct {
	CatalogVersion string `json:"catalog_gitlab_version"`
	GitLabVersion  string `json:"gitlab_version"`
	Outgrown       bool   `json:"outgrown"`
	Older          bool   `json:"-"` // the instance, than the catalog
	Verdict        string `json:"verdict"`
	// Command refreshes the catalog, in a checkout of the source. It is empty when that would gain nothing.
	Command string `json:"command,omitempty"`
}

// release is a major and a minor version. Patches do not change the API.
type release [2]int

// lastMinor ends each major version: GitLab makes twelve releases a year.
const lastMinor = 11

func parseRelease(version string) (r release, ok bool) {
	_, err := fmt.Sscanf(version, "%d.%d", &r[0], &r[1])
	return r, err == nil
}

func (r release) previous() release {
	if r[1] == 0 {
		return release{r[0] - 1, lastMinor}
	}
	return release{r[0], r[1] - 1}
}

// Compare judges a catalog that was made from one GitLab version against an instance that runs another.
func Compare(made, running string) Fit {
	fit := Fit{CatalogVersion: made, GitLabVersion: running}
	have, haveOK := parseRelease(made)
	want, wantOK := parseRelease(running)
	published := want
	if strings.Contains(running, "-pre") { // GitLab.com runs a release before it has a document
		published = want.previous()
	}
	switch order := slices.Compare(want[:], have[:]); {
	case !haveOK || !wantOK:
		fit.Verdict = "The versions cannot be compared."
	case order == 0:
		fit.Verdict = "The catalog is up to date."
	case order < 0:
		fit.Older, fit.Verdict = true, "The instance is older than the catalog, so it may lack some actions and parameters."
	case slices.Compare(published[:], have[:]) <= 0:
		fit.Verdict = "The catalog is up to date: the instance runs a release that is not published yet."
	default:
		fit.Outgrown, fit.Verdict = true, "The instance has outgrown the catalog, so its newest routes are not offered."
		fit.Command = fmt.Sprintf("make generate GITLAB_VERSION=%d.%d.0 && make install", published[0], published[1])
	}
	return fit
}
