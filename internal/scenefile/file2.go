package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
)

// File2 is a scene in the plane.
type File2 struct {
	Header
	View       View2               `json:"view"`
	World      World[geom.Vec2]    `json:"world"`
	Bodies     []Body2             `json:"bodies"`
	Particles  []Particle2         `json:"particles"`
	SoftBodies []SoftBody2         `json:"soft_bodies"`
	Chains     []Chain[geom.Vec2]  `json:"chains"`
	Cloths     []Cloth2            `json:"cloths"`
	Lattices   []Lattice           `json:"lattices"`
	Ropes      []Rope[geom.Vec2]   `json:"ropes"`
	Springs    []Spring[geom.Vec2] `json:"springs"`
	Joints     []Joint2            `json:"joints"`
	Fields     []Field[geom.Vec2]  `json:"fields" count:"0..100"`
	Water      []Water[geom.Vec2]  `json:"water" count:"0..100"`
	Sand       *Sand2              `json:"sand"`
	Drives     []Drive             `json:"drives" count:"0..1000"`
	Actions    []Action2           `json:"actions" count:"0..100"`
	Labels     []Label[geom.Vec2]  `json:"labels" count:"0..1000"`
	Changes
}

// Dimensions implements [File].
func (*File2) Dimensions() int { return 2 }

// View2 is the part of the plane that is shown.
type View2 struct {
	Framing[geom.Vec2]
	YDown *bool `json:"y_down"`
}

// YDown is as the file says, or else so that things fall down the screen.
func (f *File2) YDown() bool {
	return *cmp.Or(f.View.YDown, new(f.World.Gravity != nil && f.World.Gravity.Y > 0))
}

// Check traces the outlines, and refuses a scene that is too large.
func (f *File2) Check() error {
	if err := f.trace(); err != nil {
		return err
	}
	var t tally
	for i := range f.Bodies {
		b := &f.Bodies[i]
		t.addBodies2(&b.Shaping2, b.Repeat.Count(), 0, b.Trail)
	}
	for i := range f.SoftBodies {
		b := &f.SoftBodies[i]
		t.addBodies2(&b.Shaping2, b.Repeat.Count(), 0, b.Trail)
	}
	for _, p := range f.Particles {
		t.add(p.Source, p.Repeat.Count(), 1, p.Trail)
	}
	for _, c := range f.Chains {
		t.add(c.Source, c.Links, 2, 0)
	}
	for _, c := range f.Cloths {
		t.add(c.Source, c.Columns*c.Rows, 1, 0)
	}
	for _, l := range f.Lattices {
		t.add(l.Source, l.Columns*l.Rows, 1, 0)
	}
	for _, r := range f.Ropes {
		t.add(r.Source, r.Links+1, 1, 0)
	}
	for _, a := range f.Actions {
		// The newest are made before the oldest go.
		switch s := a.Spawn; {
		case s == nil:
		case s.Body != nil:
			t.addBodies2(&s.Body.Shaping2, s.Body.Repeat.Count(), s.Keep, s.Body.Trail)
		case s.SoftBody != nil:
			t.addBodies2(&s.SoftBody.Shaping2, s.SoftBody.Repeat.Count(), s.Keep, s.SoftBody.Trail)
		default:
			t.add(s.Source, s.Keep+s.Particle.Repeat.Count(), 1, s.Particle.Trail)
		}
	}
	return f.admit(&t)
}

// addBodies2 counts some copies of an entry, and some more single bodies of it.
func (t *tally) addBodies2(s *Shaping2, copies, more int, trail float64) {
	most := make([]int, len(s.Members(0))) // the points of each member, in its largest variant
	for i := range s.Variants() {
		for k, member := range s.Members(i) {
			points := 0
			for _, part := range member.Parts {
				points += part.points()
			}
			most[k] = max(most[k], points)
		}
	}
	for _, points := range most {
		t.add(s.Entry, copies+(more+len(most)-1)/len(most), points, trail)
	}
}

func (f *Form2) points() int {
	switch {
	case f.figure != nil:
		return f.figure.Corners()
	case f.Circle > 0:
		return 1
	case f.Capsule.X > 0:
		return 2
	case f.Box.X > 0:
		return 4
	case f.Regular != nil:
		return f.Regular.Sides
	}
	return len(f.Polygon) + len(f.Segment) + len(f.Chain) + len(f.Loop)
}
