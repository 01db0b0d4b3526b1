package phys2d_test

import (
	"math"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// growth returns how much longer than at rest the springs are in all, in percent.
func growth(springs []Spring) float64 {
	var now, rest float64
	for _, s := range springs {
		a, b := s.Ends()
		now, rest = now+a.Position().Dist(b.Position()), rest+s.Length()
	}
	return 100 * (now/rest - 1)
}

// addLoad adds 50 kg, which is a hundred times the weight of a light rope.
func addLoad(w *World, at Vec2) Body { return w.AddBody(Circle(0.25), BodyDef{Position: at, Mass: 50}) }

func addLightRope(w *World, from, to End, path ...Vec2) Rope {
	return Must(w.AddRope(RopeDef{From: from, To: to, Path: path, Links: 25, Mass: 0.5, Radius: 0.02}))
}

func TestALightRopeHoldsAWreckingBall(t *testing.T) {
	w := newWorld(t, earth)
	rope := addLightRope(w, Fixed(V(0, 0)), addLoad(w, V(0, -5)))
	Below(t, "growth", Peak(w, 5, func() float64 { return growth(rope.Springs()) }), 1)
	WithinPercent(t, "pull on the anchor", rope.Springs()[0].Tension(), 505, 2)
}

func TestAWreckingBallSwingsWithoutStretchingOrGaining(t *testing.T) {
	w := newWorld(t, earth)
	load := addLoad(w, V(5, 0))
	rope := addLightRope(w, Fixed(V(0, 0)), load)
	grown, highest, farthest := 0.0, math.Inf(-1), 0.0
	for range Steps(w, 15) {
		grown = max(grown, growth(rope.Springs()))
		highest, farthest = max(highest, load.Position().Y), max(farthest, -load.Position().X)
	}
	Below(t, "growth", grown, 2)
	Below(t, "greatest height", highest, 0)
	Above(t, "reach on the far side", farthest, 4.9)
}

func TestALoadedRopeDoesNotCutThroughAPeg(t *testing.T) {
	const peg, bend = 0.3, 0.34
	w := newWorld(t, earth)
	w.AddBody(Circle(peg), BodyDef{Kind: Static})
	var over []Vec2
	for angle := 0.0; angle <= 180; angle += 10 {
		over = append(over, geom.Polar(bend, angle*degree))
	}
	drop := (5 - math.Pi*bend) / 2
	right, left := addLoad(w, V(bend, -drop)), addLoad(w, V(-bend, -drop))
	rope := addLightRope(w, right, left, over...)

	grown, nearest := 0.0, math.Inf(1)
	for range Steps(w, 10) {
		grown = max(grown, growth(rope.Springs()))
		for _, s := range rope.Springs() {
			a, b := s.Ends()
			nearest = min(nearest, geom.DistToSegment(Vec2{}, a.Position(), b.Position()))
		}
	}
	Below(t, "growth", grown, 1)
	Above(t, "distance from the peg's centre to the rope's", nearest, peg)
	Near(t, "mean height of the loads", (left.Position().Y+right.Position().Y)/2, -drop, 0.1)
}

func TestAHammockHoldsAHeavyBox(t *testing.T) {
	ForEach(t, "%v kg", []float64{1, 10, 100}, func(t *testing.T, mass float64) {
		w := newWorld(t, Config{Gravity: V(0, -g), Drag: 0.02})
		rope := Must(w.AddRope(RopeDef{
			From: Fixed(V(-2, 0)), Path: []Vec2{V(-0.5, -1), V(0.5, -1)}, To: Fixed(V(2, 0)),
			Links: 30, Mass: 1, Radius: 0.05,
		}))
		box := w.AddBody(Box(1, 0.5), BodyDef{Position: V(0, -0.2), Mass: mass})
		Below(t, "growth", Peak(w, 10, func() float64 { return growth(rope.Springs()) }), 2)
		NearVec(t, "resting place", box.Position(), V(0, -0.7), 0.1)
		Below(t, "speed", box.Velocity().Len(), 0.02)

		// The tension halfway down each span acts along the span, and bears all but
		// the rope above that place: a third of it.
		lift := 0.0
		for _, span := range [][]Spring{rope.Springs()[:10], rope.Springs()[20:]} {
			from, _ := span[0].Ends()
			_, to := span[9].Ends()
			lift += span[5].Tension() * math.Abs(from.Position().Sub(to.Position()).Unit().Y)
		}
		WithinPercent(t, "weight on the spans", lift, (mass+2.0/3)*g, 5)
	})
}

func TestASmallBallCannotSlipBetweenARopesParticles(t *testing.T) {
	w := newWorld(t, earth)
	Must(w.AddRope(RopeDef{From: Fixed(V(-2.5, 0)), To: Fixed(V(2.5, 0)), Links: 5, Radius: 0.02}))
	ball := w.AddBody(Circle(0.05), BodyDef{Position: V(0, 1), Mass: 0.1})
	Below(t, "lowest the ball goes", Peak(w, 3, func() float64 { return -ball.Position().Y }), 0.3)
}

func TestARopeHangsInACatenary(t *testing.T) {
	// y = cosh x from x = -1 to 1 is 2 sinh 1 long, and dips by cosh 1 - 1.
	w := newWorld(t, damped)
	rope := Must(w.AddRope(RopeDef{
		From: Fixed(V(-1, 0)), Path: []Vec2{V(0, -math.Sqrt(math.Sinh(1)*math.Sinh(1)-1))}, To: Fixed(V(1, 0)),
	}))
	Run(w, 5)
	for _, p := range rope.Particles() {
		Near(t, "height", p.Position().Y, math.Cosh(p.Position().X)-math.Cosh(1), 0.01)
	}
}

func TestACutRopeLetsItsLoadGo(t *testing.T) {
	for name, cut := range map[string]func(Rope){
		"spring removed":   func(r Rope) { r.Springs()[12].Remove() },
		"particle removed": func(r Rope) { r.Particles()[12].Remove() },
		"rope removed":     Rope.Remove,
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			load := addLoad(w, V(0, -5))
			rope := addLightRope(w, Fixed(V(0, 0)), load)
			Run(w, 1)
			cut(rope)
			WithinPercent(t, "fall", distance(w, 1, load), g/2, 2)
		})
	}
}

func TestARopeIsEvenlyDividedAlongItsPath(t *testing.T) {
	w := newWorld(t, space)
	rope := Must(w.AddRope(RopeDef{Path: []Vec2{V(0, 0), V(3, 0), V(3, 2)}, Links: 5, Mass: 3}))
	Equal(t, "things", takeCensus(w), census{particles: 6, springs: 5})
	for i, want := range []Vec2{V(0, 0), V(1, 0), V(2, 0), V(3, 0), V(3, 1), V(3, 2)} {
		NearVec(t, "position", rope.Particles()[i].Position(), want, 1e-6)
		Equal(t, "mass", rope.Particles()[i].Mass(), 0.5)
	}
	rope.Particles()[2].Remove()
	rope.Remove()
	Equal(t, "things after removal", takeCensus(w), census{})
}

func TestABadRopeIsAnError(t *testing.T) {
	for says, def := range map[string]RopeDef{
		"different points is 1": {From: Fixed(V(1, 1)), To: Fixed(V(1, 1))},
		"From is stale":         {From: Particle{}, Path: []Vec2{V(1, 1)}},
		"links is -1":           {Path: []Vec2{V(0, 0), V(1, 1)}, Links: -1},
	} {
		w := newWorld(t, space)
		if _, err := w.AddRope(def); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("the error is %v, want %q", err, says)
		}
		Equal(t, "things", takeCensus(w), census{})
	}
}
