package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
)

// File3 is a scene in space.
type File3 struct {
	Header
	View       View3               `json:"view"`
	World      World[geom.Vec3]    `json:"world"`
	Floor      *Floor              `json:"floor"`
	Bodies     []Body3             `json:"bodies"`
	Particles  []Particle3         `json:"particles"`
	SoftBodies []SoftBody3         `json:"soft_bodies"`
	Chains     []Chain[geom.Vec3]  `json:"chains"`
	Cloths     []Cloth3            `json:"cloths"`
	Ropes      []Rope3             `json:"ropes"`
	Springs    []Spring[geom.Vec3] `json:"springs"`
	Joints     []Joint3            `json:"joints"`
	Fields     []Field[geom.Vec3]  `json:"fields" count:"0..100"`
	Water      []Water[geom.Vec3]  `json:"water" count:"0..100"`
	Sand       *Sand3              `json:"sand"`
	Drives     []Drive             `json:"drives" count:"0..1000"`
	Actions    []Action3           `json:"actions" count:"0..100"`
	Labels     []Label[geom.Vec3]  `json:"labels" count:"0..1000"`
	Changes

	wardrobe wardrobe
}

// Dimensions implements [File].
func (*File3) Dimensions() int { return 3 }

// Up returns the direction against the gravity that the scene starts with, or +y if there is none.
func (f *File3) Up() geom.Vec3 { return cmp.Or(f.World.Pull().Scale(-1).Unit(), geom.Vec3{Y: 1}) }

// Check reads the meshes, and refuses a scene that is too large.
func (f *File3) Check() error {
	var t tally
	for i := range f.Bodies {
		b := &f.Bodies[i]
		f.wardrobe.reserve(&t, b, b.Repeat.Count(), "")
		f.addBodies(&t, &b.Shaping3, b.Repeat.Count(), b.Trail)
	}
	for i := range f.SoftBodies {
		b := &f.SoftBodies[i]
		f.addBodies(&t, &b.Shaping3, b.Repeat.Count(), b.Trail)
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
	for _, r := range f.Ropes {
		t.add(r.Source, r.Links+1, 1, 0)
	}
	for _, a := range f.Actions {
		// The newest are made before the oldest go.
		switch s := a.Spawn; {
		case s == nil:
		case s.Body != nil:
			f.wardrobe.reserve(&t, s.Body, s.Keep+s.Body.Repeat.Count(), "; give the spawn a lower keep")
			f.addBodies(&t, &s.Body.Shaping3, s.Keep+s.Body.Repeat.Count(), s.Body.Trail)
		case s.SoftBody != nil:
			f.addBodies(&t, &s.SoftBody.Shaping3, s.Keep+s.SoftBody.Repeat.Count(), s.SoftBody.Trail)
		case s.Particle != nil:
			t.add(s.Source, s.Keep+s.Particle.Repeat.Count(), 1, s.Particle.Trail)
		}
	}
	return cmp.Or(f.readSand(&t), f.admit(&t))
}

// addBodies reads an entry's meshes, and counts some copies of it.
func (f *File3) addBodies(t *tally, s *Shaping3, copies int, trail float64) {
	f.model(t, s.Entry, &s.Form3, copies)
	for _, parts := range [...][]Part3{s.Shapes, s.Mix} {
		for i := range parts {
			f.model(t, parts[i].Source, &parts[i].Form3, (copies+s.Variants()-1)/s.Variants())
		}
	}
	most := 0 // the points of its largest variant
	for i := range s.Variants() {
		points := 0
		for _, part := range s.Parts(i) {
			points += part.points()
		}
		most = max(most, points)
	}
	t.add(s.Entry, copies, most, trail)
}

// View3 is where the camera starts.
type View3 struct {
	Eye         *geom.Vec3 `json:"eye"`
	Target      *geom.Vec3 `json:"target"`
	FieldOfView Angle      `json:"field_of_view"`
	Framing[geom.Vec3]
}

// Check wants a camera that can see.
func (v *View3) Check() error {
	const degree = math.Pi / 180
	switch n := v.Source; {
	case v.Eye != nil && v.Target != nil && v.Eye.Dist(*v.Target) < document.Positive.Min:
		return n.Get("eye").Errorf("is where the target is")
	case n.Has("field_of_view") && (v.FieldOfView < 0.999*degree || v.FieldOfView > 120.001*degree):
		return n.Get("field_of_view").Want("an angle from 1deg to 120deg")
	}
	return cmp.Or(v.Framing.Check(), v.Source.AtMostOneOf("min", "eye"), v.Source.AtMostOneOf("min", "target"))
}

// Showing returns the view, which but for what the file says is as plain is, and shows all of an area.
func (v *View3) Showing(area geom.Box, plain display.View) display.View {
	plain.FieldOfView = cmp.Or(float64(v.FieldOfView), plain.FieldOfView)
	view := plain.Overlook(area)
	if v.Target != nil {
		view.Eye, view.Target = view.Eye.Add(v.Target.Sub(view.Target)), *v.Target
	}
	view.Eye = *cmp.Or(v.Eye, &view.Eye)
	return view
}

// Floor is level ground that runs to the horizon. It may be written as its height.
type Floor struct {
	Source *document.Node `json:"-"`
	Height float64        `json:"height"`
	Color  *Color         `json:"color"`
	Grip
}

// Decode implements [document.Decoder].
func (f *Floor) Decode(n *document.Node) error {
	type inFull Floor
	if f.Source = n; n.IsMapping() {
		return n.Decode((*inFull)(f))
	}
	if n.Decode(&f.Height) != nil {
		return n.Want("its height, such as 0, or {height: 0, color: slate}")
	}
	return nil
}
