package phys2d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// ripples is a floor 40 long, whose top at y = 0 has a corner every half metre.
func ripples(height float64) geom.Outline {
	ring := ringOf(0, -1, 40, -1)
	for i := 80; i >= 0; i-- {
		ring = append(ring, V(float64(i)/2, -height*float64(i%2)))
	}
	return filled(ring)
}

// bowl is a block with a half disc of radius 3 about the origin taken out of it.
func bowl() geom.Outline {
	ring := ringOf(-4, 0, -4, -4, 4, -4, 4, 0)
	for i := range 61 {
		ring = append(ring, geom.Polar(3, -math.Pi*float64(i)/60))
	}
	return filled(ring)
}

func TestThingsSlideOverTheCutsOfAnOutline(t *testing.T) {
	sledge := Outline(filled(ringOf(-1, -0.2, 1, -0.2, 1, 0.2, 0.5, 0, -0.5, 0, -1, 0.2)))
	for name, s := range map[string]Shape{"box": Box(2, 0.4), "ball": Circle(0.2), "outline": sledge} {
		ForEach(t, name+" at %v m/s", []float64{1, 5, 20}, func(t *testing.T, speed float64) {
			w := newWorld(t, Config{Gravity: V(0, -g), Friction: Some(0)})
			w.AddBody(Outline(ripples(0.004)), BodyDef{Kind: Static})
			b := w.AddBody(s, BodyDef{Position: V(2, 0.2), Velocity: V(speed, 0)})
			Run(w, 30/speed)
			WithinPercent(t, "speed", b.Velocity().X, speed, 3)
		})
	}
}

func TestThingsSlideRoundABowlAsOnAChain(t *testing.T) {
	for name, s := range map[string]Shape{"box": Box(0.6, 0.3), "ball": Circle(0.15)} {
		t.Run(name, func(t *testing.T) {
			climb := func(ground Shape) float64 {
				w := newWorld(t, Config{Gravity: V(0, -g), Friction: Some(0)})
				w.AddBody(ground, BodyDef{Kind: Static})
				b := w.AddBody(s, BodyDef{Position: V(0, -2.83), Velocity: V(7, 0)})
				Run(w, 2)
				return 2.85 + Peak(w, 2, func() float64 { return b.Position().Y })
			}
			WithinPercent(t, "height of the second swing", climb(Outline(bowl())), climb(Chain(backwards(bowl()[0].Boundary[4:])...)), 5)
		})
	}
}

// comb has teeth a metre wide, on a back a metre and a half thick.
var comb = filled(ringOf(0, 0, 7, 0, 7, 4, 6, 4, 6, 1.5, 4, 1.5, 4, 4, 3, 4, 3, 1.5, 1, 1.5, 1, 4, 0, 4))

func TestNothingIsWedgedInTheCutsOfAnOutline(t *testing.T) {
	for _, o := range []geom.Outline{comb, bowl(), upright("B", 8)} {
		for name, s := range map[string]Shape{"ball": Circle(0.05), "box": Box(0.1, 0.1), "outline": Outline(upright("L", 0.15))} {
			box, ground, random := o.Bounds(), Outline(o), rand.New(rand.NewPCG(3, 4))
			var wedged []Vec2
			for tried := 0; tried < 60; {
				p := box.Min.Add(V(random.Float64()*box.Size().X, random.Float64()*box.Size().Y))
				if !o.Contains(p) {
					continue
				}
				tried++
				w := newWorld(t, Config{Friction: Some(0)}) // or the waist of the B would grip
				w.AddBody(ground, BodyDef{Kind: Static})
				b := w.AddBody(s, BodyDef{Position: p, Angle: float64(tried), Damping: 5})
				if Run(w, 2); o.Contains(b.Center()) || deepest(w) > 0.005 {
					wedged = append(wedged, p)
				}
			}
			// About one L in 2,000 hooks round an inner corner. Nothing convex can.
			if len(wedged) > map[string]int{"outline": 1}[name] {
				t.Errorf("the %s is still inside when put at %v", name, wedged)
			}
		}
	}
}

func TestARayLeavesTheOutlineThatItStartsIn(t *testing.T) {
	w := newWorld(t, space)
	w.AddBody(Outline(comb), BodyDef{Kind: Static})
	_, hit := w.CastRay(V(0.1, 0.7), V(9, 0.7), Filter{})
	Equal(t, "a hit along the back", hit, false)
	next, _ := w.CastRay(V(0.5, 0.1), V(3.5, 3.7), Filter{})
	NearVec(t, "where it meets the next tooth", next.Point, V(3, 3.1), 1e-4)
}

func TestLettersTumbleIntoAPileAndSleep(t *testing.T) {
	ForEach(t, "seed %d", []uint64{1, 2, 3}, func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-2.5, 0, 2.5, 30)})
		var letters []Body
		for i, char := range "BigJOSTLE8%&@soft?Qmwxka" {
			s := Outline(upright(string(char), 1))
			letters = append(letters, w.AddBody(s.At(s.Centroid().Scale(-1)), BodyDef{
				Position: V(1.6*float64(i%3-1), 1+1.6*float64(i/3)), Angle: 7 * random.Float64(), AngularVelocity: random.NormFloat64(),
			}))
		}
		settle(t, w, letters...)
		Below(t, "seconds to sleep", w.Time(), 15)
		Below(t, "overlap", deepest(w), 0.01)
	})
}
