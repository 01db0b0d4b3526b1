package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

func (s *Stage) addRope(spec *scenefile.Rope[geom.Vec2]) error {
	r, err := s.Route(spec.Source, &spec.Strand)
	if err != nil {
		return err
	}
	rope, err := s.world.AddRope(phys2d.RopeDef{
		From: end(r.From), To: end(r.To), Path: spec.Path,
		Links: spec.Links, Mass: spec.Mass, Radius: spec.Radius,
		Link: stage.LinkDef(&spec.Link), Filter: s.Filters.Filter(spec.Filter),
	})
	if err != nil {
		return stage.Blame(spec.Source, err)
	}
	springs := rope.Springs()
	links := make([]*spring, len(springs))
	for i, made := range springs {
		links[i] = newSpring(made, &spec.Link, stage.Share(i, len(links)))
		links[i].radius = spec.Radius
		if spec.Length > 0 {
			made.SetLength(spec.Length / float64(spec.Links))
		}
	}
	s.springs = append(s.springs, links...)
	return s.enrolWoven(spec.Name, rope.Particles(), links)
}

// addChain makes capsules on hinges.
func (s *Stage) addChain(spec *scenefile.Chain[geom.Vec2]) error {
	return stage.AddChain(s.Core, spec, stage.Smith[geom.Vec2, phys2d.Body]{
		Divide: func(path []geom.Vec2, links int) ([]geom.Vec2, float64) {
			return polygon.Divide(path, links), polygon.Polyline{Points: path}.Length()
		},
		Link: func(from, to geom.Vec2, link stage.ChainLink) stage.Thing {
			tip := geom.V(to.Sub(from).Len()/2, 0)
			shape := phys2d.Capsule(tip.Scale(-1), tip, link.Radius)
			b := s.makeBody(shape, phys2d.BodyDef{Position: from.Lerp(to, 0.5), Angle: to.Sub(from).Angle(), Mass: link.Mass, Filter: link.Filter})
			b.pieces, b.color = []piece{{Shape: shape}}, link.Color
			return b
		},
		Pin: func(a, b phys2d.Body, at geom.Vec2, breakForce float64) stage.Removable {
			def := phys2d.JointDef{At: at, BreakForce: breakForce}
			s.joints = append(s.joints, &joint{Joint: s.world.AddJoint(a, b, def), JointState: stage.JointState{Color: display.Night}, def: def, rivet: true})
			return s.joints[len(s.joints)-1].Joint
		},
		Cable: func(from, to stage.End[geom.Vec2], def phys2d.SpringDef) stage.Removable {
			return s.world.AddSpring(end(from), end(to), def)
		},
	})
}
