package toy

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

// A gauge is a weight of rope. A wind pushes all of a world's particles with one force, so
// each gauge has a wind of its own, and a layer that only that wind blows on.
type gauge struct {
	point float64 // the mass of each point, as a share of the toy's
	layer uint32
}

var gauges = [...]gauge{{0.002, 1 << 1}, {0.01, 1 << 2}}

// gauge returns the heavier for a rope that is thick, or that stretches: a
// spring passes on only as much force as its ends' masses let it feel.
func (t *Toy) gauge(s *soft) gauge {
	const thick = 0.025 // radii
	if s.Stretch+s.Snap > 0 || slices.Max(s.radii) > t.radii(thick) {
		return gauges[1]
	}
	return gauges[0]
}

// filter returns that of a point, which if it is ghostly passes through all but the play area.
func (g gauge) filter(ghostly bool) phys3d.Filter {
	if ghostly {
		return phys3d.Filter{Layers: g.layer, Ignore: ^uint32(0)}
	}
	return phys3d.Filter{Layers: g.layer}
}

// weave puts the ropes and the cloths in the world, at home, once the parts are there.
func (t *Toy) weave() {
	const drag = 2.5 // per second
	for i, g := range gauges {
		if len(t.softs) > 0 && !t.winds[i].Valid() {
			t.winds[i] = t.world.AddField(phys3d.FieldDef{Kind: phys3d.Wind, Strength: drag * g.point * t.mass(), Ignore: ^g.layer})
		}
	}
	for _, s := range t.softs {
		places := t.homeOf(s)
		if s.rope() {
			t.weaveRope(s, places)
		} else {
			t.weaveCloth(s, places)
		}
		t.bond(s)
		clear(s.torn)
		s.mended = 0
	}
}

// homeOf returns where a soft's points are while the parts are at home.
func (t *Toy) homeOf(s *soft) []geom.Vec3 {
	places, own := make([]geom.Vec3, len(s.rest)), t.parts[s.own].homePose()
	for i, at := range s.rest {
		places[i] = own.Move(at)
	}
	return places
}

// end returns what a knot is tied to in the world, or a place some way above that.
func (t *Toy) end(s *soft, k knot, raised float64) phys3d.End {
	switch {
	case k.soft != none:
		other := t.softs[k.soft]
		if p := other.particles[k.onto]; p.Valid() {
			return p
		}
		return t.end(other, other.knots[slices.IndexFunc(other.knots, func(o knot) bool { return o.point == k.onto })], 0)
	case k.part == none:
		return phys3d.Fixed(s.rest[k.point])
	}
	p := t.parts[k.part]
	body := p.carrier().body
	if s.spool.Radius > 0 && k.point > 0 {
		return body.At(body.Center())
	}
	return body.At(p.homePose().Move(s.rest[k.point]).Add(up.Scale(raised)))
}

func (t *Toy) weaveRope(s *soft, places []geom.Vec3) {
	def := phys3d.RopeDef{Path: places, Links: s.cells(), Bend: s.Bend}
	if stretch := max(s.Stretch, s.Snap/4); stretch > 0 {
		def.Link = t.elastic(stretch, s.length()/float64(s.cells()))
	}
	first := 0
	for _, k := range s.knots {
		if k.point == 0 {
			def.From, first = t.end(s, k, 0), 1
		} else {
			def.To = t.end(s, k, 0)
		}
	}
	s.particles = make([]phys3d.Particle, len(places))
	rope, err := t.world.AddRope(def)
	if err != nil { // it is too short for the world to tell its ends apart, and stays as it was made
		return
	}
	gauge := t.gauge(s)
	s.line, s.threads, s.ball = rope, rope.Springs(), phys3d.Sphere(slices.Max(s.radii))
	copy(s.particles[first:], rope.Particles())
	for i, p := range s.particles {
		if p.Valid() {
			p.SetPosition(places[i])
			p.SetRadius(s.radii[i])
			p.SetMass(t.mass() * gauge.point)
			ghostly := s.spool.Radius > 0 || t.buried(s, i, places[i])
			if p.SetFilter(gauge.filter(ghostly)); ghostly && s.Peel > 0 {
				s.buried = append(s.buried, i)
			}
		}
	}
	for i, link := range s.threads {
		link.SetLength(s.rest[i].Dist(s.rest[i+1]))
	}
}

// elastic returns a spring of some length that the toy's weight stretches by a share of that.
func (t *Toy) elastic(stretch, length float64) phys3d.SpringDef {
	const creep = 0.002 // seconds: damping over stiffness. More would make it sag.
	k := t.weight() / (max(stretch, 1e-3) * length)
	return phys3d.SpringDef{K: k, Damping: creep * k}
}

func (t *Toy) weaveCloth(s *soft, places []geom.Vec3) {
	const (
		air = 1.2 // kg/m³
		// Its mass, as a share of the toy's, goes with its area in square radii, within bounds.
		density, lightest, heaviest = 0.3, 0.1, 0.5
	)
	last := len(places) - 1
	a, b, c, d := places[0], places[s.columns-1], places[last+1-s.columns], places[last]
	along, across := b.Sub(a).Lerp(d.Sub(c), 0.5), c.Sub(a).Lerp(d.Sub(b), 0.5)
	share := clamp(density*along.Cross(across).Len()/(t.radius*t.radius), lightest, heaviest)
	share = min(share, t.bearable(s))
	def := phys3d.ClothDef{
		From: a, Along: along, Across: across,
		Columns: s.columns, Rows: s.rows, Mass: share * t.mass(), Radius: s.radii[0],
		Shear: true, Bend: s.Bend, AirDensity: phys3d.Some(air * t.mass() / usualMass),
	}
	if s.Stretch > 0 {
		def.Link = t.elastic(s.Stretch, s.length())
	}
	def.Link.SnapStrain, def.Link.UserData = s.Snap, Soft{s}
	buried := false
	for i, at := range places {
		buried = buried || t.buried(s, i, at) && !slices.ContainsFunc(s.knots, func(k knot) bool { return k.point == i })
	}
	def.Filter = gauges[0].filter(buried)
	var err error
	if s.cloth, err = t.world.AddCloth(def); err != nil { // as for a rope
		s.particles = make([]phys3d.Particle, len(places))
		return
	}
	// The world's cloth is a parallelogram of the same area, which is now cut to shape.
	s.particles, s.threads = s.cloth.Particles(), s.cloth.Springs()
	for i, p := range s.particles {
		p.SetPosition(places[i])
	}
	for _, thread := range s.threads {
		a, b := thread.Ends()
		thread.SetLength(a.Position().Dist(b.Position()))
	}
}

// buried reports whether a point is in a part, or in another rope or cloth, at home. It
// then passes through things, or it would be thrown out.
func (t *Toy) buried(s *soft, i int, place geom.Vec3) bool {
	if t.inPart(phys3d.Sphere(s.radii[i]), place) {
		return true
	}
	for _, other := range t.softs {
		// Points are apart by a link, and it is the links and the cells between them that meet.
		between := float64(other.length() / float64(other.columns-1) / 2)
		for j, at := range other.rest {
			if other != s && at.Dist(s.rest[i]) < s.radii[i]+other.radii[j]+between {
				return true
			}
		}
	}
	return false
}

func (t *Toy) inPart(shape phys3d.Shape, at geom.Vec3) bool {
	t.near = t.world.AppendBodiesOverlapping(t.near[:0], shape, phys3d.Pose{Position: at}, phys3d.Filter{})
	return slices.ContainsFunc(t.near, func(b phys3d.Body) bool { return t.partOf(b) != nil })
}
