package phys2d_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// totals adds up mass, momentum, and angular momentum about a point.
func totals(about Vec2, bodies ...Body) (mass float64, momentum Vec2, angular float64) {
	for _, b := range bodies {
		p := b.Velocity().Scale(b.Mass())
		mass, momentum = mass+b.Mass(), momentum.Add(p)
		angular += b.Center().Sub(about).Cross(p) + b.Inertia()*b.AngularVelocity()
	}
	return mass, momentum, angular
}

func TestShardsKeepMassMomentumAndAngularMomentum(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for name, s := range map[string]Shape{
			"box":     Box(2*u, u).At(V(3*u, 0)),
			"disc":    Circle(u),
			"letters": Outline(upright("B%", 2*u)),
			"hammer":  Compound(Box(3*u, 0.3*u), Box(0.5*u, u).At(V(u, 0)).With(PartDef{Density: 8})),
		} {
			ForEach(t, name+" with crowding %v", []float64{0, 1}, func(t *testing.T, crowding float64) {
				w := newWorld(t, Config{UnitsPerMeter: u})
				b := w.AddBody(s, BodyDef{Position: V(5*u, -u), Angle: 8, Velocity: V(3*u, 4*u), AngularVelocity: -2, Density: 3})
				center := b.Center()
				mass, momentum, angular := totals(center, b)
				shards := b.Shatter(ShatterDef{Shards: 30, Crowding: crowding, Impact: center})
				Equal(t, "the body is left", b.Valid(), false)
				Equal(t, "bodies", Count(w.Bodies()), len(shards))
				Above(t, "shards", len(shards), 29)

				massAfter, momentumAfter, angularAfter := totals(center, shards...)
				WithinPercent(t, "mass", massAfter, mass, 1e-3)
				NearVec(t, "momentum", momentumAfter, momentum, 1e-5*momentum.Len())
				if name == "hammer" { // where its parts overlapped there is now less mass
					_, _, angularAfter = totals(centerOf(shards), shards...)
				}
				WithinPercent(t, "angular momentum", angularAfter, angular, 0.01)
			})
		}
	})
}

func centerOf(bodies []Body) (center Vec2) {
	mass, _, _ := totals(Vec2{}, bodies...)
	for _, b := range bodies {
		center = center.Add(b.Center().Scale(b.Mass() / mass))
	}
	return center
}

func TestShardsLieAndMoveAsTheirPlacesDid(t *testing.T) {
	w := newWorld(t, space)
	def := BodyDef{Kind: Kinematic, Position: V(2, 1), Angle: 1, Velocity: V(1, 0), AngularVelocity: 3}
	twin, area := newWorld(t, space).AddBody(Outline(picture), def), 0.0
	for _, shard := range w.AddBody(Outline(picture), def).Shatter(ShatterDef{Seed: 5}) {
		Equal(t, "kind", shard.Kind(), Dynamic)
		NearVec(t, "origin", shard.Position(), shard.Center(), 1e-6)
		NearVec(t, "velocity", shard.Velocity(), twin.VelocityAt(shard.Center()), 1e-5)
		Near(t, "spin", shard.AngularVelocity(), 3, 1e-5)
		area += shard.Shape().Area()
	}
	Near(t, "area", area, 3, 1e-6)
	Below(t, "overlap", deepest(w), 1e-4)
	Equal(t, "shards in the hole", len(w.AppendBodiesOverlapping(nil, Box(0.99, 0.99), twin.Pose(), Filter{})), 0)
}

func TestShardsKeepTheirMaterialAndFilter(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	w.AddBody(Box(50, 0.2), BodyDef{Kind: Static, Position: V(0, 2), Filter: Filter{Layers: 2}})
	halo := Circle(5).With(PartDef{Sensor: true})
	b := w.AddBody(Compound(Box(4, 0.2), halo), BodyDef{Position: V(0, 3), Velocity: V(2, 0), GravityScale: Some(2), UserData: "ice"})
	b.SetFriction(0)
	b.SetFilter(Filter{Ignore: 2})
	shards := b.Shatter(ShatterDef{Shards: 5})
	Run(w, 0.25)
	Near(t, "speed of falling", shards[0].Velocity().Y, -5, 1e-3)
	Run(w, 2)
	mass, momentum, _ := totals(Vec2{}, shards...)
	Near(t, "speed along the floor", momentum.X/mass, 2, 1e-3)
	for _, shard := range shards {
		Below(t, "height", shard.Center().Y, 0.5)
		Equal(t, "user data", shard.UserData(), any("ice"))
	}
}

func TestWhatHeldABodyHoldsAShard(t *testing.T) {
	w := newWorld(t, earth)
	b := w.AddBody(Box(6, 1), BodyDef{Angle: 0.1, AngularDamping: 2, Damping: 2})
	hinge := w.AddJoint(Body{}, b, JointDef{Kind: Hinge, At: V(-2.5, 0)})
	weld := w.AddJoint(b, Body{}, JointDef{Kind: Weld, At: V(-1, 0)})
	cord := w.AddSpring(b.At(V(1, 0)), Fixed(V(1, 2)), SpringDef{})
	grab := w.AddGrab(b.At(V(2.5, 0)), GrabDef{})
	shards := b.Shatter(ShatterDef{})
	Near(t, "the hinge's travel", hinge.Travel(), 0, 1e-6)
	Run(w, 6)

	Equal(t, "shards that are held", len(slices.DeleteFunc(shards, func(b Body) bool { return b.Center().Y < -5 })) >= 4, true)
	welded, _ := weld.Ends()
	Near(t, "the welded shard's angle", welded.Body().Angle(), 0.1, 0.01)
	_, hinged := hinge.Ends()
	NearVec(t, "the hinge", hinged.Position(), V(-2.5, 0), 0.01)
	hung, _ := cord.Ends()
	NearVec(t, "the end of the cord", hung.Position(), V(1, 0), 0.05)
	NearVec(t, "the grab", grab.Hold().Position(), V(2.5, 0), 0.01)
}

// shatterOnHit runs the world until a body is hit, and breaks it.
func shatterOnHit(t *testing.T, w *World, b Body, def ShatterDef) []Body {
	t.Helper()
	for range Steps(w, 5) {
		for _, def.Hit = range w.Events().Hits {
			if def.Hit.A == b || def.Hit.B == b {
				return b.Shatter(def)
			}
		}
	}
	t.Fatal("no hit")
	return nil
}

func TestAStoneGoesOnThroughThePaneThatItBreaks(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		ForEach(t, "kind %v", []Kind{Dynamic, Static}, func(t *testing.T, kind Kind) {
			w := newWorld(t, space)
			pane := w.AddBody(Box(0.1, 3), BodyDef{Kind: kind})
			stone := add(w, 0.1, V(-2, 0.5), V(20, 0))
			shards := shatterOnHit(t, w, pane, ShatterDef{Shards: 20, Crowding: 0.9})
			_, momentum, _ := totals(Vec2{}, shards...)
			if kind == Dynamic {
				NearVec(t, "momentum", momentum.Add(stone.Velocity()), V(20, 0), 1e-3)
			} else {
				NearVec(t, "the stone's velocity", stone.Velocity(), V(16, 0), 1e-3)
			}
			Run(w, 0.5)
			Above(t, "the stone's place", stone.Position().X, 5)
		})
	})
}

// A crumb that bears large shards can rock, which keeps about one heap in a hundred awake.
func TestDroppedLettersShatterAndComeToRest(t *testing.T) {
	restless, overlaps := 0, []float64{}
	for seed, char := range "BOg%@SBOg%@SBOg%@S" {
		w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-3, 0, 3, 9)})
		b := w.AddBody(Outline(upright(string(char), 2)), BodyDef{Position: V(-1, 3), Angle: 0.3})
		shards := shatterOnHit(t, w, b, ShatterDef{Shards: 40, Crowding: 0.9, Seed: uint64(seed)})
		Run(w, 10)
		var mass, momentum float64
		for _, s := range shards {
			mass, momentum = mass+s.Mass(), momentum+s.Mass()*s.Velocity().Len()
		}
		Below(t, "the mean speed", momentum/mass, 0.02)
		if slices.ContainsFunc(shards, func(s Body) bool { return !s.Asleep() }) {
			restless++
		}
		overlaps = append(overlaps, deepest(w))
	}
	slices.Sort(overlaps)
	Below(t, "the deepest overlap, in all but the worst three heaps", overlaps[len(overlaps)-4], 0.02)
	Below(t, "heaps of 18 that are awake", restless, 2)
}

func TestABodyThatCannotShatterStaysWhole(t *testing.T) {
	for want, c := range map[string]struct {
		s   Shape
		def ShatterDef
	}{
		"more than lines": {Segment(V(0, 0), V(1, 0)), ShatterDef{}},
		"shards is 1001":  {square, ShatterDef{Shards: 1001}},
		"crowding is 2":   {square, ShatterDef{Crowding: 2}},
		"speed is -1":     {square, ShatterDef{Hit: Hit{Speed: -1}}},
	} {
		var told string
		b := newWorld(t, Config{OnMisuse: func(err error) { told = err.Error() }}).AddBody(c.s, BodyDef{})
		if shards := b.Shatter(c.def); shards != nil || !b.Valid() || !strings.Contains(told, want) {
			t.Errorf("got %d shards and %q, want none and %q", len(shards), told, want)
		}
	}
}

func TestASoftBodyShattersIntoSoftBodiesThatMoveAsItDid(t *testing.T) {
	w := newWorld(t, space)
	jelly := Must(w.AddSoftBody(disc.Outline(Pose{}), SoftBodyDef{Mass: 3, Spacing: 0.05, Bend: Some(0.6), UserData: "jelly"}))
	flow := func(p Vec2) Vec2 { return V(1, 2).Add(p.Perp().Scale(4)) }
	for _, p := range jelly.Particles() {
		p.SetVelocity(flow(p.Position()))
	}
	area := jelly.Area()
	shards := jelly.Shatter(ShatterDef{Shards: 6})
	Equal(t, "soft bodies", Count(w.SoftBodies()), 6)

	var mass float64
	var momentum Vec2
	for _, s := range shards {
		mass, area, momentum = mass+s.Mass(), area-s.Area(), momentum.Add(s.Velocity().Scale(s.Mass()))
		NearVec(t, "velocity", s.Velocity(), flow(s.Center()), 0.1)
		Equal(t, "bend", s.Bend(), 0.6)
		Equal(t, "user data", s.UserData(), any("jelly"))
	}
	Near(t, "mass", mass, 3, 1e-5)
	Near(t, "area lost", area, 0, 0.005)
	NearVec(t, "momentum", momentum, V(3, 6), 1e-4)
	Run(w, 2)
	for _, s := range shards {
		WithinPercent(t, "area", s.Area(), s.RestArea(), 2)
	}
}
