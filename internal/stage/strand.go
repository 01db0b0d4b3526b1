package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// A route is the way that a rope or a chain runs.
type route struct {
	from, to phys2d.End  // nil if loose, and else a particle or an anchor
	path     []geom.Vec2 // all its points, those two included
}

// route ties a strand to its ends. One that is tied to a body by name alone
// starts at the body's edge, since from the centre it would collide with it.
func (s *Stage) route(entry *document.Node, spec *scenefile.Strand) (route, error) {
	r := route{path: slices.Clone(spec.Path)}
	from, errFrom := s.end(spec.From)
	to, errTo := s.end(spec.To)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return r, err
	}
	if spec.From != nil {
		r.path = slices.Insert(r.path, 0, from.position())
	}
	if spec.To != nil {
		r.path = append(r.path, to.position())
	}

	last := len(r.path) - 1
	if spec.From != nil {
		from = from.edge(r.path[1])
		r.from, r.path[0] = from.End, from.position()
	}
	if spec.To != nil {
		to = to.edge(r.path[last-1])
		r.to, r.path[last] = to.End, to.position()
	}
	if r.path = slices.Compact(r.path); len(r.path) < 2 {
		return r, entry.Errorf("has no length, since it ends where it starts")
	}
	return r, nil
}

// edge returns where the line from the body's origin to a point leaves it, or
// the origin if it does not.
func (b *body) edge(outside geom.Vec2) geom.Vec2 {
	shape, pose, inside := b.Shape(), b.Pose(), b.Position()
	holds := func(p geom.Vec2) bool { return shape.Contains(pose.ToLocal(p)) }
	if !holds(inside) || holds(outside) {
		return inside
	}
	for range 24 {
		if middle := inside.Lerp(outside, 0.5); holds(middle) {
			inside = middle
		} else {
			outside = middle
		}
	}
	return inside
}

func (s *Stage) addRope(spec *scenefile.Rope) error {
	r, err := s.route(spec.Source, &spec.Strand)
	if err != nil {
		return err
	}
	rope, err := s.world.AddRope(phys2d.RopeDef{
		From: r.from, To: r.to, Path: spec.Path,
		Links: spec.Links, Mass: spec.Mass, Radius: spec.Radius,
		Link: linkDef(&spec.Link), Filter: s.filters.filter(spec.Filter),
	})
	if err != nil {
		return blame(spec.Source, err)
	}
	links := make([]*spring, len(rope.Springs))
	for i, made := range rope.Springs {
		links[i] = newSpring(made, &spec.Link, share(i, len(links)))
		links[i].radius = spec.Radius
		if spec.Length > 0 {
			made.SetLength(spec.Length / float64(spec.Links))
		}
	}
	s.springs = append(s.springs, links...)
	return s.enrol(spec.Name, group{s.adopt(spec.Name, rope.Particles), asThings(links)})
}

// addChain makes capsules, and hinges each to the one before.
func (s *Stage) addChain(spec *scenefile.Chain) error {
	r, err := s.route(spec.Source, &spec.Strand)
	if err != nil {
		return err
	}
	start, errFrom := hingeOn(r.from, spec.From)
	finish, errTo := hingeOn(r.to, spec.To)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return err
	}
	hinge := func(a, b phys2d.Body, at geom.Vec2) {
		def := phys2d.JointDef{At: at, BreakForce: spec.BreakForce}
		s.joints = append(s.joints, &joint{Joint: s.world.AddJoint(a, b, def), def: def, color: display.Night, rivet: true})
	}

	pins, length := polygon.Divide(r.path, spec.Links), polygon.Polyline{Points: r.path}.Length()/float64(spec.Links)
	radius, plain := cmp.Or(spec.Radius, length/5), s.nextColor()
	def := phys2d.BodyDef{Mass: cmp.Or(spec.Mass, 1) / float64(spec.Links), Filter: s.filters.filter(spec.Filter)}
	links, before := make([]*body, spec.Links), start
	for i := range links {
		span := pins[i+1].Sub(pins[i])
		end := geom.V(span.Len()/2, 0)
		shape := phys2d.Capsule(end.Scale(-1), end, radius)
		def.Position, def.Angle = pins[i].Lerp(pins[i+1], 0.5), span.Angle()
		link := s.makeBody(shape, def)
		link.name, link.pieces = memberName(spec.Name, i), []piece{{Shape: shape}}
		link.color = s.paint(spec.Color, i, len(links), plain)
		if i%2 == 1 { // so that the links can be told apart
			link.color = link.color.Mix(display.Night.Fade(float64(link.color.A)/0xff), 0.25)
		}
		if i > 0 || r.from != nil {
			hinge(before, link.Body, pins[i])
		}
		links[i], before = link, link.Body
	}
	if r.to != nil {
		hinge(before, finish, pins[spec.Links])
	}
	// Hinges stretch under a load many times their links' mass, so an unseen
	// cable bears it, unless the chain is meant to break. The cable is a little
	// longer, so that the chain is pulled straight first.
	if r.from != nil && r.to != nil && start != finish && spec.BreakForce == 0 {
		s.world.AddSpring(r.from, r.to, phys2d.SpringDef{Length: phys2d.Some(1.03 * length * float64(spec.Links)), Slack: true})
	}
	return s.enrol(spec.Name, group{things: asThings(links)})
}

// hingeOn returns the body that a chain ends on, which for a fixed point is zero.
func hingeOn(end phys2d.End, spec *scenefile.End) (phys2d.Body, error) {
	anchor, ok := end.(phys2d.Anchor)
	if end != nil && !ok {
		return phys2d.Body{}, spec.Source.Errorf("%q is not rigid, and a chain hangs from a body or a point; a rope can be tied to it", spec.Body.Text)
	}
	return anchor.Body(), nil
}
