package doctest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"gitlab-mcp/internal/test/mcptest"
)

const root = "../../.."

func TestMain(m *testing.M) { mcptest.Main(m) }

// page is what the tests check of one Markdown file.
type page struct {
	path    string
	blocks  []block
	spans   []string // inline code
	links   []string
	anchors map[string]bool
}

type block struct {
	language, code string
	line           int
	marks          []string // the words after the language
	start, end     int      // of the code, in the file
	// followsCode is set if nothing stands between this block and the one before it.
	followsCode bool
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

func readPage(t *testing.T, path string) page {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	p := page{path: path, anchors: map[string]bool{}}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	err = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			if lines := node.Lines(); lines.Len() > 0 {
				line := bytes.Count(source[:lines.At(0).Start], []byte("\n"))
				b := block{
					language: string(node.Language(source)), code: string(lines.Value(source)), line: line,
					start: lines.At(0).Start, end: lines.At(lines.Len() - 1).Stop,
				}
				if node.Info != nil {
					b.marks = strings.Fields(string(node.Info.Value(source)))[1:]
				}
				_, b.followsCode = node.PreviousSibling().(*ast.FencedCodeBlock)
				p.blocks = append(p.blocks, b)
			}
		case *ast.CodeSpan:
			p.spans = append(p.spans, plain(node, source))
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			title := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(plain(node, source)), ""), " ", "-")
			anchor := title
			for n := 1; p.anchors[anchor]; n++ {
				anchor = fmt.Sprint(title, "-", n)
			}
			p.anchors[anchor] = true
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func plain(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		return string(leaf.Value(source))
	}
	var joined strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		joined.WriteString(plain(child, source))
	}
	return joined.String()
}

// eachPage runs the check on every page of the manual, and on those that further patterns match.
func eachPage(t *testing.T, check func(*testing.T, page), patterns ...string) {
	for _, pattern := range append(patterns, "*.md", "docs/*.md", "spec/overlay/README.md") {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil || len(paths) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		for _, path := range paths {
			t.Run(strings.TrimPrefix(filepath.ToSlash(path), root+"/"), func(t *testing.T) { check(t, readPage(t, path)) })
		}
	}
}
