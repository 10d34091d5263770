// Command bench measures gitlab-mcp beside a peer and a bare server, on loopback and in one run, and prints Markdown.
// Run it with make bench, from the top of the checkout.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	ours := flag.String("ours", "bin/gitlab-mcp", "the server's `binary`")
	bare := flag.String("bare", "bin/bare", "the bare server's `binary`")
	peer := flag.String("peer", "bench/node_modules/@zereight/mcp-gitlab/build/index.js", "the peer's `script`")
	document := flag.String("document", "", "GitLab's OpenAPI `file`, to measure the generator's growth")
	rounds := flag.Int("rounds", 21, "starts of each server")
	flag.Parse()

	err := compare(*ours, *bare, *peer, *rounds)
	if err == nil {
		err = growth(*document)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}
