package scenefile

import (
	"cmp"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/splat/kit"
)

// ToySoft is what a toy's ropes and its cloths have alike. Their points are placed with their splats.
type ToySoft struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name" need:"yes"`
	Splats
	At       geom.Vec3 `json:"at"`
	Rotation Rotation  `json:"rotation"`
	Repeat   *Repeat3  `json:"repeat"`

	Bend    float64 `json:"bend" range:"share"`
	Memory  float64 `json:"memory" range:"share"`
	Stretch float64 `json:"stretch" range:"0..10"`
	Snap    float64 `json:"snap" range:"0..10"`
	Peel    float64 `json:"peel" range:"0..4"`
}

func (s *ToySoft) check() error {
	const most = 64
	switch r := s.Source.Get("repeat"); {
	case s.Keys.Has("splats"):
		return s.Keys.Get("splats").Errorf("a capture is never bent; build a rope or a cloth from a kit or a mesh")
	case strings.Contains(s.Name.Text, "."):
		return s.Name.Source.Errorf("a name can have no dot, which is for the members of a repeat")
	case s.Repeat.Count() > most:
		return r.Errorf("a toy has at most %d ropes and cloths", most)
	case (r.Has("grid") || r.Has("pyramid")) && !r.Has("spacing"):
		return r.Errorf("needs spacing")
	}
	return s.checkSplats()
}

// ToyRope is a rope of a toy, or with Repeat, many.
type ToyRope struct {
	ToySoft
	Path   []geom.Vec3 `json:"path" count:"2..1000"`
	Smooth bool        `json:"smooth"`
	From   Name        `json:"from"`
	To     Name        `json:"to"`
	Links  int         `json:"links" range:"2..200"`
	Radius float64     `json:"radius" range:"positive"`
	Spool  *ToySpool   `json:"spool"`
}

// Check wants a path, or a tube to take one from.
func (r *ToyRope) Check() error {
	if r.Path == nil && r.tube() == nil {
		return r.Source.Errorf("needs a path, or a kit whose first shape is a tube that is not moved")
	}
	return cmp.Or(r.check(), r.Source.OnlyIf(r.Path != nil, "a path", "smooth"))
}

func (r *ToyRope) tube() *KitShape {
	if len(r.Kit) == 0 || r.Kit[0].Tube == nil {
		return nil
	}
	if n := r.Kit[0].Source; n.Has("at") || n.Has("rotation") || n.Has("scale") || n.Has("repeat") {
		return nil
	}
	return &r.Kit[0]
}

// Points returns what the rope runs through, in its own axes.
func (r *ToyRope) Points() []geom.Vec3 {
	switch {
	case r.Path == nil:
		return r.tube().path()
	case r.Smooth:
		return kit.Smooth(r.Path...)
	}
	return r.Path
}

// ToySpool is the axle of a yo-yo.
type ToySpool struct {
	Radius float64   `json:"radius" range:"positive" need:"yes"`
	Axis   geom.Vec3 `json:"axis"`
}

// ToyCloth is a cloth of a toy, or with Repeat, many.
type ToyCloth struct {
	ToySoft
	Corners []geom.Vec3  `json:"corners" count:"4..4" need:"yes"`
	Columns int          `json:"columns" range:"2..32"`
	Rows    int          `json:"rows" range:"2..32"`
	Ties    Some[ToyTie] `json:"ties"`
}

// Check wants splats that can be bent.
func (c *ToyCloth) Check() error { return c.check() }

// ToyTie holds a toy's cloth at a point, or along a line.
type ToyTie struct {
	Source *document.Node `json:"-"`
	To     Name           `json:"to" need:"yes"`
	At     *geom.Vec3     `json:"at"`
	Along  []geom.Vec3    `json:"along" count:"2..1000"`
}

// Check wants the one or the other.
func (t *ToyTie) Check() error { return t.Source.OneOf("at", "along") }
