package stage3

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type rope struct {
	links []*spring
	plain bool // all of one colour, so that it can be drawn as a tube
}

func (s *Stage) addRope(spec *scenefile.Rope3) error {
	route, errRoute := s.Route(spec.Source, &spec.Strand)
	beads, errBeads := s.findBodies(spec.Beads)
	held, errHeld := s.findBodies(spec.Holds)
	if err := cmp.Or(errRoute, errBeads, errHeld); err != nil {
		return err
	}
	const most = 10_000_000
	if len(held)*spec.Links > most {
		return spec.Holds.Source.Errorf("is %d bodies for %d links; the two multiplied may be %d at most", len(held), spec.Links, most)
	}
	def := phys3d.RopeDef{
		From: end(route.From), To: end(route.To), Path: spec.Path,
		Links: spec.Links, Mass: spec.Mass, Radius: spec.Radius, Bend: spec.Bend,
		Link: stage.LinkDef(&spec.Link), Filter: s.Filters.Filter(spec.Filter),
	}
	for _, b := range beads {
		def.Beads = append(def.Beads, b.Body)
	}
	made, err := s.world.AddRope(def)
	if err != nil {
		return stage.Blame(spec.Source, err)
	}

	r := rope{plain: len(spec.Color) < 2 && spec.ColorByStrain == 0}
	for i, link := range made.Springs() {
		r.links = append(r.links, newSpring(link, &spec.Link, stage.Share(i, spec.Links)))
		r.links[i].radius = spec.Radius
	}
	s.ropes = append(s.ropes, r)
	inside := map[phys3d.Particle]*body{}
	for _, b := range held {
		s.hold(b, made.Particles(), inside, spec)
	}
	if spec.Length > 0 {
		payOut(made.Springs(), spec.Length, inside)
	}
	return s.Enrol(spec.Name, stage.Group{Things: s.adopt(made.Particles()), Links: stage.Things(r.links), Numbered: true})
}

// findBodies finds the rigid bodies that go by a name, if there is one.
func (s *Stage) findBodies(name *scenefile.Name) (bodies []*body, err error) {
	if name == nil {
		return nil, nil
	}
	group, err := s.Find(*name)
	if err != nil {
		return nil, err
	}
	for _, thing := range group.Things {
		b, ok := thing.(*body)
		if !ok {
			return nil, name.Source.Errorf("%q is not a body, or a repeat of one", name.Text)
		}
		bodies = append(bodies, b)
	}
	return bodies, nil
}

// hold fixes in a body the particles of a rope that runs through it, and notes them
// as inside. With none there, it hangs the body from the nearest.
func (s *Stage) hold(b *body, particles []phys3d.Particle, inside map[phys3d.Particle]*body, spec *scenefile.Rope3) {
	lashed := false
	for _, p := range particles {
		if b.Holds(p.Position()) {
			s.world.AddSpring(p, b.At(p.Position()), phys3d.SpringDef{Length: phys3d.Some(0)})
			inside[p], lashed = b, true
		}
	}
	if lashed || len(particles) == 0 {
		return
	}
	center := b.Center()
	hook := slices.MinFunc(particles, func(p, q phys3d.Particle) int {
		return cmp.Compare(p.Position().Dist(center), q.Position().Dist(center))
	})
	corner := b.Pose().ToWorld(draw3.Clamp(b.Pose().ToLocal(hook.Position()), b.Shape().Bounds(phys3d.Pose{})))
	hanger := newSpring(s.world.AddSpring(hook, end(stage.Edge[geom.Vec3](b, corner.Lerp(hook.Position(), 0.01))), phys3d.SpringDef{Slack: true}), &spec.Link, 0)
	hanger.radius = spec.Radius / 3
	s.springs = append(s.springs, hanger)
}

// payOut gives a rope a length. A link that is fixed in one body at both ends keeps its own.
func payOut(links []phys3d.Spring, length float64, inside map[phys3d.Particle]*body) {
	var free []phys3d.Spring
	for _, link := range links {
		if a, b := link.Ends(); inside[a.Particle()] != nil && inside[a.Particle()] == inside[b.Particle()] {
			length -= link.Length()
		} else {
			free = append(free, link)
		}
	}
	for _, link := range free {
		link.SetLength(max(length, 0) / float64(len(free)))
	}
}

// drawRope draws a tube through each run of links that is still whole.
func (s *Stage) drawRope(l *display.List3, r rope) {
	s.points = s.points[:0]
	for i, link := range r.links {
		if !link.Valid() {
			continue
		}
		if !r.plain {
			s.drawSpring(l, link)
			continue
		}
		a, b := link.Ends()
		draw3.Pin(l, a, link.radius)
		draw3.Pin(l, b, link.radius)
		if s.points = append(s.points, a.Position()); i+1 == len(r.links) || !r.links[i+1].Valid() {
			s.points = append(s.points, b.Position())
			l.Tube(s.points, max(link.radius, 1.2*l.Unit()), display.Look{Color: link.Color})
			s.points = s.points[:0]
		}
	}
}
