package phys2d_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/outline"
	. "github.com/jostle/jostle/phys2d"
)

func TestParticlesTakeEachCornerAndDivideTheSidesEvenly(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, Config{UnitsPerMeter: u})
		s := addJelly(w, Box(u, 0.5*u), SoftBodyDef{Position: V(3*u, u), Mass: 2})
		points := s.Outline()[0].Boundary
		Equal(t, "particles", len(points), 2*(13+6))
		for i, p := range points {
			side := points[(i+1)%len(points)].Sub(p).Scale(1 / u)
			Near(t, "a link's share of its side", math.Abs(side.X)*13+math.Abs(side.Y)*12, 1, 1e-4)
			Equal(t, "its particle", s.Particles()[i].Position(), p)
			WithinPercent(t, "its mass", s.Particles()[i].Mass(), 2.0/38, 1e-4)
		}
		WithinPercent(t, "area", s.Area(), 0.5*u*u, 1e-3)
		WithinPercent(t, "rest area", s.RestArea(), 0.5*u*u, 1e-3)
		NearVec(t, "centre", s.Center(), V(3*u, u), 1e-5*u)
		WithinPercent(t, "skin", s.Skin(), 0.01*u, 1e-3)
		WithinPercent(t, "mass by density", addJelly(w, Box(u, 0.5*u), SoftBodyDef{Density: 6}).Mass(), 3, 1e-3)
		Equal(t, "dials", [4]float64{s.Stiffness(), s.Bend(), s.Pressure(), s.ShapeMemory()}, [4]float64{0.8, 0.2, math.Inf(1), 0.3})
	})
}

func TestAHoleKeepsItsOwnArea(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	s := Must(w.AddSoftBody(letter('O', 1), SoftBodyDef{Position: V(0, 2), ShapeMemory: Some(0)}))
	hole := s.Outline()[0].Holes[0].Area()
	Equal(t, "it holds its middle", s.Contains(V(0, 2)), false)
	Equal(t, "it holds its wall", s.Contains(V(0, 2.47)), true)
	for range Steps(w, 4) {
		Equal(t, "crossings", crossings(s.Outline()), 0)
	}
	WithinPercent(t, "the hole's area", s.Outline()[0].Holes[0].Area(), hole, 1)
}

func TestPiecesHoldTogetherOrFallApart(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	word := Must(outline.Text("iii", outline.TextOptions{Size: 2})).Scale(1, -1)
	whole := Must(w.AddSoftBody(word, SoftBodyDef{Position: V(-9, 1)}))
	pieces := Must(w.AddSoftPieces(word, SoftBodyDef{Position: V(9, 1), Mass: 3}))
	Run(w, 4)
	WithinPercent(t, "the word's height", height(whole), word.Bounds().Size().Y, 3)
	Equal(t, "pieces", len(pieces), 6)
	for _, piece := range pieces {
		WithinPercent(t, "mass for its area", piece.Mass()/piece.RestArea(), 3/word.Area(), 1)
		Below(t, "the height of a piece's foot", piece.Outline().Bounds().Min.Y, 1.15)
	}
}

func TestBendKeepsCornersFromFolding(t *testing.T) {
	corner := func(bend float64) float64 {
		w := newWorld(t, space)
		s := addJelly(w, square, SoftBodyDef{Stiffness: Some(1), ShapeMemory: Some(0), Pressure: Some(0)})
		s.SetBend(bend)
		p := s.Particles()
		left, right := p[len(p)-1], p[1]
		for range Steps(w, 0.1) {
			pinch := left.Position().Sub(right.Position()).Unit()
			left.ApplyForce(pinch.Scale(-1))
			right.ApplyForce(pinch)
		}
		return math.Acos(left.Position().Sub(p[0].Position()).Unit().Dot(right.Position().Sub(p[0].Position()).Unit())) / degree
	}
	Below(t, "the corner with no bend", corner(0), 60)
	Above(t, "the corner with much", corner(0.9), 85)
}

func TestAStrokeKeepsItsThicknessWhenItLands(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	s := Must(w.AddSoftBody(letter('O', 3), SoftBodyDef{Position: V(0, 4.5), ShapeMemory: Some(0.15)}))
	wall := func() float64 {
		o := s.Outline()[0]
		return o.Holes[0].Bounds().Min.Y - o.Boundary.Bounds().Min.Y
	}
	drawn := wall()
	Below(t, "the share that is lost", Peak(w, 2, func() float64 { return 1 - wall()/drawn }), 0.4)
}

func TestASoftBodyGrowsToItsRestArea(t *testing.T) {
	ForEach(t, "area %v", []float64{0.25, 4}, func(t *testing.T, area float64) {
		w := newWorld(t, earth)
		addFloor(w)
		s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51)})
		s.SetRestArea(area)
		WithinPercent(t, "rest area", s.RestArea(), area, 1e-3)
		Below(t, "speed", Peak(w, 3, func() float64 { return topSpeed(s.Particles()...) }), 4)
		WithinPercent(t, "area", s.Area(), area, 0.5)
		WithinPercent(t, "height", height(s), math.Sqrt(area), 2)
	})
}

func TestASoftBodyIsPushedAndMovedAsAWhole(t *testing.T) {
	w := newWorld(t, space)
	s := Must(w.AddSoftBody(letter('K', 1), SoftBodyDef{Mass: 4, Velocity: V(1, 0)}))
	size := s.Outline().Bounds().Size()
	s.Push(V(0, 2))
	s.SetCenter(V(50, 50))
	NearVec(t, "centre", s.Center(), V(50, 50), 1e-4)
	for range 60 {
		s.ApplyForce(V(8, 0))
		w.Step(StepTime)
	}
	NearVec(t, "velocity", s.Velocity(), V(3, 2), 1e-3)
	NearVec(t, "centre", s.Center(), V(52, 52), 0.01)
	NearVec(t, "size", s.Outline().Bounds().Size(), size, 1e-3)
	Equal(t, "particles found", len(w.AppendParticlesIn(nil, geom.R(51, 51, 53, 53), Filter{})), len(s.Particles()))
}

func TestASpinningSoftBodyKeepsItsSpin(t *testing.T) {
	w := newWorld(t, space)
	s := Must(w.AddSoftBody(letter('H', 1), SoftBodyDef{}))
	for _, p := range s.Particles() {
		p.Push(p.Position().Sub(s.Center()).Perp().Scale(10))
	}
	_, before := momenta(w)
	Run(w, 5)
	_, after := momenta(w)
	WithinPercent(t, "angular momentum", after, before, 1)
}

func TestSmoothingRoundsCurvesAndKeepsCorners(t *testing.T) {
	w := newWorld(t, space)
	round := Must(w.AddSoftBody(ring(Vec2{}, 1, 720), SoftBodyDef{Spacing: 0.4}))
	drawn := round.AppendOutline(nil, 3)
	Equal(t, "points", len(drawn[0].Boundary), 4*len(round.Particles()))
	for _, p := range drawn[0].Boundary {
		Near(t, "radius", p.Len(), round.Particles()[0].Position().Len(), 0.001)
	}
	box := addJelly(w, square, SoftBodyDef{Position: V(5, 0)})
	WithinPercent(t, "a square's area", box.AppendOutline(nil, 3).Area(), 1, 1e-3)

	holed := Must(w.AddSoftBody(letter('B', 1), SoftBodyDef{Position: V(-5, 0)}))
	Equal(t, "allocations", allocations(func() { drawn = holed.AppendOutline(box.AppendOutline(drawn[:0], 2), 2) }), 0)
	Equal(t, "holes", len(drawn[1].Holes), 2)
}

func TestABadSoftBodyIsRefusedWithItsFaultNamed(t *testing.T) {
	good, nan := square.Outline(Pose{}), math.NaN()
	for _, c := range []struct {
		fault string
		o     geom.Outline
		def   SoftBodyDef
	}{
		{"corners", nil, SoftBodyDef{}},
		{"area", geom.Outline{{Boundary: geom.Polygon{V(0, 0), V(1, 1), V(2, 2)}}}, SoftBodyDef{}},
		{"point", geom.Outline{{Boundary: geom.Polygon{V(0, 0), V(1, nan), V(0, 2)}}}, SoftBodyDef{}},
		{"mass", good, SoftBodyDef{Mass: -1}},
		{"density", good, SoftBodyDef{Density: nan}},
		{"spacing", good, SoftBodyDef{Spacing: -1}},
		{"particles", good.Scale(1e6, 1e6), SoftBodyDef{}},
		{"stiffness", good, SoftBodyDef{Stiffness: Some(1.5)}},
		{"bend", good, SoftBodyDef{Bend: Some(nan)}},
		{"pressure", good, SoftBodyDef{Pressure: Some(-1)}},
		{"shape memory", good, SoftBodyDef{ShapeMemory: Some(math.Inf(1))}},
		{"velocity", good, SoftBodyDef{Velocity: V(nan, 0)}},
	} {
		w := newWorld(t, space)
		s, err := w.AddSoftBody(c.o, c.def)
		if err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: got %v", c.fault, err)
		}
		Equal(t, "valid", s.Valid(), false)
		Equal(t, "particles", Count(w.Particles()), 0)
	}
}

func TestARemovedSoftBodyLeavesNothingAndItsHandleIsHarmless(t *testing.T) {
	faults := 0
	w := newWorld(t, Config{OnMisuse: func(error) { faults++ }})
	s := addJelly(w, square, SoftBodyDef{UserData: "jelly"})
	Equal(t, "listed", slices.Collect(w.SoftBodies())[0], s)
	Equal(t, "user data", s.UserData(), "jelly")
	w.AddSpring(s.Particles()[3], Fixed(V(0, 5)), SpringDef{})
	w.AddGrab(s.Particles()[4], GrabDef{})
	s.Particles()[9].Remove()
	Equal(t, "what is left", takeCensus(w), census{})
	Equal(t, "soft bodies", Count(w.SoftBodies()), 0)

	heir := addJelly(w, square, SoftBodyDef{})
	hash := w.Hash()
	for _, stale := range []SoftBody{s, {}} {
		stale.Push(V(1, 0))
		stale.ApplyForce(V(1, 0))
		stale.SetCenter(V(1, 0))
		stale.SetRestArea(2)
		stale.SetPressure(1)
		stale.SetUserData(1)
		stale.SetFilter(Filter{})
		stale.Remove()
		Equal(t, "a grab on it", w.AddGrab(stale.At(Vec2{}), GrabDef{}).Valid(), false)
		Equal(t, "readings", stale.Area()+stale.RestArea()+stale.Mass()+stale.Skin()+stale.Bend()+stale.Center().Len()+stale.Velocity().Len(), 0)
		Equal(t, "lists", len(stale.Outline())+len(stale.AppendOutline(nil, 1))+len(stale.Particles()), 0)
		Equal(t, "flags", stale.Valid() || stale.Asleep() || stale.Contains(Vec2{}) || stale.UserData() != nil, false)
	}
	Above(t, "faults reported", faults, 20)
	heir.SetStiffness(math.NaN())
	heir.SetRestArea(0)
	heir.Particles()[0].SetRadius(1)
	Equal(t, "the heir's settings", [3]float64{heir.Stiffness(), math.Round(heir.RestArea()), heir.Particles()[0].Radius()}, [3]float64{0.8, 1, 0})
	Equal(t, "hash", w.Hash(), hash)
}

func TestASoftBodyLeftAloneInSpaceStaysWhereItIs(t *testing.T) {
	w := newWorld(t, Config{NoSleep: true})
	for _, o := range []geom.Outline{ring(V(9, 0), 1.5, 200), letter('G', 3), letter('&', 1).Translate(V(0, 300))} {
		s := Must(w.AddSoftBody(o, SoftBodyDef{}))
		Run(w, 10)
		Below(t, "speed", s.Velocity().Len(), 1e-4)
	}
}

func TestSoftLettersKeepTheirHolesAndDots(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		drawn := upright("Big 8%", 2*u)
		s := Must(newWorld(t, Config{UnitsPerMeter: u}).AddSoftBody(drawn, SoftBodyDef{}))
		WithinPercent(t, "area", s.Area(), drawn.Area(), 1)
		made := s.Outline()
		Equal(t, "pieces and rings", [2]int{len(made), len(made.Rings())}, [2]int{8, 15})
		for _, pair := range [][2]geom.Outline{{made, drawn}, {drawn, made}} {
			for _, p := range slices.Concat(pair[0].Rings()...) {
				Below(t, "distance between the outline and the drawing", distanceToEdge(pair[1], p), 0.01*u)
			}
		}
		for _, piece := range drawn {
			for _, hole := range piece.Holes {
				Equal(t, "it holds the middle of a hole", s.Contains(hole.Bounds().Center()), false)
			}
		}
	})
}

func TestWindCarriesASoftBodyAsItDoesARigidOne(t *testing.T) {
	w := newWorld(t, space)
	w.AddField(FieldDef{Kind: Wind, Velocity: V(5, 0), Strength: 1})
	rigid := w.AddBody(square, BodyDef{Mass: 2})
	coarse := addJelly(w, square, SoftBodyDef{Position: V(0, 3), Mass: 2, Spacing: 0.25})
	fine := addJelly(w, square, SoftBodyDef{Position: V(0, 6), Mass: 2})
	Run(w, 1)
	WithinPercent(t, "the rigid one's speed", rigid.Velocity().X, 5*(1-math.Exp(-0.5)), 1)
	NearVec(t, "the coarse one's velocity", coarse.Velocity(), rigid.Velocity(), 0.01)
	NearVec(t, "the fine one's velocity", fine.Velocity(), rigid.Velocity(), 0.01)
}

func TestASoftBodyStartsSpinningAboutItsCentre(t *testing.T) {
	s := Must(newWorld(t, space).AddSoftBody(picture, SoftBodyDef{Position: V(3, 1), Angle: 1, Velocity: V(1, 0), AngularVelocity: 2}))
	for _, p := range s.Particles() {
		NearVec(t, "velocity", p.Velocity(), V(1, 0).Add(p.Position().Sub(s.Center()).Perp().Scale(2)), 1e-5)
	}
}
