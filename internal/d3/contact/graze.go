package contact

import (
	"github.com/jostle/jostle/internal/d3/skin"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
)

// A graze is a touch of a skin that has a lane. Its place among the store's grazes
// is its name there.

// softRolling is a skin's least rolling resistance, as a share of its friction. A ball
// on something soft is always climbing out of its own dent.
const softRolling = 0.1

// lanesOf returns those that a pair's grazes are in.
func (s *Store) lanesOf(p *pair) *graph.Colors[k3.State, k3.Touch] {
	if a := s.parts[p.A].skin; s.parts[p.B].skin.Woven || a != nil && a.Woven {
		return &s.clothLanes
	}
	return &s.skinLanes
}

// seatGrazes gives lanes to the touches that were found for the listed pairs, in
// place of those that they had.
func (s *Store) seatGrazes(touches []found) {
	old := s.grazes
	if s.midstep {
		for _, id := range s.Work {
			lanes := s.lanesOf(&s.Pairs[id])
			for n := s.embraces[id].from; n < s.embraces[id].to; n++ {
				lanes.Unseat(n)
			}
		}
	} else {
		s.grazes, s.spareGrazes = s.spareGrazes[:0], old
	}

	for _, id := range s.Work {
		count := 0
		for count < len(touches) && touches[count].pair == id {
			count++
		}
		e := &s.embraces[id]
		before := old[e.from:e.to]
		e.from, e.to = int32(len(s.grazes)), int32(len(s.grazes)+count)
		s.seatPair(id, touches[:count], before)
		touches = touches[count:]
	}
	s.skinLanes.Pack()
	s.clothLanes.Pack()
}

// seatPair starts each touch from the impulses of an earlier one of the same feature.
func (s *Store) seatPair(id int32, touches []found, before []skin.Memory) {
	p := &s.Pairs[id]
	lanes, mixed := s.lanesOf(p), s.Rules.Mix(&s.parts[p.A].Surface, &s.parts[p.B].Surface)
	if s.Rules.Simple || s.embraces[id].approach.Way != (vec.V{}) {
		mixed = pairs.Material{}
	}
	rolling := float32(max(mixed.Rolling, softRolling*min(mixed.Sliding, 1)) * s.parts[p.A].shape.Girth())
	warmth := s.bodies.Warmth
	if s.midstep {
		warmth = 1
	}
	for k := range touches {
		t := &touches[k].Touch
		c, i := s.seatGraze(lanes, t)
		c.Friction[i], c.Rolling[i] = mixed.Sliding, rolling
		for len(before) > 0 && before[0].Key < t.Key {
			before = before[1:]
		}
		if len(before) == 0 || before[0].Key != t.Key {
			continue
		}
		if last := &before[0]; last.Normal.Dot(t.Normal) > 0.7 && last.Impulse < 1e30 {
			c.Impulse[i] = last.Impulse * warmth
			c.Slide.Set(i, last.Slide.Plus(-last.Slide.Dot(t.Normal), t.Normal).Scale(warmth))
		}
		before = before[1:]
	}
	if p.Near = len(touches) > 0; p.A != p.B && !p.Touching {
		s.noticeHit(p, touches, s.embraces[id].approach.Slack)
	}
}

func (s *Store) seatGraze(lanes *graph.Colors[k3.State, k3.Touch], t *skin.Touch) (*k3.Touch, int) {
	b, other := s.bodies, t.Bodies[3]
	s.steady(t)
	// A thing that moves nothing else goes second, which gives it a late colour.
	c, i := lanes.Seat(int32(len(s.grazes)), graph.Nodes{b.Node(t.Bodies[0]), b.Node(other), b.Node(t.Bodies[1]), b.Node(t.Bodies[2])})
	s.grazes = append(s.grazes, skin.Memory{Key: t.Key, Corner: t.Bodies[0], Normal: t.Normal})

	gap := max(t.Gap, -pairs.EaseSpeed/b.Firm.Rate)
	var moved vec.V // kernels measure from the start of the step
	for k, slot := range t.Bodies {
		c.Bodies[k].Set(i, slot)
		if c.Weights[k][i] = t.Weights[k]; s.midstep {
			moved = moved.Plus(t.Weights[k], b.Move[slot].D)
		}
	}
	if info := &b.Info[other]; !info.Particle && !s.Rules.Simple {
		c.Offset.Set(i, t.Offset)
		if turn, angle := b.Turn[other].D.Split(); s.midstep {
			moved = moved.Plus(min(angle, 1), turn.Cross(t.Offset))
		}
		if info.Kind == roster.Dynamic {
			inertia := b.InvInertia(other)
			turning := func(axis vec.V) float32 { return inertia.Apply(t.Offset.Cross(axis)).Dot(t.Offset.Cross(axis)) }
			across := t.Normal.Perp()
			c.InvInertia.Set(i, inertia)
			c.Turning[0][i], c.Turning[1][i] = turning(t.Normal), turning(across)+turning(t.Normal.Cross(across))
		}
	}
	c.Normal.Set(i, t.Normal)
	c.Gap[i], c.Start[i], c.Leeway[i] = gap, gap-moved.Dot(t.Normal), t.Thickness/2
	return c, i
}

// steady takes a touch that is next to a pin for one on the pin. It would have the
// free particles on the long end of a lever.
func (s *Store) steady(t *skin.Touch) {
	const least = 0.15
	var free float32
	for k, weight := range t.Weights {
		if weight < 0 && s.bodies.Node(t.Bodies[k]) != 0 {
			free -= weight
		}
	}
	if free >= least {
		return
	}
	for k, weight := range t.Weights {
		if weight < 0 && s.bodies.Node(t.Bodies[k]) != 0 {
			t.Weights[k] = 0
		} else if weight < 0 {
			t.Weights[k] /= 1 - free
		}
	}
}

// keepGrazes copies what a pair's lanes hold, and returns their least gap. One that
// is pushing has none.
func (s *Store) keepGrazes(id int32) float32 {
	lanes, least := s.lanesOf(&s.Pairs[id]), float32(1)
	for n := s.embraces[id].from; n < s.embraces[id].to; n++ {
		c, i := lanes.At(n)
		g := &s.grazes[n]
		if g.Gap, g.Impulse, g.Slide = c.Gap[i], c.Impulse[i], c.Slide.Get(i); g.Impulse > 0 {
			least = 0
		} else if g.Gap < least {
			least = g.Gap
		}
	}
	return least
}

// noticeHit begins the touch of a pair that will meet hard before it is searched again.
// By the end of the step a particle has long been stopped.
func (s *Store) noticeHit(p *pair, touches []found, slack float32) {
	b := s.bodies
	hit := pairs.Event[vec.V]{Speed: b.HitSpeed}
	for k := range touches {
		t := &touches[k]
		velocity := b.Spin[t.Bodies[3]].W.Cross(t.Offset)
		for j, slot := range t.Bodies {
			velocity = velocity.Plus(t.Weights[j], b.Velocity[slot].V)
		}
		if speed := -velocity.Dot(t.Normal); speed > hit.Speed && t.Gap < max(speed*b.H, slack)+touchGap {
			hit.Point, hit.Normal, hit.Speed = b.Now(t.Bodies[3]).P.Add(t.Offset), t.Normal.Neg(), speed
		}
	}
	if hit.Speed > b.HitSpeed {
		s.SetTouching(touches[0].pair, true)
		s.ReportHit(s.parts[p.A].Body, s.parts[p.B].Body, hit.Point, hit.Normal, hit.Normal.Neg(), hit.Speed)
	}
}

// Beat keeps things out of cloth until the end of the beat in hand.
func (s *Store) Beat() { s.clothLanes.Apply(&s.bodies.Workers, &s.bodies.State, k3.BeatTouches) }

func (s *Store) applyToSkins(run func(*k3.State, []k3.Touch)) {
	s.skinLanes.Apply(&s.bodies.Workers, &s.bodies.State, run)
}

// finishGrazes keeps the impulses, and notes which skins are touching what.
func (s *Store) finishGrazes() {
	s.midstep = false
	for _, id := range s.skinParts.Items {
		s.keepGrazes(s.parts[id].skin.self)
	}
	for _, id := range s.Lists[pairs.Embraced].Items {
		p := &s.Pairs[id]
		if gap := s.keepGrazes(id); gap < touchGap || p.Touching && gap < 2*touchGap {
			s.SetTouching(id, true)
		} else if !s.dormant(p) && s.stirring(p) {
			s.Leave(id)
		}
	}
}
