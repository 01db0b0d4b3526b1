package phys3d_test

import (
	"slices"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestEveryBeginHasOneEnd(t *testing.T) {
	for name, test := range map[string]struct {
		speed  float64
		remove bool
		ends   int
	}{"leaves": {20, false, 1}, "sleeps": {0, false, 0}, "is removed": {0, true, 1}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, space)
			sensor := w.AddBody(Box(4, 4, 1), BodyDef{Kind: Static, Sensor: true})
			b := w.AddBody(Compound(Sphere(0.2).At(V(0, 0, -0.2)), Box(0.3, 0.3, 0.3).At(V(0, 0, 0.2))), BodyDef{Position: V(0, 0, -2), Velocity: V(0, 0, 2)})
			var begins, ends []Touch
			for now := range Steps(w, 12) {
				begins, ends = append(begins, w.Events().Begin...), append(ends, w.Events().End...)
				if now == 1 {
					b.SetVelocity(V(0, 0, test.speed))
				}
				if now == 2 && test.remove {
					b.Remove()
				}
			}
			Equal(t, "begins", len(begins), 1)
			Equal(t, "ends", len(ends), test.ends)
			for _, touch := range append(begins, ends...) {
				Equal(t, "touch", touch, Touch{A: sensor, B: b, Sensor: true})
			}
		})
	}
}

func TestASensorSeesWhatCrossesItWithinAStep(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, space)
		w.AddBody(Box(4, 4, 0.1), BodyDef{Kind: Static, Sensor: true})
		b := add(w, 0.05, V(0, 0, -2.5), V(0, 0, 100))
		begins, ends := 0, 0
		for range Steps(w, 0.2) {
			begins, ends = begins+len(w.Events().Begin), ends+len(w.Events().End)
		}
		Equal(t, "begins and ends", [2]int{begins, ends}, [2]int{1, 1})
		Equal(t, "velocity", b.Velocity(), V(0, 0, 100))
	})
}

func TestALandingIsOneHitAndOneTouchThatLastsThroughSleep(t *testing.T) {
	w := newWorld(t, earth)
	floor, b := addFloor(w), w.AddBody(cube, BodyDef{Position: V(2, 1.75, 3)})
	var hits []Hit
	begins, ends := 0, 0
	for range Steps(w, 3) {
		e := w.Events()
		hits, begins, ends = append(hits, e.Hits...), begins+len(e.Begin), ends+len(e.End)
	}
	Equal(t, "asleep", b.Asleep(), true)
	if Equal(t, "hits, begins and ends", [3]int{len(hits), begins, ends}, [3]int{1, 1, 0}); len(hits) > 0 {
		Equal(t, "touch", hits[0].Touch, Touch{A: floor, B: b})
		NearVec(t, "point", hits[0].Point, V(2, 0, 3), 0.01)
		NearVec(t, "normal", hits[0].Normal, V(0, 1, 0), 1e-5)
		Near(t, "speed", hits[0].Speed, 5, g*StepTime*1.01)
	}
}

func TestBodiesCanBeRemovedAndAddedWhileEventsAreRead(t *testing.T) {
	w, heard := newListeningWorld(t, space)
	var old []Body
	for i := range 100 {
		at := V(3*float64(i%10), 3*float64(i/10), 0)
		old = append(old, w.AddBody(cube, BodyDef{Position: at}), w.AddBody(Sphere(0.1), BodyDef{Position: at.Sub(V(0, 0, 1)), Velocity: V(0, 0, 50)}))
	}
	w.Step(StepTime)
	Equal(t, "hits", len(w.Events().Hits), 100)
	for _, hit := range w.Events().Hits {
		hit.A.Remove()
		hit.B.Remove()
		hit.A.Remove()
		for k := range 3 {
			w.AddBody(Sphere(0.1), BodyDef{Position: hit.Point.Add(V(0.5*float64(k), 0, 0))})
		}
	}
	heard.Expect(t, "Body.Remove", "stale")
	for _, b := range old {
		Equal(t, "valid", b.Valid(), false)
		b.SetVelocity(V(9, 9, 9))
	}
	w.Step(StepTime)
	Equal(t, "later hits", len(w.Events().Hits), 0)
	Equal(t, "bodies", Count(w.Bodies()), 300)
	Equal(t, "speed of the fragments", topSpeed(slices.Collect(w.Bodies())...), 0)
}
