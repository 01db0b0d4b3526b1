package scene_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/scene"
)

func TestThingsAreFoundByNameAndType(t *testing.T) {
	s, err := scene.Parse2D("names.yaml", []byte(`
bodies: [{name: row, circle: 0.5, repeat: {line: 3, to: [4, 0]}}]
particles: [{name: bob, at: [0, -2]}]
springs: [{name: tie, a: row.0, b: bob}]
joints: [{name: axle, type: hinge, b: row.last}]
actions: [{click: true, set: {tie.length: 3}}]
`))
	if err != nil {
		t.Fatal(err)
	}
	if b, ok := s.Body("row.1"); !ok || b.Position() != phys2d.V(2, 0) {
		t.Errorf("row.1: found %t, at %v", ok, b.Position())
	}
	if j, ok := s.Joint("axle"); !ok || j.Kind() != phys2d.Hinge {
		t.Errorf("axle: found %t, of kind %v", ok, j.Kind())
	}
	s.Click(phys2d.V(9, 9))
	if tie, ok := s.Spring("tie"); !ok || tie.Length() != 3 {
		t.Errorf("tie: found %t, of length %v", ok, tie.Length())
	}
	for _, name := range []string{"", "row", "row.3", "row.-1", "bob", "tie", "world", "nobody"} {
		if _, ok := s.Body(name); ok {
			t.Errorf("%q should not be a body", name)
		}
	}
}

func TestAMissingFileIsRecognisable(t *testing.T) {
	if _, err := scene.Load2D(filepath.Join(t.TempDir(), "none.yaml")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
