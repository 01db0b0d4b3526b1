package stage2

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// CanGrab implements [display.Sim2].
func (s *Stage) CanGrab(at geom.Vec2, reach float64) bool {
	_, ok := s.world.Pick(at, reach)
	return ok
}

// A grip is one of the grabs that follow a pointer.
type grip struct {
	phys2d.Grab
	offset geom.Vec2 // of its target, from the pointer
}

// Press implements [display.Sim2].
func (s *Stage) Press(pointer int, at geom.Vec2, reach float64) {
	s.Release(pointer)
	hold, ok := s.world.Pick(at, reach)
	switch {
	case !ok:
		s.ClickAt(at)
	case hold.Particle().Valid() && hold.Particle().SoftBody().Valid() && hold.Position().Dist(at) > reach:
		s.grips[pointer] = s.gripRound(hold.Particle(), at)
	default:
		s.grips[pointer] = []grip{{Grab: s.world.AddGrab(hold, phys2d.GrabDef{})}}
	}
}

// gripRound holds a soft body at a point inside it, where there is no particle, by
// the nearest one and two others round the point. Held by the nearest alone, it
// would jump to the pointer or swing away from it.
func (s *Stage) gripRound(first phys2d.Particle, at geom.Vec2) (grips []grip) {
	held, particles, arm := []phys2d.Particle{first}, first.SoftBody().Particles(), first.Position().Sub(at)
	for _, turn := range [...]float64{2 * math.Pi / 3, -2 * math.Pi / 3} {
		if p := stage.Nearest(particles, at.Add(arm.Rotate(turn))); !p.Pinned() && !slices.Contains(held, p) {
			held = append(held, p)
		}
	}
	for _, p := range held {
		grips = append(grips, grip{s.world.AddGrab(p, phys2d.GrabDef{}), p.Position().Sub(at)})
	}
	return grips
}

// Drag implements [display.Sim2].
func (s *Stage) Drag(pointer int, to geom.Vec2) {
	for _, g := range s.grips[pointer] {
		if g.Valid() {
			g.SetTarget(to.Add(g.offset))
		}
	}
}

// Release implements [display.Sim].
func (s *Stage) Release(pointer int) {
	for _, g := range s.grips[pointer] {
		if g.Valid() {
			g.Remove()
		}
	}
	delete(s.grips, pointer)
}

// drawHand draws a pointer's grips as one: the point that is held, and a line to the pointer.
func drawHand(l *display.List, grips []grip) {
	var hold geom.Vec2
	for _, g := range grips {
		if !g.Valid() {
			return
		}
		hold = hold.Add(g.Hold().Position().Sub(g.offset).Scale(1 / float64(len(grips))))
	}
	stage.DrawHand(l, hold, grips[0].Target().Sub(grips[0].offset))
}
