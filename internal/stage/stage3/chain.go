package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// addChain makes capsules on ball joints.
func (s *Stage) addChain(spec *scenefile.Chain[geom.Vec3]) error {
	return stage.AddChain(s.Core, spec, stage.Smith[geom.Vec3, phys3d.Body]{
		Divide: divide,
		Link:   s.makeLink,
		Pin: func(a, b phys3d.Body, at geom.Vec3, breakForce float64) stage.Removable {
			made := s.world.AddJoint(a, b, phys3d.JointDef{Kind: phys3d.Ball, At: at, BreakForce: breakForce})
			if !a.Valid() || !b.Valid() {
				s.joints = append(s.joints, &joint{Joint: made, JointState: stage.JointState{Color: display.Chalk}, def: phys3d.JointDef{Kind: phys3d.Ball}})
			}
			return made
		},
		Cable: func(from, to stage.End[geom.Vec3], def phys3d.SpringDef) stage.Removable {
			return s.world.AddSpring(end(from), end(to), def)
		},
	})
}

func divide(path []geom.Vec3, links int) (pins []geom.Vec3, length float64) {
	for at := range scenefile.Spaced(path, links+1) {
		pins = append(pins, at)
	}
	for i := 1; i < len(path); i++ {
		length += path[i].Dist(path[i-1])
	}
	return pins, length
}

func (s *Stage) makeLink(from, to geom.Vec3, link stage.ChainLink) stage.Thing {
	const rubbing = 1 // per second; nothing else would stop a link spinning about its length
	tip := geom.Vec3{X: from.Dist(to) / 2}
	shape := phys3d.Capsule(tip.Scale(-1), tip, link.Radius)
	b := s.makeBody(shape, phys3d.BodyDef{
		Position: from.Lerp(to, 0.5), Rotation: geom.TurnBetween(tip, to.Sub(from)), Mass: link.Mass, AngularDamping: rubbing, Filter: link.Filter,
	})
	b.pieces, b.color = []piece{newPiece(new(scenefile.Part3), shape)}, link.Color
	return b
}
