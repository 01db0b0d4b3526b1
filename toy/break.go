package toy

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/splat"
)

const (
	mostTilt     = 0.12 // radians
	breakingPull = 0.35 // radii
)

// A tilt is how far a piece that can break leans: an axis on its parent, as long as the angle.
type tilt struct {
	stroke.Follower
	target geom.Vec3
}

func (l *tilt) step() {
	if l.Step(l.target, dt); l.target == (geom.Vec3{}) && l.Position.Len() < 1e-4 {
		*l = tilt{}
	}
}

func (l *tilt) pose(about geom.Vec3) splat.PartPose {
	return splat.PartPose{Rotation: geom.Turn(l.Position, min(l.Position.Len(), mostTilt)), Pivot: about}
}

// A bend holds a piece that can break, until it does.
type bend struct {
	t    *Toy
	part *part
}

func (b bend) drag(g *grip) {
	t, p := b.t, b.part
	if p.seated() {
		parent := t.pose.Parts[p.parent.index]
		pull := parent.Rotation.Inverse().Rotate(g.stroke.At().Sub(parent.Move(g.hit.Rest)))
		if strain := pull.Len() / t.radii(breakingPull); strain < 1 {
			p.tilt.target = g.hit.Rest.Sub(p.Joint.At.point).Unit().Cross(pull.Unit()).Unit().Scale(mostTilt * strain)
			return
		}
		t.report(Snapped, p, parent.Move(p.Joint.At.point), 0)
	}
	g.hold = t.pickUp(g)
}

func (b bend) pull(g *grip) { b.drag(g) } // the parent may have moved

func (bend) release(g *grip, _ hands.Gesture) { g.drop() }

func (b bend) drop() { b.part.tilt.target = geom.Vec3{} }
