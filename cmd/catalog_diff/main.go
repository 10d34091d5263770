// Command catalog_diff prints, as Markdown, how the catalog has changed since the git ref in BASE. See docs/catalog.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"gitlab-mcp/gen/diff"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "catalog-diff:", err)
		os.Exit(1)
	}
}

func run() error {
	base := flag.String("base", os.Getenv("BASE"), "the git `ref` to compare the working tree with")
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: name the ref with -base or BASE", flag.Arg(0))
	}
	return diff.Run(context.Background(), ".", *base, os.Stdout)
}
