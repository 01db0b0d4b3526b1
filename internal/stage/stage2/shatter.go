package stage2

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// How a body breaks unless the file says otherwise.
const (
	usualShards   = 20
	usualCrowding = 0.9
)

// checkBreaks refuses a body that could never break as the file says.
func (s *Stage) checkBreaks(spec *scenefile.Breaks, shape phys2d.Shape) error {
	switch least := s.world.Config().MinHitSpeed; {
	case spec == nil:
	case spec.Speed < least:
		return spec.Source.Get("speed").Errorf("is less than the world's min_hit_speed, %g, so lower that too", least)
	case shape.Area() == 0:
		return spec.Source.Errorf("is only for a shape with an area")
	}
	return nil
}

// shatterHit breaks the brittle bodies that the last step hit hard enough. A small
// shard breaks nothing, or one crumb could bring down a whole shop.
func (s *Stage) shatterHit() {
	const small = 0.05 // of the mass of what it hits
	for _, hit := range s.world.Events().Hits {
		for _, pair := range [...][2]phys2d.Body{{hit.A, hit.B}, {hit.B, hit.A}} {
			b, other := s.brittle[pair[0]], pair[1]
			if b == nil || !b.Valid() || hit.Speed < b.breaks.Speed {
				continue
			}
			if !s.shards[other] || other.Valid() && other.Mass() >= small*b.Mass() {
				s.shatter(b, b.breaks.Cracks, phys2d.ShatterDef{Hit: hit})
			}
		}
	}
}

func (s *Stage) breaker(spec *scenefile.Break) (effect, error) {
	targets := func() []stage.Thing {
		return stage.Things(slices.DeleteFunc(slices.Clone(s.bodies), func(b *body) bool { return b.breaks == nil }))
	}
	if spec.Target.Text != "" {
		g, err := s.Find(spec.Target)
		if err != nil {
			return nil, err
		}
		for _, t := range g.Things {
			if b, ok := t.(*body); !ok || b.Shape().Area() == 0 {
				return nil, spec.Target.Source.Errorf("%q is not a rigid body with an area", spec.Target.Text)
			}
		}
		targets = func() []stage.Thing { return g.Things }
	}
	return func(click *geom.Vec2) {
		among := stage.Among[*body](targets())
		if spec.Pick == scenefile.Nearest {
			among = under(among, *click)
		}
		for _, b := range stage.Pick(s.Core, among, spec.Pick, click) {
			s.burst(b, spec, click)
		}
	}, nil
}

// under returns the last of some bodies that a point is on, or else all of them.
func under(bodies []*body, point geom.Vec2) []*body {
	for i, b := range slices.Backward(bodies) {
		if b.Holds(point) {
			return bodies[i : i+1]
		}
	}
	return bodies
}

// burst breaks a body at a click, or else at its centre, and throws the shards
// outward: the nearest at the action's speed, and the rest more slowly.
func (s *Stage) burst(b *body, spec *scenefile.Break, click *geom.Vec2) {
	impact, reach := *cmp.Or(click, new(b.Center())), float64(b.Shape().Bounds(phys2d.Pose{}).Size().Len()/4)
	cracks := spec.Cracks
	if own := b.breaks; own != nil {
		cracks = scenefile.Cracks{
			Shards: cmp.Or(spec.Shards, own.Shards), Crowding: cmp.Or(spec.Crowding, own.Crowding), Seed: cmp.Or(spec.Seed, own.Seed),
		}
	}
	for _, shard := range s.shatter(b, cracks, phys2d.ShatterDef{Impact: impact}) {
		away := shard.Center().Sub(impact)
		shard.kick(away.Unit().Scale(spec.Burst*reach/(reach+away.Len())), 0)
	}
}

// shatter replaces a body by its shards, unless the scene has no room for them.
func (s *Stage) shatter(b *body, cracks scenefile.Cracks, def phys2d.ShatterDef) []*body {
	cracks.Shards = cmp.Or(cracks.Shards, usualShards)
	s.Breaking(b, cmp.Or(def.Hit.Point, def.Impact), cracks, func() []stage.Thing { return stage.Things(s.crack(b, cracks, def)) })
	return b.shards
}

func (s *Stage) crack(b *body, cracks scenefile.Cracks, def phys2d.ShatterDef) []*body {
	def.Shards, def.Crowding = cracks.Shards, stage.Optional(cracks.Crowding).Or(usualCrowding)
	if def.Seed = s.Chance.Uint64(); cracks.Seed != nil {
		def.Seed = uint64(*cracks.Seed)
	}
	if len(s.shards)+def.Shards > scenefile.MaxShards {
		return nil
	}
	look, pose := b.look(), b.Pose()
	for _, made := range b.Shatter(def) {
		place := pose.ToLocal(made.Position())
		cut := look.Cut(new(polygon.Job), made.Shape().Outline(phys2d.Pose{Position: place}))
		cut = cut.Map(func(p geom.Vec2) geom.Vec2 { return p.Sub(place) })
		cut.Color = s.glint(cmp.Or(cut.Color, b.color))
		shard := &body{Body: made, color: b.color, sensor: b.sensor, oneWay: b.oneWay, state: b.state.Shard(), pieces: []piece{{Shape: made.Shape(), figure: &cut}}}
		s.bodies, b.shards, s.shards[made] = append(s.bodies, shard), append(b.shards, shard), true
	}
	return b.shards
}

// look returns all of a body's colours as one figure.
func (b *body) look() (whole figure.Figure) {
	for _, p := range b.pieces {
		color := stage.ColorOr(p.color, b.color)
		switch {
		case p.figure == nil:
			whole.Art = append(whole.Art, figure.Paint{Outline: p.Outline(phys2d.Pose{}), Color: color})
		case p.figure.Art == nil:
			whole.Art = append(whole.Art, figure.Paint{Outline: p.figure.Outline, Color: cmp.Or(p.figure.Color, color)})
		default:
			whole.Art = append(whole.Art, p.figure.Art...)
		}
	}
	if len(whole.Art) == 1 {
		return figure.Figure{Color: whole.Art[0].Color}
	}
	return whole
}

// glint lightens a colour by chance, as if each shard caught the light differently.
func (s *Stage) glint(c display.Color) display.Color {
	light := s.Chance.Float64()
	return c.Mix(display.Color{R: 0xff, G: 0xff, B: 0xff, A: c.A}, 0.4*light*light)
}

// styleOf gives a body that is see-through and can break, or has, the bright edges of glass.
func (s *Stage) styleOf(b *body, c display.Color) display.Style {
	if c.A == 0xff || b.breaks == nil && !s.shards[b.Body] {
		return display.Painted(c)
	}
	return display.Style{Fill: c, Stroke: display.Color{R: c.R, G: c.G, B: c.B, A: 0xff}.Mix(display.Chalk, 0.6)}
}

// sweepUp forgets that a body can break, and removes its shards if it has.
func (s *Stage) sweepUp(b *body) {
	delete(s.brittle, b.Body)
	for _, shard := range b.shards {
		s.sweepUp(shard) // a tool may have broken it again
		if delete(s.shards, shard.Body); shard.Valid() {
			shard.Remove()
		}
	}
}
