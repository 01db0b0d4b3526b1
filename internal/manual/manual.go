// Package manual reads the project's Markdown, for the tests that hold it to the product.
package manual

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Page is a Markdown file.
type Page struct {
	Path   string // from the top of the repository
	Prose  string // with blank lines in place of its blocks
	Blocks []Block
}

// Block is a fenced block of code.
type Block struct {
	Page     string
	Line     int // of its first line of code
	Language string
	Note     string // the text of an HTML comment just above it
	Code     string
}

// String returns the block's place.
func (b Block) String() string { return fmt.Sprintf("%s:%d", b.Page, b.Line) }

// Root returns the repository that a test runs in.
func Root(tb testing.TB) fs.FS {
	tb.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "docs")); err == nil {
			return os.DirFS(dir)
		}
	}
	tb.Fatalf("found no docs above the test's folder: %v", err)
	return nil
}

// Pages returns the README, the pages under docs, and those of the examples.
func Pages(tb testing.TB) (pages []Page) {
	tb.Helper()
	root := Root(tb)
	for _, pattern := range []string{"README.md", "docs/*.md", "examples/*.md", "examples/*/*.md"} {
		paths, _ := fs.Glob(root, pattern) // the patterns are sound
		for _, path := range paths {
			text, err := fs.ReadFile(root, path)
			if err != nil {
				tb.Fatal(err)
			}
			pages = append(pages, Parse(path, string(text)))
		}
	}
	return pages
}

// Blocks returns those of a language, from all pages. There must be some.
func Blocks(tb testing.TB, language string) (blocks []Block) {
	tb.Helper()
	for _, page := range Pages(tb) {
		for _, block := range page.Blocks {
			if block.Language == language {
				blocks = append(blocks, block)
			}
		}
	}
	if len(blocks) == 0 {
		tb.Fatalf("the manual has no %s", language)
	}
	return blocks
}

var fenced = regexp.MustCompile("(?m)(?:^ *<!-- *(.*?) *-->\n+)?^ *```(\\w*)\n((?s:.*?))^ *```$")

// Parse parts a page's code from its prose.
func Parse(path, text string) Page {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	page := Page{Path: path, Prose: fenced.ReplaceAllStringFunc(text, func(block string) string {
		return strings.Repeat("\n", strings.Count(block, "\n"))
	})}
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		group := func(i int) string { return text[max(at[2*i], 0):max(at[2*i+1], 0)] }
		page.Blocks = append(page.Blocks, Block{path, 1 + strings.Count(text[:at[6]], "\n"), group(2), group(1), group(3)})
	}
	return page
}
