// Command generate makes generated/ from GitLab's OpenAPI document and spec/overlay. See docs/catalog.md.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"strconv"

	"gitlab-mcp/gen"
	"gitlab-mcp/internal/workflow"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	options := gen.Options{
		Spec:     os.Getenv("SPEC"),
		Version:  os.Getenv("GITLAB_VERSION"),
		LocalDir: os.Getenv("GITLAB_SPEC_DIR"),

		Schema:          os.Getenv("GRAPHQL_SCHEMA"),
		CommunitySchema: os.Getenv("GRAPHQL_CE_SCHEMA"),
		Handlers:        workflow.Inputs(),
	}
	flag.BoolVar(&options.Check, "check", false, "write nothing; fail on drift or on an overlay rule that matches nothing")
	flag.StringVar(&options.OverlayDir, "overlay", "", "the overlay's `folder` (default spec/overlay)")
	flag.StringVar(&options.OutDir, "out", "", "the `folder` to replace (default generated)")
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: name a document with SPEC=<file or URL>", flag.Arg(0))
	}
	options.UpstreamText, err = strconv.ParseBool(cmp.Or(os.Getenv("UPSTREAM_TEXT"), "0"))
	if err != nil {
		return fmt.Errorf("UPSTREAM_TEXT is %q: use 1 or 0", os.Getenv("UPSTREAM_TEXT"))
	}
	return gen.Run(context.Background(), options, os.Stderr)
}
