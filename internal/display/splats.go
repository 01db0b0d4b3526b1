package display

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Splats is the one model of Gaussians that a frame may show. All its splats are
// sorted together, and are hidden by opaque shapes.
type Splats struct {
	// Model never changes, and so is sent to a page only once. Nil means none.
	Model *splat.Model
	Pose  splat.Pose
}

// ShowSplats puts a model in the frame, in place of any other. It copies the pose,
// and looks at the splats only when the model is not the one that it last had.
func (l *List3) ShowSplats(m *splat.Model, pose *splat.Pose) {
	kept := &l.Splats.Pose
	l.Splats = Splats{m, splat.Pose{
		Parts:  append(kept.Parts[:0], pose.Parts...),
		Nodes:  append(kept.Nodes[:0], pose.Nodes...),
		Pulls:  append(kept.Pulls[:0], pose.Pulls...),
		Squash: pose.Squash,
	}}
	if m == nil {
		return
	}
	if l.survey.model != m {
		l.survey.measure(m)
	}
	l.survey.place(pose, l.extend)
}

// A survey knows roughly where the splats of a model are, which is enough to aim the shadow map.
type survey struct {
	model *splat.Model
	parts [splat.MaxParts]struct {
		box  geom.Box
		used bool
	}
}

func (s *survey) measure(m *splat.Model) {
	*s = survey{model: m}
	for i := range len(m.Splats) - len(m.Skin) {
		part, at := &s.parts[PartOf(m, i)], m.Splats[i].Center()
		if !finite3(at) {
			continue
		}
		if !part.used {
			part.box, part.used = geom.BoxAround(at), true
		}
		part.box = part.box.Union(geom.Box{Min: at, Max: at})
	}
}

// PartOf returns the part that a splat is on, even in a model whose Parts are too few or too high.
func PartOf(m *splat.Model, i int) int {
	if i < len(m.Parts) {
		return int(m.Parts[i]) % splat.MaxParts
	}
	return 0
}

// place gives add a box round each part and each node in a pose.
func (s *survey) place(pose *splat.Pose, add func(geom.Box)) {
	pulled := 0.0
	for _, p := range pose.Pulls {
		pulled += p.By.Len()
	}
	q := pose.Squash
	ball := func(center geom.Vec3, radius float64) {
		d := center.Sub(q.About)
		center = center.Add(geom.V3(d.X*q.Bulge, -d.Y*q.Flatten, d.Z*q.Bulge))
		if radius *= 1 + max(q.Bulge, -q.Flatten, 0); finite3(center) && finite(radius) {
			add(geom.BoxAround(center).Grow(radius))
		}
	}
	for i, part := range s.parts {
		var p splat.PartPose
		if i < len(pose.Parts) {
			p = pose.Parts[i]
		}
		if part.used && p.Fade < 1 {
			ball(p.Move(part.box.Center()), (part.box.Size().Len()/2+pulled)*math.Abs(1+p.Scale))
		}
	}
	for i, at := range s.model.Nodes {
		if i < len(pose.Nodes) {
			at = pose.Nodes[i].Position
		}
		ball(at, pulled)
	}
}
