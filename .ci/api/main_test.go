package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const shapes = `package shapes

import "example.com/m/internal/secret"

const Step = 1.0 / 60

type Def struct{ Mass float64 }

type End interface{ end() }

type Body struct{ handle }

type handle struct{ id secret.ID }

func (handle) Valid() bool { return true }

func (Body) end() {}

func Circle(radius float64) {}
`

// folder returns a module that has been recorded, with a function that edits its one public package.
func folder(t *testing.T) (root string, edit func(from, to string)) {
	root = t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	write("go.mod", "module example.com/m\ngo 1.26\n")
	write("internal/secret/secret.go", "package secret\ntype ID int\n")
	write("shapes/shapes.go", shapes)
	write(recordPath, "")
	var out strings.Builder
	if err := renew(root, &out); err != nil || out.Len() > 0 {
		t.Fatalf("a new record differs: %v\n%s", err, &out)
	}
	return root, func(from, to string) { write("shapes/shapes.go", strings.Replace(shapes, from, to, 1)) }
}

func TestWhatMayChange(t *testing.T) {
	root, edit := folder(t)
	for _, c := range []struct {
		from, to, says string
		passes         bool
	}{
		{"func Circle", "func Box() {}\nfunc Circle", "Box: added", true},
		{"Mass float64", "Mass, Drag float64", "Def.Drag: added", true},
		{"id secret.ID", "id, world secret.ID", "", true},

		{"func Circle(radius float64) {}", "", "Circle: removed", false},
		{"radius float64", "radius float32", "Circle: changed", false},
		{"func (handle) Valid", "func (handle) valid", "Valid: removed", false},
		{"func (Body) end() {}", "", "no longer implements", false},
		{"1.0 / 60", "1.0 / 30", "Step: value changed", false},
		{"Mass float64", "Mass float64; Path []float64", "comparable", false},
		{"id secret.ID", "id []secret.ID", "comparable", false},

		{"func Circle", "type ID = secret.ID\nfunc Circle", "shapes.ID shows example.com/m/internal/secret.ID", false},
		{"func Circle", "func Box(...handle) {}\nfunc Circle", "shapes.handle, which users cannot name", false},
		{"func Circle", "type Drawer interface{ Draw() }\nfunc Circle", "others can implement", false},
	} {
		edit(c.from, c.to)
		var out strings.Builder
		err := compare(root, &out)
		if err != nil {
			out.WriteString(err.Error())
		}
		if (err == nil) != c.passes || !strings.Contains(out.String(), c.says) {
			t.Errorf("with %q for %q it says %q; want %q, and passing to be %v", c.to, c.from, &out, c.says, c.passes)
		}
	}
}
