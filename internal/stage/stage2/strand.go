package stage2

import (
	"cmp"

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
	links := make([]*spring, len(rope.Springs))
	for i, made := range rope.Springs {
		links[i] = newSpring(made, &spec.Link, stage.Share(i, len(links)))
		links[i].radius = spec.Radius
		if spec.Length > 0 {
			made.SetLength(spec.Length / float64(spec.Links))
		}
	}
	s.springs = append(s.springs, links...)
	return s.enrolWoven(spec.Name, rope.Particles, links)
}

// addChain makes capsules, and hinges each to the one before.
func (s *Stage) addChain(spec *scenefile.Chain[geom.Vec2]) error {
	r, err := s.Route(spec.Source, &spec.Strand)
	if err != nil {
		return err
	}
	start, errFrom := hingeOn(r.From, spec.From)
	finish, errTo := hingeOn(r.To, spec.To)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return err
	}
	hinge := func(a, b phys2d.Body, at geom.Vec2) {
		def := phys2d.JointDef{At: at, BreakForce: spec.BreakForce}
		s.joints = append(s.joints, &joint{Joint: s.world.AddJoint(a, b, def), def: def, color: display.Night, rivet: true})
	}

	pins, length := polygon.Divide(r.Path, spec.Links), polygon.Polyline{Points: r.Path}.Length()/float64(spec.Links)
	radius, plain := cmp.Or(spec.Radius, length/5), s.NextColor()
	def := phys2d.BodyDef{Mass: cmp.Or(spec.Mass, 1) / float64(spec.Links), Filter: s.Filters.Filter(spec.Filter)}
	links, before := make([]*body, spec.Links), start
	for i := range links {
		span := pins[i+1].Sub(pins[i])
		tip := geom.V(span.Len()/2, 0)
		shape := phys2d.Capsule(tip.Scale(-1), tip, radius)
		def.Position, def.Angle = pins[i].Lerp(pins[i+1], 0.5), span.Angle()
		link := s.makeBody(shape, def)
		link.pieces = []piece{{Shape: shape}}
		link.color = s.Paint(spec.Color, i, len(links), plain)
		if i%2 == 1 { // so that the links can be told apart
			link.color = link.color.Mix(display.Night.Fade(float64(link.color.A)/0xff), 0.25)
		}
		if i > 0 || r.From != nil {
			hinge(before, link.Body, pins[i])
		}
		links[i], before = link, link.Body
	}
	if r.To != nil {
		hinge(before, finish, pins[spec.Links])
	}
	// Hinges stretch under a load many times their links' mass, so an unseen
	// cable bears it, unless the chain is meant to break. The cable is a little
	// longer, so that the chain is pulled straight first.
	if r.From != nil && r.To != nil && start != finish && spec.BreakForce == 0 {
		s.world.AddSpring(end(r.From), end(r.To), phys2d.SpringDef{Length: phys2d.Some(1.03 * length * float64(spec.Links)), Slack: true})
	}
	return s.Enrol(spec.Name, stage.Group{Things: stage.Things(links), Numbered: true})
}

// hingeOn returns the body that a chain ends on, which for a fixed point is zero.
func hingeOn(end stage.End[geom.Vec2], spec *scenefile.End[geom.Vec2]) (phys2d.Body, error) {
	anchor, ok := end.(phys2d.Anchor)
	if end != nil && !ok {
		return phys2d.Body{}, spec.Source.Errorf("%q is not rigid, and a chain hangs from a body or a point; a rope can be tied to it", spec.Body.Text)
	}
	return anchor.Body(), nil
}
