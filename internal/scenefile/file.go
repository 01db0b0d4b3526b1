// Package scenefile is the form of a scene file, as plain structs. It checks
// all that can be checked without building the world. docs/scenes.md says what
// each key means.
//
// A pointer field is a key whose absence differs from zero. Each Source field
// holds the struct's place in the file, for errors found later.
package scenefile

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// File is a whole scene.
type File struct {
	Source     *document.Node `json:"-"`
	Version    int            `json:"version"`
	Title      string         `json:"title"`
	Caption    string         `json:"caption"`
	Seed       int            `json:"seed"`
	View       View           `json:"view"`
	Background Color          `json:"background"`
	World      World          `json:"world"`
	Bodies     []Body         `json:"bodies"`
	Particles  []Particle     `json:"particles"`
	SoftBodies []SoftBody     `json:"soft_bodies"`
	Chains     []Chain        `json:"chains"`
	Cloths     []Cloth        `json:"cloths"`
	Lattices   []Lattice      `json:"lattices"`
	Ropes      []Rope         `json:"ropes"`
	Springs    []Spring       `json:"springs"`
	Joints     []Joint        `json:"joints"`
	Fields     []Field        `json:"fields" count:"0..100"`
	Water      []Water        `json:"water" count:"0..100"`
	Drives     []Drive        `json:"drives" count:"0..1000"`
	Actions    []Action       `json:"actions" count:"0..100"`
	Labels     []Label        `json:"labels" count:"0..1000"`

	folder  *folder
	spare   int
	dropped bool // it is the room made for a drawing or a font
}

// World holds the rules.
type World struct {
	Source             *document.Node `json:"-"`
	Dimensions         int            `json:"dimensions" range:"2..3"`
	UnitsPerMeter      float64        `json:"units_per_meter" range:"1e-6..1e6"`
	Gravity            *geom.Vec2     `json:"gravity"`
	Bounds             Rect           `json:"bounds"`
	Drag               float64        `json:"drag" range:"share"`
	Restitution        float64        `json:"restitution" range:"share"`
	Friction           *float64       `json:"friction" range:"size"`
	ParticleCollisions bool           `json:"particle_collisions"`
	Sleep              *bool          `json:"sleep"`
	Substeps           int            `json:"substeps" range:"1..1000"`
	Iterations         int            `json:"iterations" range:"1..100"`
	Integrator         Integrator     `json:"integrator"`
	Response           Response       `json:"response"`
	MinHitSpeed        float64        `json:"min_hit_speed" range:"positive"`
	MaxFrame           float64        `json:"max_frame" range:"1e-9..60"`
}

// View is the part of the world that is shown.
type View struct {
	Source *document.Node `json:"-"`
	Min    geom.Vec2      `json:"min"`
	Max    geom.Vec2      `json:"max"`
	YDown  *bool          `json:"y_down"`
}

// Check wants both corners or neither.
func (v *View) Check() error {
	if !v.Source.Has("min") && !v.Source.Has("max") {
		return nil
	}
	return (&Rect{v.Source, v.Min, v.Max}).Check()
}

// Label is text at a point of the world.
type Label struct {
	Source *document.Node `json:"-"`
	Text   string         `json:"text" need:"yes"`
	At     geom.Vec2      `json:"at"`
	Color  *Color         `json:"color"`
}

// Load reads the scene file at a path, or makes a scene of the drawing or font there.
func Load(path string) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	r := bufio.NewReader(f)
	switch start, _ := r.Peek(64); { // whichever reader is chosen reports a file that cannot be read
	case isDrawing(path, start):
		return dropDrawing(path, r)
	case isFont(path, start):
		return dropFont(path, r)
	case isBitmap(path):
		return nil, fmt.Errorf("%s: a bitmap has no outline to drop in; trace it to an SVG", path)
	}
	// One byte past the limit is enough to refuse a file that has no end.
	data, err := io.ReadAll(io.LimitReader(r, document.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return parse(path, data, newFolder(filepath.Dir(path)))
}

// Parse reads a scene in YAML or JSON. The name is only for errors, and the
// scene can name no other file.
func Parse(name string, data []byte) (*File, error) { return parse(name, data, newFolder("")) }

func parse(name string, data []byte, folder *folder) (*File, error) {
	root, err := document.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if err := checkSupported(root); err != nil {
		return nil, err
	}
	file := &File{folder: folder}
	if err := root.Decode(file); err != nil {
		return nil, err
	}
	return file, nil
}

// checkSupported comes first, since a file of a kind that cannot be read is
// full of keys that would be taken for typos.
func checkSupported(root *document.Node) error {
	if n := root.Get("version"); n != nil {
		version, err := n.Number(document.Range{Min: 1, Max: document.Largest, Whole: true})
		if err != nil {
			return n.Want("1")
		}
		if version > 1 {
			return n.Errorf("this Jostle reads scenes of version 1, and the file is of version %g", version)
		}
	}
	if n := root.Get("world").Get("dimensions"); n != nil {
		if dimensions, _ := n.Number(document.Any); dimensions == 3 {
			return n.Errorf("3D scenes are not supported yet")
		}
	}
	return nil
}
