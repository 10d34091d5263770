package instance

import (
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	for running, want := range map[string][2]string{
		"19.3.4-ee":    {"up to date", ""},
		"18.11.0":      {"older", ""},
		"19.4.0-pre":   {"not published", ""},
		"19.10.2-ee":   {"outgrown", "19.10.0"},
		"19.5.0-pre":   {"outgrown", "19.4.0"},
		"20.0.0-pre":   {"outgrown", "19.11.0"},
		"19.4; reboot": {"outgrown", "19.4.0"},
		"nightly":      {"cannot be compared", ""},
	} {
		fit, command := Compare("19.3", running), ""
		if want[1] != "" {
			command = "make generate GITLAB_VERSION=" + want[1] + " && make install"
		}
		if !strings.Contains(fit.Verdict, want[0]) || fit.Command != command || fit.Outgrown != (command != "") {
			t.Errorf("%s: %+v", running, fit)
		}
	}
}
