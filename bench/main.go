// Command bench measures gitlab-mcp beside a peer and a bare server, on loopback and in one run, and prints Markdown.
// Run it with make bench, from the top of the checkout; make bench ONLY=jobs runs one section.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
)

func main() {
	ours := flag.String("ours", "bin/gitlab-mcp", "the server's `binary`")
	bare := flag.String("bare", "bin/bare", "the bare server's `binary`")
	peer := flag.String("peer", "bench/node_modules/@zereight/mcp-gitlab/build/index.js", "the peer's `script`")
	document := flag.String("document", "", "GitLab's OpenAPI `file`, to measure the generator's growth")
	rounds := flag.Int("rounds", 21, "starts of each server")
	only := flag.String("only", "", "the one `section` to run: servers, growth, distance or jobs")
	flag.Parse()

	sections := []section{
		{"servers", func() error { return compare(*ours, *bare, *peer, *rounds) }},
		{"growth", func() error { return growth(*document) }},
		{"distance", func() error { return atDistance(*ours) }},
		{"jobs", func() error { return wholeJobs(*ours, *peer) }},
	}
	if err := run(sections, *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

type section struct {
	name    string
	measure func() error
}

func run(sections []section, only string) error {
	sections = slices.DeleteFunc(sections, func(s section) bool { return only != "" && s.name != only })
	if len(sections) == 0 {
		return fmt.Errorf("there is no section %q: give servers, growth, distance or jobs", only)
	}
	for _, s := range sections {
		if err := s.measure(); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}
