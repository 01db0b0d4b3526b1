package phys3d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// neverTunnels tries many distances at each speed, so that the wall is met at
// every point of a step. The shot must stay on the -x side of the wall's origin.
func neverTunnels(t *testing.T, tries int, build func(w *World, distance, speed float64) (shot mover, wall Body)) {
	ForEach(t, "%v m a second", []float64{10, 50, 200}, func(t *testing.T, speed float64) {
		through := 0
		for i := range tries {
			w, distance := newWorld(t, space), 0.5+3.37*float64(i)/float64(tries)
			shot, wall := build(w, distance, speed)
			if Peak(w, distance/speed+0.2, func() float64 { return wall.Pose().ToLocal(shot.Position()).X }) >= 0 {
				through++
			}
		}
		Equal(t, "shots that got through", through, 0)
	})
}

// upended turns a floor into a wall that faces -x.
func upended(floor Shape) Shape { return floor.Rotated(Turn(V(0, 0, 1), math.Pi/2)) }

func TestAFastBallStopsAtAThinWall(t *testing.T) {
	for name, wall := range map[string]struct {
		shape Shape
		def   BodyDef
	}{
		"fixed":        {Box(0.02, 4, 4), BodyDef{Kind: Static}},
		"mesh":         {upended(Mesh(sheetOf(4, 4, flatland))), BodyDef{Kind: Static}}, // it is struck at a corner of six triangles
		"height field": {upended(fieldOf(4, 5, flatland)), BodyDef{Kind: Static}},
		"free plank":   {Box(0.02, 4, 1), BodyDef{Mass: 10}},
	} {
		t.Run(name, func(t *testing.T) {
			withEachBall(t, func(t *testing.T, add addBall) {
				neverTunnels(t, 100, func(w *World, distance, speed float64) (mover, Body) {
					return add(w, 0.05, V(-distance, 0, 0), V(speed, 0, 0)), w.AddBody(wall.shape, wall.def)
				})
			})
		})
	}
}

func TestAFastSpinningThingOfAnyShapeStopsAtAThinWall(t *testing.T) {
	for kind, wall := range map[string]Shape{"box": Box(0.02, 200, 200), "mesh": upended(Mesh(sheetOf(200, 20, flatland)))} {
		for _, thing := range assorted(0.2) {
			t.Run(thing.name+" at a "+kind, func(t *testing.T) {
				neverTunnels(t, 15, func(w *World, distance, speed float64) (mover, Body) {
					return w.AddBody(thing.shape, BodyDef{Position: V(-distance, 0, 0), Velocity: V(speed, 0, 0), AngularVelocity: V(10, 20, 15)}),
						w.AddBody(wall, BodyDef{Kind: Static})
				})
			})
		}
	}
}

func TestAFastKinematicWallSweepsUpABall(t *testing.T) {
	for _, wall := range []Shape{Box(0.02, 4, 4), upended(Mesh(sheetOf(4, 3, flatland)))} {
		withEachBall(t, func(t *testing.T, add addBall) {
			neverTunnels(t, 25, func(w *World, distance, speed float64) (mover, Body) {
				return add(w, 0.05, V(-distance, 0, 0), Vec3{}), w.AddBody(wall, BodyDef{Kind: Kinematic, Velocity: V(-speed, 0, 0)})
			})
		})
	}
}

func TestAFastBallStaysInARoomOfTriangles(t *testing.T) {
	var room geom.Mesh
	for part := range Box(2, 2, 2).Parts() {
		room = part.Mesh()
	}
	withEachBall(t, func(t *testing.T, add addBall) {
		for _, velocity := range []Vec3{V(200, 0, 0), V(100, 100, 100), V(150, 37, -61), V(5, 9, 2)} {
			w := newWorld(t, Config{Restitution: 1, Friction: Some(0)})
			w.AddBody(Mesh(room), BodyDef{Kind: Static})
			ball := add(w, 0.05, Vec3{}, velocity)
			Below(t, "farthest from the middle", Peak(w, 3, func() float64 {
				p := ball.Position()
				return max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z))
			}), 1)
			WithinPercent(t, "speed", ball.Velocity().Len(), velocity.Len(), 1)
		}
	})
}

func TestAFastBallThatMissesAnEdgeIsNotDeflected(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		for i := range 20 {
			w := newWorld(t, space)
			w.AddBody(cube, BodyDef{Kind: Static})
			ball := add(w, 0.05, V(-2-0.05*float64(i), 0.6, 0), V(60, 0, 0))
			Run(w, 0.2)
			NearVec(t, "velocity", ball.Velocity(), V(60, 0, 0), 0.01)
		}
	})
}

func TestABulletStrikesNothingThroughAWall(t *testing.T) {
	for i := range 20 {
		w := newWorld(t, space)
		w.AddBody(Box(0.02, 10, 10), BodyDef{Kind: Static})
		crate := w.AddBody(cube, BodyDef{Position: V(0.6, 0, 0)})
		w.AddBody(Sphere(0.05), BodyDef{Position: V(-3-0.25*float64(i), 0, 0), Velocity: V(300, 0, 0), Mass: 1})
		Run(w, 0.2)
		NearVec(t, "the crate's place", crate.Position(), V(0.6, 0, 0), 1e-6)
	}
}

func TestAStruckBallDoesNotGoThroughTheWallBehindIt(t *testing.T) {
	for _, wall := range []Shape{Box(0.02, 4, 4), upended(Mesh(sheetOf(4, 3, flatland)))} {
		neverTunnels(t, 20, func(w *World, distance, speed float64) (mover, Body) {
			w.AddBody(Sphere(0.1), BodyDef{Position: V(-distance-0.3, 0, 0), Velocity: V(speed, 0, 0)})
			return addBodyBall(w, 0.05, V(-0.2, 0, 0), Vec3{}), w.AddBody(wall, BodyDef{Kind: Static})
		})
	}
}

func TestASpinningBatSendsABallOffAtItsOwnSpeed(t *testing.T) {
	a, b := V(-1.5, 0, 0), V(1.5, 0, 0)
	for name, bat := range map[string]Shape{"box": Box(3, 0.1, 0.06), "capsule": Capsule(a, b, 0.03), "cylinder": Cylinder(a, b, 0.03)} {
		ForEach(t, name+" at %v rad/s", []float64{5, 20, 40}, func(t *testing.T, spin float64) {
			for i := range 12 {
				w := newWorld(t, Config{Friction: Some(0)})
				w.AddBody(bat, BodyDef{Kind: Kinematic, Rotation: Turn(V(0, 1, 0), -0.3-0.06*float64(i)), AngularVelocity: V(0, spin, 0)})
				ball := w.AddBody(Sphere(0.04), BodyDef{Position: V(1, 0, 0)})
				for range Steps(w, 1) {
					if ball.Velocity().Len() > 0 {
						break
					}
				}
				// It is carried for the rest of the step in which it is struck, and the next.
				Run(w, 1.0/60)
				if v := ball.Velocity(); v.Len() < 0.9*spin || v.Len() > 1.6*spin || -v.Z < 0.7*v.Len() {
					t.Errorf("try %d: it left at %.3g", i, v)
				}
			}
		})
	}
}

func TestABodyJumpsThroughAOneWayLedgeAndLandsOnIt(t *testing.T) {
	for _, ledge := range []Shape{Box(4, 0.1, 4).At(V(0, -0.05, 0)), Mesh(sheetOf(4, 3, flatland))} {
		for _, jumper := range []Shape{Box(0.5, 1, 0.5), Capsule(V(0, -0.25, 0), V(0, 0.25, 0), 0.25)} {
			w := newWorld(t, earth)
			addFloor(w)
			w.AddBody(ledge, BodyDef{Kind: Static, Position: V(0, 2, 0), OneWay: V(0, 1, 0)})
			b := w.AddBody(jumper, BodyDef{Position: V(0, 0.5, 0), FixedRotation: true})
			feet := func() float64 { return b.Position().Y - 0.5 }
			for _, jump := range []struct{ speed, peak, end float64 }{{6, 1.8, 0}, {7, 2.45, 2}} {
				b.SetVelocity(V(0, jump.speed, 0))
				Near(t, "peak", Peak(w, 2, feet), jump.peak, 0.07)
				Near(t, "where it lands", feet(), jump.end, 0.01)
			}
		}
	}
}
