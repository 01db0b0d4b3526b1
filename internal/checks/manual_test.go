package checks

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jostle/jostle/internal/manual"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/toystage"
)

// A block that is fenced as yaml is a whole scene. Other YAML is fenced as yml.
func TestTheManualsScenesBuild(t *testing.T) {
	for _, block := range manual.Blocks(t, "yaml") {
		// The blank lines make an error's line that of the page.
		file, err := scenefile.Parse(block.Page, []byte(strings.Repeat("\n", block.Line-1)+block.Code))
		if err == nil && !strings.Contains(block.Code, "plant.ply") { // package toystage has a plant to test those with
			err = build(file)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func build(file scenefile.File) (err error) {
	file.Head().Coarsen(4)
	switch file := file.(type) {
	case *scenefile.File2:
		_, err = stage2.New(file)
	case *scenefile.File3:
		_, err = stage3.New(file)
	case *scenefile.FileToy:
		_, err = toystage.New(file)
	}
	return err
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manual.Pages(t) {
		if err := follow(manual.Root(t), page); err != nil {
			t.Error(err)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	root := fstest.MapFS{"docs/b.md": {Data: []byte("# Ropes, `chains` and cloth\n```sh\n# comment\n```\n## Limits\n## Limits\n")}}
	for link, broken := range map[string]bool{
		"[a](b.md#ropes-chains-and-cloth)": false, "[a](../docs/)": false, "[a](b.md#limits-1)": false, "`a[0](x)`": false, "[a](https://go.dev)": false,
		"[a](c.md)": true, "![a](b.png)": true, "[a](b.md#comment)": true, "[a\nb](b.md#cloth)": true,
	} {
		if err := follow(root, manual.Parse("docs/a.md", link)); (err != nil) != broken {
			t.Errorf("%s: got %v", link, err)
		}
	}
}

var (
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// follow returns an error for each of a page's links to a file or a heading that is not there.
func follow(root fs.FS, page manual.Page) (broken error) {
	for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(page.Prose, ""), -1) {
		if strings.Contains(match[1], "://") {
			continue
		}
		file, anchor, _ := strings.Cut(match[1], "#")
		target := page.Path
		if file != "" {
			target = path.Join(path.Dir(page.Path), file)
		}
		if _, err := fs.Stat(root, target); err != nil {
			broken = errors.Join(broken, fmt.Errorf("%s links to %s, which is not there", page.Path, file))
		} else if text, _ := fs.ReadFile(root, target); anchor != "" && !slices.Contains(anchors(string(text)), anchor) {
			broken = errors.Join(broken, fmt.Errorf("%s links to %s, but there is no such heading", page.Path, match[1]))
		}
	}
	return broken
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(text string) (names []string) {
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(manual.Parse("", text).Prose, -1) {
		name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s-%d", name, seen[name]-1)
		}
		names = append(names, name)
	}
	return names
}
