package toy_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

// contraption has a piece of every kind.
func contraption(fixed bool) toy.Def {
	piece := func(name string, kind toy.JointKind, x, y, z float64, parent string) toy.Piece {
		return toy.Piece{Name: name, Splats: block(v(x, y, z), v(0.3, 0.3, 0.3)), Joint: toy.JointDef{Kind: kind}, Parent: parent}
	}
	def := toy.Def{Splats: base(), Fixed: fixed, Softness: 0.5, Pieces: []toy.Piece{
		piece("hinge", toy.Hinge, -0.6, 0.15, 0.4, ""), piece("slider", toy.Slider, -0.2, 0.15, 0.4, ""),
		piece("dial", toy.Dial, 0.2, 0.15, 0.4, ""), piece("socket", toy.Socket, 0.6, 0.1, 0.4, ""),
		piece("break", toy.Break, -0.6, 0.15, -0.3, ""), piece("loose", toy.Loose, -0.1, 0.15, -0.3, ""),
		piece("weld", toy.Weld, 0.5, 0.15, -0.3, ""), piece("knob", toy.Dial, 0.6, 0.4, 0.4, "socket"),
		piece("cap", toy.Socket, -0.6, 0.45, -0.3, "break"), piece("pin", toy.Slider, 0.5, 0.45, -0.3, "weld"),
		{Name: "ball", Splats: ball(v(-0.1, 0.45, -0.3), 0.15, 300), Material: material.BouncyBall, Upright: true},
	}}
	def.Pieces[0].Joint.At = toy.SomePoint(v(-0.6, 0, 0.25))
	def.Pieces[1].Joint.Stick, def.Pieces[1].Joint.ComesOut, def.Pieces[2].Joint.Detents = 0.1, true, 6
	return def
}

// fumble has three fingers do anything at all to a toy.
func fumble(b *table, seed uint64, moves int, watch ...func()) {
	chance := rand.New(rand.NewPCG(seed, 1))
	parts := slices.Collect(b.Parts())
	var fingers [3]*finger
	for range moves {
		i, part := chance.IntN(len(fingers)), parts[chance.IntN(len(parts))]
		switch f, roll := fingers[i], chance.IntN(60); {
		case roll == 0:
			b.GoHome()
		case roll < 4 && part.Joint().Kind >= toy.Hinge && part.Joint().Kind <= toy.Dial:
			part.SetTravel(4 * chance.NormFloat64())
		case f == nil || roll < 8:
			fingers[i] = b.pressWith(i, part.Position())
		case roll < 20:
			f.release()
			fingers[i] = nil
		case roll < 22:
			b.Cancel(i)
		default:
			far := math.Pow(400, chance.Float64())
			f.jump(far*chance.NormFloat64(), far*chance.NormFloat64())
		}
		b.run(float64(chance.IntN(5))*dt, watch...)
	}
	for i := range fingers {
		b.Cancel(i)
	}
}

func TestNothingLeavesThePlayAreaWhateverHandsDo(t *testing.T) {
	for seed := range uint64(6) {
		b := set(t, contraption(seed%2 == 0)).fromAbove()
		room := b.Area().Grow(0.1)
		fumble(b, seed, 400, func() {
			for p := range b.Parts() {
				if !room.Contains(p.Position()) {
					t.Fatalf("seed %d: at %.2f s, %s is at %.2f", seed, b.Time(), p.Name(), p.Position())
				}
			}
		})
		b.run(12)
		for p := range b.Parts() {
			lab.Below(t, fmt.Sprintf("seed %d: the speed of %s, left alone", seed, p.Name()), p.Body().Velocity().Len(), 0.1)
		}
		b.GoHome()
		b.run(1)
		for p := range b.Parts() {
			lab.Below(t, fmt.Sprintf("seed %d: how far from home %s is", seed, p.Name()), strayed(p), 1e-9)
		}
	}
}

func TestACloneAndAResetToyPlayAsANewOneDoes(t *testing.T) {
	played := func(b *table) uint64 {
		b.now = 0
		fumble(b, 7, 100)
		return b.Hash()
	}
	b := set(t, contraption(false))
	fresh, want := b.Hash(), played(b)
	lab.Equal(t, "whether playing changes the hash", want != fresh, true)

	clone := *b
	clone.Toy = b.Clone()
	lab.Equal(t, "the clone's model", clone.Model(), b.Model())
	lab.Equal(t, "the clone's hash", played(&clone), want)
	lab.Equal(t, "the original's, meanwhile", b.Hash(), want)
	b.Reset()
	lab.Equal(t, "the hash after Reset", played(b), want)
}

func TestAResetToyLetsGoOfItsOldWorld(t *testing.T) {
	b := set(t, contraption(false))
	fumble(b, 7, 100)
	old := weak.Make(b.World())
	b.Reset()
	runtime.GC()
	lab.Equal(t, "whether it has gone", old.Value() == nil, true)
	runtime.KeepAlive(b)
}

func TestAdvanceTakesFixedSteps(t *testing.T) {
	b := set(t, toy.Def{Splats: cube()})
	b.press(front).release()
	lab.Equal(t, "the steps of a long frame", b.Advance(1), 2)
	lab.Equal(t, "the events of both", len(b.Events()), 1)
	lab.Equal(t, "the steps of two short ones", b.Advance(dt/2)+b.Advance(dt/2), 1)
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	b := set(t, contraption(false))
	b.press(v(0, -0.1, 0.6)).move(v(0, 0.5, 0), 0.5).wait(2)
	lab.Equal(t, "allocations", testing.AllocsPerRun(50, b.Step), 0)
}

func TestThinAndTinyScansMakeToys(t *testing.T) {
	var sheet, line splat.Cloud
	for i := range 400 {
		sheet.Splats = append(sheet.Splats, dot(v(float64(i%20), 0, float64(i/20)), 0.5))
		line.Splats = append(line.Splats, dot(v(float64(i), float64(i), 0), 0.5))
	}
	for _, cloud := range []splat.Cloud{sheet, line} {
		b := set(t, toy.Def{Splats: cloud})
		b.body().Body().SetVelocity(v(0, 5*b.Radius(), 0))
		b.run(4)
		lab.Near(t, "the height that it rests at", b.body().Position().Y, b.Area().Min.Y, 0.05*b.Radius())
	}
}

func TestABadDefinitionIsAnErrorThatNamesTheCause(t *testing.T) {
	with := func(pieces ...toy.Piece) toy.Def { return toy.Def{Splats: base(), Pieces: pieces} }
	joined := func(j toy.JointDef) toy.Def { return with(toy.Piece{Name: "a", Splats: peg(0), Joint: j}) }
	for want, def := range map[string]toy.Def{
		"no splats and no mesh":            {},
		"Softness is 2":                    {Splats: base(), Softness: 2},
		"Reach is NaN":                     {Splats: base(), Reach: math.NaN()},
		"position of splat 0":              {Splats: splat.Cloud{Splats: []splat.Splat{dot(v(math.Inf(1), 0, 0), 1)}}},
		"its radius is":                    {Splats: ball(v(0, 0, 0), 1e8, 100)},
		"the body: phys3d: Sphere":         {Splats: base(), Solid: phys3d.Sphere(-1)},
		"its Solid is a mesh":              {Splats: base(), Solid: phys3d.HeightField(phys3d.HeightFieldDef{Heights: [][]float64{{0, 0}, {0, 0}}})},
		`control "a": Name is empty or`:    {Splats: base(), Controls: []toy.Control{{Name: "a"}, {Name: "a"}}},
		"number of pieces is 64":           with(make([]toy.Piece, 64)...),
		"piece 1: it has no splats":        with(toy.Piece{}),
		`piece "body": Name is taken`:      with(toy.Piece{Name: "body", Splats: peg(0)}),
		`piece "a": Parent is "b"`:         with(toy.Piece{Name: "a", Parent: "b", Splats: peg(0)}, toy.Piece{Name: "b", Splats: peg(0)}),
		`piece "a": its region holds none`: with(toy.Piece{Name: "a", Region: above(5)}),
		"Joint.Kind is 9":                  joined(toy.JointDef{Kind: 9}),
		"Joint.Limits.Max is 0":            joined(toy.JointDef{Kind: toy.Hinge, Limits: phys3d.Limits{Min: 1}}),
		"Joint.Kind is left out":           joined(toy.JointDef{Axis: v(1, 0, 0)}),
		"only a dial has them":             joined(toy.JointDef{Kind: toy.Hinge, Detents: 3}),
	} {
		if _, err := toy.New(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	set(t, with(slices.Repeat([]toy.Piece{{Splats: peg(0)}}, 63)...))
}

func TestMisuseIsReportedOnceAndChangesNothing(t *testing.T) {
	reports := 0
	def := contraption(true)
	def.Softness, def.OnMisuse, def.Controls = 0, func(error) { reports++ }, []toy.Control{{Name: "a"}}
	def.Drive = func(d toy.Driver) {
		d.SetPose("nothing", splat.PartPose{})
		d.SetPose("weld", splat.PartPose{Scale: math.NaN()})
	}
	b := set(t, def)
	before, nan := b.Hash(), math.NaN()
	for range 2 {
		b.SetControl("a", nan)
		b.SetControl("b", 1)
		b.Part("hinge").SetTravel(nan)
		b.Part("loose").SetTravel(1)
		b.Part("nothing").SetTravel(1)
		b.Advance(nan)
		b.Press(hands.Pointer{}, hands.Ray{Origin: v(nan, 0, 0), Direction: v(0, 0, -1)})
		b.press(b.Part("loose").Position()).jump(nan, 0).release()
		b.Drag(hands.Pointer{ID: 9, Pixel: geom.V(99, 99)}, hands.Ray{})
		b.run(0.1)
	}
	lab.Equal(t, "reports", reports, 7)
	lab.Equal(t, "the hash", b.Hash(), before)
}

// BenchmarkPlay steps and poses a toy that a hand is swinging. The count of splats makes no difference.
func BenchmarkPlay(b *testing.B) {
	for _, count := range []int{100, 10_000, 1_000_000} {
		b.Run(fmt.Sprintf("splats=%d", count), func(b *testing.B) {
			// The solids are given, so that all three are the same thing to the world.
			made, err := toy.New(toy.Def{
				Splats: ball(v(0, 0, 0), 1, count), Solid: phys3d.Box(1.4, 1, 1.4).At(v(0, -0.3, 0)), Softness: 1,
				Pieces: []toy.Piece{{Region: above(0.3), Solid: phys3d.Box(1.4, 0.5, 1.4).At(v(0, 0.5, 0)), Joint: toy.JointDef{Kind: toy.Hinge, At: toy.SomePoint(v(0, 0.3, -0.7))}}},
			})
			if err != nil {
				b.Fatal(err)
			}
			camera := hands.Camera{Eye: v(0, 0, 7)}
			finger := hands.Pointer{Pixel: geom.V(450, 350)}
			if !made.Press(finger, camera.Ray(finger)) {
				b.Fatal("the press missed")
			}
			b.ReportAllocs()
			for b.Loop() {
				finger.Time += dt
				finger.Pixel = geom.V(450, 250).Add(geom.Polar(120, 5*finger.Time))
				made.Drag(finger, camera.Ray(finger))
				made.Step()
			}
		})
	}
}
