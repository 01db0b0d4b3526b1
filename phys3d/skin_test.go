package phys3d_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// spots lists points all over a surface, between its corners too.
func spots(m geom.Mesh) (points []Vec3) {
	const steps = 4
	for _, t := range m.Triangles {
		a, b, c := m.Points[t[0]], m.Points[t[1]], m.Points[t[2]]
		for i := range steps + 1 {
			for j := range steps + 1 - i {
				points = append(points, a.Add(b.Sub(a).Scale(float64(i)/steps)).Add(c.Sub(a).Scale(float64(j)/steps)))
			}
		}
	}
	return points
}

// spotsIn counts those of a cloth that are inside a body.
func spotsIn(c Cloth, b Body, solid Shape) (count int) {
	for _, p := range spots(c.Surface()) {
		if solid.Contains(b.Pose().ToLocal(p)) {
			count++
		}
	}
	return count
}

// pierces reports whether a line goes through a triangle of a mesh.
func pierces(from, to Vec3, m geom.Mesh, t [3]int) bool {
	a, b, c, way := m.Points[t[0]].Sub(from), m.Points[t[1]].Sub(from), m.Points[t[2]].Sub(from), to.Sub(from)
	u, v, w := a.Cross(b).Dot(way), b.Cross(c).Dot(way), c.Cross(a).Dot(way)
	normal := b.Sub(a).Cross(c.Sub(a))
	share := normal.Dot(a) / normal.Dot(way)
	return (min(u, v, w) > 1e-9 || max(u, v, w) < -1e-9) && share > 1e-3 && share < 1-1e-3
}

// crossings counts the springs that go through a cloth.
func crossings(springs []Spring, c Cloth) (count int) {
	m := c.Surface()
	for _, s := range springs {
		a, b := s.Ends()
		from, to := a.Position(), b.Position()
		for _, t := range m.Triangles {
			if pierces(from, to, m, t) {
				count++
			}
		}
	}
	return count
}

func TestClothDrapesWithNothingPokingThrough(t *testing.T) {
	onCorner := geom.TurnBetween(V(1, 1, 1), V(0, 1, 0))
	for name, solid := range map[string]Shape{
		"ball":         ball,
		"box":          Box(0.8, 0.8, 0.8).Rotated(Turn(V(0, 1, 0), 0.5)),
		"box's corner": Box(0.7, 0.7, 0.7).Rotated(onCorner),
		"capsule":      Capsule(V(-0.7, 0.3, -0.2), V(0.7, 0.3, 0.2), 0.03),
		"cylinder":     Cylinder(V(0, -0.5, 0), V(0, 0.4, 0), 0.4),
		"spike":        Hull(V(0.03, 0.6, 0.05), V(0.3, -0.5, 0), V(-0.2, -0.5, 0.3), V(-0.2, -0.5, -0.3)),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			b := w.AddBody(solid, BodyDef{Kind: Static})
			sheet := addSheet(w, 2, 13, 0.7, ClothDef{Damping: Some(2), Friction: Some(1)})
			for at := range Steps(w, 2) {
				if math.Mod(at, 0.25) < StepTime {
					Equal(t, "the spots inside", spotsIn(sheet, b, solid), 0)
				}
			}
			Near(t, "its top", sheet.Surface().Bounds().Max.Y, solid.Bounds(Pose{}).Max.Y, 0.1)
			Below(t, "its corner's height", sheet.At(0, 0).Position().Y, 0)
			settle(t, w, sheet.At(0, 0))
		})
	}
}

func TestSkinsRestOnEveryKindOfGround(t *testing.T) {
	grounds := map[string]func(w *World){
		"box":    func(w *World) { addFloor(w) },
		"bounds": func(w *World) { w.SetBounds(geom.Box{Min: V(-5, 0, -5), Max: V(5, 5, 5)}) },
		"mesh":   func(w *World) { w.AddBody(Mesh(sheetOf(10, 20, flatland)), BodyDef{Kind: Static}) },
		"field":  func(w *World) { w.AddBody(fieldOf(10, 20, flatland), BodyDef{Kind: Static}) },
	}
	for name, ground := range grounds {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			ground(w)
			sheet := addSheet(w, 1, 6, 0.3, ClothDef{Friction: Some(0), Damping: Some(0), AirDensity: Some(0)})
			jelly := Must(w.AddSoftBody(mesh.Box(0.6, 0.6, 0.6), SoftBodyDef{Position: V(0, 0.4, 2), Friction: Some(0)}))
			settle(t, w, sheet.At(0, 0), jelly.Particles()[0])
			Near(t, "the cloth's height", sheet.At(3, 3).Position().Y, 0.01, 0.001)
			Near(t, "the jelly's underside", jelly.Surface().Bounds().Min.Y, 0, 0.01)

			// They slide over seams without catching.
			jelly.Push(V(2, 0, 0))
			for _, p := range sheet.Particles() {
				p.Push(V(2, 0, 0))
			}
			Run(w, 1)
			WithinPercent(t, "the cloth's speed", momentumOf(sheet.Particles()).X, 2, 1)
			WithinPercent(t, "the jelly's speed", jelly.Velocity().X, 2, 1)
		})
	}
}

func TestClothSlidesOnASlopeAsItsFrictionSays(t *testing.T) {
	slid := func(angle, friction float64) float64 {
		w := newWorld(t, Config{Gravity: V(g*math.Sin(angle), -g*math.Cos(angle), 0), NoSleep: true, Friction: Some(friction)})
		addFloor(w)
		sheet := addSheet(w, 1, 5, 0.01, ClothDef{Damping: Some(0), AirDensity: Some(0)})
		Run(w, 2)
		return sheet.At(0, 0).Position().X + 0.5
	}
	Below(t, "the creep at 20 degrees", slid(20*degree, 0.6), 0.001)
	WithinPercent(t, "the slide at 35 degrees", slid(35*degree, 0.3), 6.56, 2)
}

func TestSmallThingsLieInOneCellOfCloth(t *testing.T) {
	for _, s := range assorted(0.15) {
		t.Run(s.name, func(t *testing.T) {
			w := newWorld(t, earth)
			addSheet(w, 3, 3, 0, ClothDef{Pins: Sides, Damping: Some(5)})
			b := w.AddBody(s.shape, BodyDef{Position: V(0.2, 0.4, -0.15), Rotation: Turn(V(1, 2, 3), 1), Mass: 0.5})
			Run(w, 3)
			Near(t, "its height", b.Position().Y, -0.05, 0.15)
		})
	}
}

func TestFastThingsDoNotPassThroughSkins(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		ForEach(t, "%v m/s", []float64{10, 50, 200}, func(t *testing.T, speed float64) {
			for try := range 6 {
				w := newWorld(t, space)
				sheet := addSheet(w, 2, 8, 0, ClothDef{Mass: 2000, Pins: Sides, Link: SpringDef{K: 1e8}})
				b := add(w, 0.03, V(0.037*float64(try), 1+0.173*float64(try), 0.05), V(0, -speed, 0))
				miss := add(w, 0.03, V(1.1, 1+0.173*float64(try), 0), V(0, -speed, 0))
				Run(w, 0.25)
				Above(t, "the ball's height", b.Position().Y, sheet.Surface().Bounds().Min.Y)
				NearVec(t, "the velocity of a near miss", miss.Velocity(), V(0, -speed, 0), 1e-3)
			}
		})
	})
}

func TestFastClothDoesNotPassThroughThinThings(t *testing.T) {
	for name, wall := range map[string]func(w *World){
		"plate": func(w *World) { w.AddBody(Box(3, 0.01, 3), BodyDef{Kind: Static}) },
		"mesh":  func(w *World) { w.AddBody(Mesh(sheetOf(3, 7, flatland)), BodyDef{Kind: Static}) },
		"cloth": func(w *World) { addSheet(w, 3, 5, 0, ClothDef{Mass: 1000, Pins: Sides}) },
	} {
		t.Run(name, func(t *testing.T) {
			for try := range 5 {
				w := newWorld(t, space)
				wall(w)
				sheet := addSheet(w, 1, 4, 1+0.07*float64(try), ClothDef{AirDensity: Some(0)})
				for _, p := range sheet.Particles() {
					p.Push(V(0, -60, 0))
				}
				Run(w, 0.2)
				Above(t, "its lowest point", sheet.Surface().Bounds().Min.Y, -0.1)
			}
		})
	}
}

func TestThingsMadeInSkinsPartGently(t *testing.T) {
	addJelly := func(w *World, at Vec3) SoftBody {
		return Must(w.AddSoftBody(mesh.Box(1, 1, 1), SoftBodyDef{Position: at, Spacing: 0.34}))
	}
	run := func(t *testing.T, w *World) {
		for range Steps(w, 2) {
			Below(t, "the top speed", max(topSpeed(slices.Collect(w.Bodies())...), topSpeed(slices.Collect(w.Particles())...)), 3.5)
		}
		Below(t, "the overlap left", deepestOverlap(w), 0.005)
	}
	t.Run("a ball in jelly", func(t *testing.T) {
		w := newWorld(t, space)
		jelly, b := addJelly(w, Vec3{}), w.AddBody(Sphere(0.1), BodyDef{Position: V(0.05, 0.1, 0)})
		run(t, w)
		Above(t, "how far apart they are", b.Position().Dist(jelly.Center()), 0.55)
	})
	t.Run("jelly in jelly", func(t *testing.T) {
		w := newWorld(t, space)
		a, b := addJelly(w, Vec3{}), addJelly(w, V(0.1, 0.05, 0))
		run(t, w)
		Above(t, "how far apart they are", a.Center().Dist(b.Center()), 0.95)
	})
	t.Run("cloth through jelly", func(t *testing.T) {
		w := newWorld(t, space)
		jelly, sheet := addJelly(w, V(0, 0.2, 0)), addSheet(w, 2, 9, 0, ClothDef{Mass: 100})
		run(t, w)
		Above(t, "how far apart they are", jelly.Center().Dist(sheet.At(4, 4).Position()), 0.5)
	})
	t.Run("cloth through a ball", func(t *testing.T) {
		w := newWorld(t, space)
		b, sheet := w.AddBody(ball, BodyDef{Position: V(0, -0.3, 0)}), addSheet(w, 2, 9, 0, ClothDef{})
		run(t, w)
		Equal(t, "the spots inside", spotsIn(sheet, b, ball), 0)
	})
	t.Run("cloth under the ground", func(t *testing.T) {
		w := newWorld(t, space)
		w.AddBody(fieldOf(10, 5, func(x, _ float64) float64 { return min(0, 3-math.Abs(x)) }), BodyDef{Kind: Static})
		sheet := addSheet(w, 2, 4, -0.5, ClothDef{})
		run(t, w)
		Above(t, "its lowest point", sheet.Surface().Bounds().Min.Y, 0)
	})
}

func TestTwoClothsStackUnderALoad(t *testing.T) {
	w := newWorld(t, earth)
	under := addSheet(w, 2, 10, 0, ClothDef{Pins: Corners, Damping: Some(4)})
	over := addSheet(w, 1.3, 8, 0.2, ClothDef{Damping: Some(4)})
	b := w.AddBody(Sphere(0.15), BodyDef{Position: V(0, 0.8, 0), Mass: 3})
	Run(w, 3)
	Equal(t, "the crossings", crossings(over.Springs(), under)+crossings(under.Springs(), over), 0)
	Above(t, "the upper's lowest point", over.Surface().Bounds().Min.Y, under.Surface().Bounds().Min.Y)
	Above(t, "the ball's height", b.Position().Y, over.Surface().Bounds().Min.Y+0.1)
	settle(t, w, b)
}

func TestARopeLiesOnACloth(t *testing.T) {
	w := newWorld(t, earth)
	sheet := addSheet(w, 1, 7, 0, ClothDef{Pins: Sides, Damping: Some(4)})
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(-0.8, 0.3, -0.1), V(0.8, 0.3, 0.1)}, Links: 7, Radius: 0.01, Mass: 0.5}))
	Run(w, 3)
	Equal(t, "the crossings", crossings(rope.Springs(), sheet), 0)
	Near(t, "the height of its middle", rope.Particles()[3].Position().Y, 0, 0.1)
	Below(t, "the height of its end", rope.Particles()[0].Position().Y, -0.1)
}

func TestAClothHangsOverARope(t *testing.T) {
	w := newWorld(t, earth)
	line := Must(w.AddRope(RopeDef{From: Fixed(V(-1.5, 0, 0.02)), To: Fixed(V(1.5, 0, -0.02)), Links: 5, Radius: 0.01}))
	sheet := addSheet(w, 1.5, 11, 0.2, ClothDef{Damping: Some(2)})
	Run(w, 4)
	Equal(t, "the crossings", crossings(line.Springs(), sheet), 0)
	Near(t, "its top", sheet.Surface().Bounds().Max.Y, -0.1, 0.2)
	Below(t, "its hem's height", sheet.At(5, 0).Position().Y, -0.6)
}

func TestSelfCollisionKeepsFoldsApart(t *testing.T) {
	heap := func(apart bool) (c Cloth) {
		w := newWorld(t, earth)
		addFloor(w)
		c = Must(w.AddCloth(ClothDef{From: V(0, 0.1, 0), Along: V(0.6, 0, 0), Across: V(0, 3, 0.1), Columns: 7, Rows: 31, Shear: true, SelfCollision: apart}))
		Run(w, 2.5)
		return c
	}
	folded, flat := heap(true), heap(false)
	Equal(t, "the crossings", crossings(folded.Springs(), folded), 0)
	Above(t, "the height of the heap", folded.Surface().Bounds().Max.Y, 0.045)
	Below(t, "the height without it", flat.Surface().Bounds().Max.Y, folded.Surface().Bounds().Max.Y)
}

func TestANarrowCrateComesToRestOnJelly(t *testing.T) {
	ForEach(t, "%v wide", []float64{0.5, 0.9}, func(t *testing.T, width float64) {
		w := newWorld(t, earth)
		addFloor(w)
		jelly := Must(w.AddSoftBody(mesh.Box(1, 1, 1), SoftBodyDef{Position: V(0, 0.51, 0), Spacing: 0.2}))
		crate := w.AddBody(Box(width, 0.4, width), BodyDef{Position: V(0, 1.23, 0), Mass: 2 * jelly.Mass()})
		Run(w, 8)
		Equal(t, "asleep", crate.Asleep(), true)
		Near(t, "its height", crate.Position().Y, 1.15, 0.07)
	})
}

func TestEachTouchOfAClothBeginsAndEndsOnce(t *testing.T) {
	for name, leave := range map[string]func(Body, Cloth){
		"the ball goes":  func(b Body, _ Cloth) { b.SetPosition(V(9, 9, 9)) },
		"the cloth goes": func(_ Body, c Cloth) { c.Remove() },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			sheet := addSheet(w, 2, 6, 0, ClothDef{Pins: Sides, Damping: Some(20), Mass: 4})
			b := w.AddBody(Sphere(0.2), BodyDef{Position: V(0, 0.4, 0), Mass: 0.5})
			sensor := w.AddBody(Box(0.1, 1, 0.1), BodyDef{Kind: Static, Position: V(0.5, 0, 0.4), Sensor: true})
			balance, hits := map[Touch]int{}, 0
			watch := func(seconds float64) {
				for range Steps(w, seconds) {
					for _, touch := range w.Events().Begin {
						balance[touch] += 10
					}
					for _, touch := range w.Events().End {
						balance[touch]++
					}
					hits += len(w.Events().Hits)
				}
			}
			watch(5)
			Equal(t, "asleep", sheet.Asleep(), true)
			Equal(t, "the hits", hits, 1)
			Equal(t, "the ball's begins and ends", balance[Touch{A: b, Cloth: sheet}], 10)
			Equal(t, "the sensor's", balance[Touch{A: sensor, Cloth: sheet, Sensor: true}], 10)
			leave(b, sheet)
			watch(0.2)
			Equal(t, "the ball's begins and ends", balance[Touch{A: b, Cloth: sheet}], 11)
		})
	}
}

func TestLosingAParticleDoesNotEndAClothsTouch(t *testing.T) {
	w := newWorld(t, earth)
	floor, sheet := addFloor(w), addSheet(w, 2, 3, 0.02, ClothDef{})
	Run(w, 1)
	for _, p := range sheet.Particles()[:5] {
		p.Remove()
		for range Steps(w, 0.1) {
			Equal(t, "the begins and ends", len(w.Events().Begin)+len(w.Events().End), 0)
		}
	}
	sheet.Remove()
	w.Step(StepTime)
	if Equal(t, "the ends once it has all gone", len(w.Events().End), 1); !t.Failed() {
		Equal(t, "the end", w.Events().End[0], Touch{A: floor, Cloth: sheet})
	}
}

func TestAParticleMeetsJellyOnlyUnderParticleCollisions(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	if _, err := w.AddSoftBody(mesh.Box(1, 1, 1), SoftBodyDef{Position: V(0, 0.5, 0), Spacing: 0.5}); err != nil {
		t.Fatal(err)
	}
	p := w.AddParticle(ParticleDef{Radius: 0.1})
	for _, on := range []bool{false, true} {
		w.SetParticleCollisions(on)
		p.SetPosition(V(0.1, 1.2, 0.2))
		Run(w, 3)
		Equal(t, "on top", p.Position().Y > 1, on)
	}
	w.SetParticleCollisions(false)
	Run(w, 1)
	Near(t, "its height once they are turned off", p.Position().Y, 0.1, 0.01)
}

func TestASleepingClothWakesToCatch(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, earth)
		sheet := addSheet(w, 2, 6, 0, ClothDef{Pins: Sides, Damping: Some(10)})
		settle(t, w, sheet.At(1, 1))
		b := add(w, 0.05, V(0.1, 2, 0.1), Vec3{})
		Run(w, 0.5)
		Equal(t, "asleep until it is struck", sheet.Asleep(), true)
		Run(w, 2.5)
		Near(t, "the ball's height", b.Position().Y, -0.1, 0.15)
	})
}
