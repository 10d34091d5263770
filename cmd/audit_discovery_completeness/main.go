// Command audit_discovery_completeness scores the catalog's texts and prints what to write next. See docs/catalog.md.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	"gitlab-mcp/gen/audit"
	"gitlab-mcp/generated"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

func run() error {
	format := flag.String("format", "text", "text or json")
	asJSON := flag.Bool("json", false, "the same as -format json")
	domain := flag.String("domain", "", "show only this `domain`")
	only := flag.String("only", "", "show only the gaps of this `criterion`: summary, aliases, help, related, usage or example")
	limit := flag.Int("limit", 40, "gaps to show as text; 0 shows all")
	check := flag.Bool("check", false, "fail below the floor, or if a parameter lacks the help that it needs")
	floorFile := flag.String("floor", "spec/discovery.floor", "the `file` that holds the lowest score that -check accepts")
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: see -help", flag.Arg(0))
	}
	report, err := audit.Run(&generated.Catalog).Narrow(*domain, audit.Criterion(*only))
	switch {
	case err != nil:
	case *asJSON || *format == "json":
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(report)
	case *format == "text":
		err = report.WriteText(os.Stdout, *limit)
	default:
		err = fmt.Errorf("unknown format %q: use text or json", *format)
	}
	if err != nil || !*check {
		return err
	}
	floor, err := readFloor(*floorFile)
	if err != nil {
		return err
	}
	return report.Check(floor)
}

func readFloor(path string) (float64, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return 0, fmt.Errorf("%w: run from the checkout's top folder, or give -floor", err)
	}
	floor, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if inRange := floor > 0 && floor <= 100; err != nil || !inRange {
		return 0, fmt.Errorf("%s must hold one number, above 0 and at most 100", path)
	}
	return floor, nil
}
