package checks

import (
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/manual"
)

// A Go block is a whole file, or else statements or declarations that need no imports. A comment
// above its fence can give it variables, or say that it is a quotation:
//
//	<!-- given w *phys2d.World, dt float64 -->
//	<!-- from examples/hello/main.go -->
func TestTheManualsGoCompiles(t *testing.T) {
	c, root := newCompiler(t), manual.Root(t)
	for _, block := range manual.Blocks(t, "go") {
		if source, quoted := strings.CutPrefix(block.Note, "from "); !quoted {
			if err := c.check(block); err != nil {
				t.Error(err)
			}
		} else if text, err := fs.ReadFile(root, source); err != nil {
			t.Errorf("%v: %v", block, err)
		} else if !strings.Contains(unindented(string(text)), unindented(block.Code)) {
			t.Errorf("%v: these are not lines of %s", block, source)
		}
	}
}

func TestMistakesInTheManualsGoAreFound(t *testing.T) {
	c := newCompiler(t)
	for code, says := range map[string]string{
		"ball := w.AddBody(phys2d.Circle(1), phys2d.BodyDef{})\nreturn nil": "",
		"func step() { w.Advance(dt) }":                                     "",
		"w.Step()\nw.Stride()":                                              "page.md:5: w.Stride undefined",
		"w.Advance(elapsed)":                                                "page.md:4: undefined: elapsed",
		"w.Advance(...)":                                                    "page.md:4: expected operand",
		"package main\nfunc main() { fmt.Println() }":                       "page.md:5: undefined: fmt",
		"package main\nfunc main() { idle := 1 }":                           "page.md:5: declared and not used",
	} {
		page := manual.Parse("page.md", "Prose.\n<!-- given w *phys2d.World, dt float64 -->\n```go\n"+code+"\n```\n")
		if err := c.check(page.Blocks[0]); (err == nil) != (says == "") || !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%q: got %v, want %q", code, err, says)
		}
	}
}

func unindented(text string) string {
	return "\n" + regexp.MustCompile(`(?m)^[ \t]+`).ReplaceAllString(text, "")
}

// standard is the packages, besides Jostle's public ones, that the manual may use.
var standard = strings.Fields(`bytes cmp context embed errors fmt image image/color image/png io log log/slog
	maps math math/rand/v2 os slices strings time`)

// A compiler checks the types in blocks of Go.
type compiler struct {
	files    *token.FileSet
	importer types.Importer
	imports  string // of all that a fragment may name
}

func newCompiler(t *testing.T) compiler {
	wanted := slices.Clone(standard)
	for _, name := range strings.Fields(output(t, nil, "go", "list", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, module+"...")) {
		if !strings.Contains(name, "/internal/") {
			wanted = append(wanted, name)
		}
	}
	c, compiled := compiler{files: token.NewFileSet()}, map[string]string{}
	for line := range strings.Lines(output(t, nil, append([]string{"go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, wanted...)...)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[name] = file
		c.imports += fmt.Sprintf("import %q\n", name)
	}
	c.importer = importer.ForCompiler(c.files, "gc", func(name string) (io.ReadCloser, error) {
		if compiled[name] == "" {
			return nil, errors.New("it is neither public nor among the standard packages that this test lists")
		}
		return os.Open(compiled[name])
	})
	return c
}

var (
	packageClause = regexp.MustCompile(`(?m)^package `)
	declaration   = regexp.MustCompile(`(?m)^func `)
)

// check returns a block's mistakes, by their lines in its page.
func (c compiler) check(b manual.Block) error {
	source, whole := fmt.Sprintf("//line %v\n%s", b, b.Code), packageClause.MatchString(b.Code)
	if !whole {
		if !declaration.MatchString(b.Code) {
			source = "func _() (_ error) {\n" + source + "return }"
		}
		given, err := variables(b.Note)
		if err != nil {
			return fmt.Errorf("%v: in the comment above: %w", b, err)
		}
		source = fmt.Sprintf("package fragment\n%s//line %v\n%s\n%s", c.imports, b, given, source)
	}
	file, err := parser.ParseFile(c.files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	var mistakes []error
	config := types.Config{Importer: c.importer, Error: func(err error) {
		if whole || !strings.Contains(err.Error(), "and not used") {
			mistakes = append(mistakes, err)
		}
	}}
	_, _ = config.Check(b.Page, c.files, []*ast.File{file}, nil) // its errors are in mistakes
	return errors.Join(mistakes...)
}

// variables declares what a note gives, if it gives any.
func variables(note string) (declared string, _ error) {
	parameters, ok := strings.CutPrefix(note, "given ")
	if !ok {
		return "", nil
	}
	source := "func(" + parameters + ")"
	function, err := parser.ParseExpr(source)
	if err != nil {
		return "", err
	}
	for _, p := range function.(*ast.FuncType).Params.List {
		declared += "var " + source[p.Pos()-1:p.End()-1] + ";"
	}
	return declared, nil
}
