package contact

import (
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/pairs"
)

// graze is a touch of a skin that has a lane. Its place among the store's grazes
// is its name there.
type graze struct {
	key         int32
	push, slide float32 // its impulses, when they were last copied from its lane
}

// seatGrazes gives lanes to the touches that were found for the listed pairs, in
// place of those that they had.
func (s *Store) seatGrazes(touches []found) {
	old := s.grazes
	if s.midstep {
		for _, id := range s.Work {
			for n := s.embraces[id].from; n < s.embraces[id].to; n++ {
				s.keepGraze(n)
				s.skinLanes.Unseat(n)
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
}

// seatPair starts each touch from the impulses of an earlier one of the same point.
func (s *Store) seatPair(id int32, touches []found, before []graze) {
	p := &s.Pairs[id]
	friction := s.Rules.Mix(&s.parts[p.A].Surface, &s.parts[p.B].Surface).Sliding
	if s.Rules.Simple || s.embraces[id].tangled {
		friction = 0
	}
	warmth := s.bodies.Warmth
	if s.midstep {
		warmth = 1
	}
	for k := range touches {
		t := &touches[k].Touch
		for len(before) > 0 && before[0].key < t.Key {
			before = before[1:]
		}
		g := graze{key: t.Key}
		if len(before) > 0 && before[0].key == t.Key {
			g.push, g.slide, before = before[0].push*warmth, before[0].slide*warmth, before[1:]
		}
		s.seatGraze(t, g, friction)
	}
	if p.Near = len(touches) > 0; p.A != p.B && !p.Touching {
		s.noticeHit(p, touches)
	}
}

func (s *Store) seatGraze(t *skin.Touch, g graze, friction float32) {
	b := s.bodies
	// A thing that moves nothing else goes second, which gives it a late colour.
	c, i := s.skinLanes.Seat(int32(len(s.grazes)), graph.Nodes{b.Node(t.A0), b.Node(t.B), b.Node(t.A1)})
	s.grazes = append(s.grazes, g)

	gap := max(t.Gap, -pairs.EaseSpeed/b.Firm.Rate)
	s.fillEdge(c, i, [3]int32{t.A0, t.A1, t.B}, t.Along, t.Normal, t.Offset, gap)
	c.Friction[i], c.Leeway[i] = friction, t.Thickness/2
	if g.push < 1e30 {
		c.Points[0].Impulse[i], c.Slide.Impulse[i] = g.push, g.slide
	}
	if s.midstep { // kernels measure from the start of the step
		moved := b.Move[t.B].D.Sub(b.Move[t.A0].D.Lerp(b.Move[t.A1].D, t.Along)).Dot(t.Normal)
		c.Points[0].Start[i] -= moved + float32(c.Points[0].ArmB[i]*f32.Clamp(b.Move[t.B].Turn, -1, 1))
	}
}

// keepGraze copies a graze's impulses out of its lane, and returns its gap.
func (s *Store) keepGraze(n int32) float32 {
	c, i := s.skinLanes.At(n)
	s.grazes[n].push, s.grazes[n].slide = c.Points[0].Impulse[i], c.Slide.Impulse[i]
	return c.Points[0].Gap[i]
}

// noticeHit begins the touch of a pair that will meet hard within the substep.
// By the end of the step a particle has long been stopped.
func (s *Store) noticeHit(p *pair, touches []found) {
	b := s.bodies
	hit := pairs.Event[vec.V]{Speed: b.HitSpeed}
	for k := range touches {
		t := &touches[k]
		speed := b.Velocity[t.A0].V.Lerp(b.Velocity[t.A1].V, t.Along).Sub(b.Velocity[t.B].At(t.Offset)).Dot(t.Normal)
		if speed > hit.Speed && t.Gap < speed*b.H {
			point, _ := b.Follow(t.B, vec.V{})
			hit.Point, hit.Normal, hit.Speed = point.Add(t.Offset), t.Normal.Neg(), speed
		}
	}
	if hit.Speed > b.HitSpeed {
		s.SetTouching(touches[0].pair, true)
		s.ReportHit(s.parts[p.A].Body, s.parts[p.B].Body, hit.Point, hit.Normal, hit.Normal.Neg(), hit.Speed)
	}
}

// finishGrazes keeps the impulses, and notes which skins are touching what.
func (s *Store) finishGrazes() {
	s.midstep = false
	keep := func(id int32) (touching bool) {
		for n := s.embraces[id].from; n < s.embraces[id].to; n++ {
			gap := s.keepGraze(n)
			touching = touching || s.grazes[n].push > 0 || gap < touchGap || s.Pairs[id].Touching && gap < 2*touchGap
		}
		return touching
	}
	for _, id := range s.skinParts.Items {
		if k := s.parts[id].skin; s.bodies.Active(k.Hub) {
			keep(k.self)
		} else {
			s.embraces[k.self] = embrace{}
		}
	}
	for _, id := range s.Lists[pairs.Embraced].Items {
		if keep(id) {
			s.SetTouching(id, true)
		} else if !s.dormant(&s.Pairs[id]) && s.stirring(&s.Pairs[id]) {
			s.Leave(id)
		}
	}
}
