package phys3d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestNothingCanBeDraggedThroughAWall(t *testing.T) {
	ForEach(t, "%d cubes", []int{1, 2}, func(t *testing.T, count int) {
		w := newWorld(t, earth)
		addFloor(w)
		w.AddBody(Box(8, 8, 0.1), BodyDef{Kind: Static, Position: V(0, 4, 2.05)})
		var cubes []Body
		for i := range count {
			cubes = append(cubes, w.AddBody(Box(0.5, 0.5, 0.5), BodyDef{Position: V(0, 0.25, float64(i))}))
		}
		grab := w.AddGrab(cubes[0], GrabDef{})
		grab.SetTarget(V(0, 0.25, 22))
		Run(w, 2)
		Below(t, "speed while held", Peak(w, 1, func() float64 { return topSpeed(cubes[0]) }), 0.05)
		Near(t, "the one at the wall", cubes[count-1].Position().Z, 1.75, 0.02)
		grab.Remove()
		Below(t, "speed on release", Peak(w, 1, func() float64 { return topSpeed(cubes...) }), 1)
	})
}

func TestAThrownThingKeepsTheHandsVelocity(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.1, 100}, func(t *testing.T, mass float64) {
		w, velocity := newWorld(t, space), V(3, 0, -4)
		b := w.AddBody(cube, BodyDef{Mass: mass})
		grab := w.AddGrab(b, GrabDef{})
		for now := range Steps(w, 1) {
			grab.SetTarget(velocity.Scale(now))
		}
		grab.Remove()
		NearVec(t, "velocity", b.Velocity(), velocity, 0.05)
	})
}

func TestABodyHeldByItsCornerHangsFromIt(t *testing.T) {
	w := newWorld(t, earth)
	b, corner := w.AddBody(Box(1, 0.2, 2), BodyDef{}), V(0.5, 0.1, 1)
	grab := w.AddGrab(b.At(corner), GrabDef{})
	grab.SetTarget(V(1, 2, 3))
	Run(w, 15)
	NearVec(t, "the hold", grab.Hold().Position(), V(1, 2, 3), 0.01)
	NearVec(t, "the centre", b.Center(), V(1, 2-corner.Len(), 3), 0.02)
	b.Remove()
	Equal(t, "the grab outlives the body", grab.Valid(), false)
}

func TestAPinnedParticleStaysWhereItIsDragged(t *testing.T) {
	w := newWorld(t, earth)
	p := w.AddParticle(ParticleDef{Pinned: true})
	grab := w.AddGrab(p, GrabDef{})
	grab.SetTarget(V(1, 2, 3))
	Run(w, 1)
	grab.Remove()
	Run(w, 1)
	NearVec(t, "position", p.Position(), V(1, 2, 3), 1e-3)
}
