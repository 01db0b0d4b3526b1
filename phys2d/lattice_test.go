package phys2d_test

import (
	"math"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func worstStrain(l Lattice) (worst float64) {
	for _, s := range l.Springs() {
		worst = max(worst, math.Abs(s.Strain()))
	}
	return worst
}

func TestEachMassOfALatticeIsTiedToItsEightNeighbours(t *testing.T) {
	w := newWorld(t, space)
	l := Must(w.AddLattice(LatticeDef{To: V(4, 3), Columns: 5, Rows: 4, Mass: 10, K: 70, Damping: Some(0.2)}))
	middle := l.At(2, 1)
	NearVec(t, "place", middle.Position(), V(2, 1), 0)
	Near(t, "mass", middle.Mass(), 0.5, 0)
	neighbours := 0
	for _, s := range l.Springs() {
		if a, b := s.Ends(); a.Particle() == middle || b.Particle() == middle {
			neighbours++
			Below(t, "length", s.Length(), 1.5)
		}
	}
	Equal(t, "neighbours", neighbours, 8)

	// Held aside, it is pulled back by two springs in line and half of four more.
	for _, p := range l.Particles() {
		p.Pin()
	}
	middle.Unpin()
	for range Steps(w, 12) {
		middle.ApplyForce(V(1, 0))
	}
	WithinPercent(t, "shift under 1 N", middle.Position().X-2, 1.0/(4*70), 1)
	l.Remove()
	Equal(t, "what is left", Count(w.Particles())+Count(w.Springs()), 0)
}

func TestALatticeKeepsItsShapeUnderGravity(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		ForEach(t, "%v", []LatticeDef{
			{To: V(1, 1)}, {To: V(0.3, 0.3), Columns: 2, Rows: 2}, {To: V(1, 2), Columns: 6, Rows: 11, Mass: 50},
			{To: V(4, 1), Columns: 17, Rows: 5}, {To: V(2, 2), Columns: 20, Rows: 20},
		}, func(t *testing.T, def LatticeDef) {
			w := newWorld(t, Config{Gravity: V(0, -g*u), UnitsPerMeter: u})
			addFloor(w)
			height := def.To.Y * u
			def.From, def.To = V(0, 0.3*u), def.To.Add(V(0, 0.3)).Scale(u)
			l := Must(w.AddLattice(def))
			settle(t, w, l.Particles()...)
			WithinPercent(t, "height", l.At(0, l.Rows()-1).Position().Y-l.At(0, 0).Position().Y, height, 2)
			Below(t, "strain", worstStrain(l), 0.03)
		})
	})
}

func TestALatticeSurvivesAFallOntoObstacles(t *testing.T) {
	for name, o := range map[string]geom.Outline{
		"triangle":  filled(ringOf(-1, 0, 1, 0, 0, 1.2)),
		"rectangle": filled(ringOf(0, 0, 2, 0, 2, 1, 0, 1)),
		"valley":    filled(ringOf(-2, 0, 2, 0, 2, 1.5, 0, 0.2, -2, 1.5)),
	} {
		ForEach(t, name+" from %v aside", []float64{0, 0.07, 0.2, 0.45}, func(t *testing.T, x float64) {
			w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-5, 0, 5, 9)})
			w.AddBody(Outline(o), BodyDef{Kind: Static})
			l := Must(w.AddLattice(LatticeDef{From: V(x-0.5, 4), To: V(x+0.5, 5)}))
			for range Steps(w, 6) {
				for _, p := range l.Particles() {
					if o.Contains(p.Position()) {
						t.Fatalf("a mass is inside, at %v after %.2f s", p.Position(), w.Time())
					}
				}
			}
			Below(t, "strain", worstStrain(l), 0.1)
		})
	}
}

func TestAKickedLatticeRegainsItsShape(t *testing.T) {
	ForEach(t, "at %v m/s", []float64{10, 30, 60, 100}, func(t *testing.T, speed float64) {
		w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-5, 0, 5, 9)})
		l := Must(w.AddLattice(LatticeDef{From: V(0, 0.1), To: V(1, 1.1)}))
		for i, p := range l.Particles() {
			p.Push(geom.Polar(speed, float64(i)))
			Run(w, 0.2)
		}
		Run(w, 2)
		Below(t, "strain", worstStrain(l), 0.05)
	})
}

func TestAMassInsideAConcaveObstacleLeavesByTheNearestEdge(t *testing.T) {
	for _, c := range []struct{ from, exit, normal Vec2 }{
		{V(3.4, 1.6), V(3, 1.6), V(-1, 0)}, // beside the cut under a tooth
		{V(3.2, 1.3), V(3, 1.5), V(-1, 1).Unit()},
		{V(3.5, 0.7), V(3.5, 0), V(0, -1)},
		{V(2, 1), V(2, 1.5), V(0, 1)},
		{V(6.6, 1.5), V(7, 1.5), V(1, 0)},
	} {
		w := newWorld(t, Config{Restitution: 1, Friction: Some(0)})
		w.AddBody(Outline(comb), BodyDef{Kind: Static})
		p := w.AddParticle(ParticleDef{Position: c.from, Velocity: c.normal.Scale(-2), Radius: 0.01})
		for range Steps(w, 1) {
			if !comb.Contains(p.Position()) {
				break
			}
		}
		NearVec(t, "where it left", p.Position(), c.exit, 0.1)
		NearVec(t, "velocity", p.Velocity(), c.normal.Scale(2), 0.05)
	}
}

func TestABadLatticeSaysWhy(t *testing.T) {
	w := newWorld(t, space)
	for want, def := range map[string]LatticeDef{
		"area":          {To: V(1, 0)},
		"rows is 1":     {To: V(1, 1), Rows: 1},
		"k is -1":       {To: V(1, 1), K: -1},
		"damping is -1": {To: V(1, 1), Damping: Some(-1)},
	} {
		if _, err := w.AddLattice(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	Equal(t, "particles", Count(w.Particles()), 0)
}
