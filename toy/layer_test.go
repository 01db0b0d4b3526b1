package toy_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
	"github.com/jostle/jostle/toy"
)

// cubelet is a unit cube, named for its middle, with a few splats on each face.
func cubelet(at geom.Vec3) toy.Piece {
	p := toy.Piece{Name: fmt.Sprint(at), Solid: phys3d.Box(1, 1, 1).At(at), Joint: toy.JointDef{Kind: toy.Weld}}
	for i := range 125 {
		if off := v(float64(i%5-2), float64(i/5%5-2), float64(i/25-2)); off.Len() >= 2 {
			s := dot(at.Add(off.Scale(0.25)), 0.1)
			s.Finish = splat.Captured // which is seen from every side
			p.Splats.Splats = append(p.Splats.Splats, s)
		}
	}
	return p
}

// slab is the layer at some height along an axis, which turns clockwise as cubers count.
func slab(name string, axis geom.Vec3, height float64) toy.Layer {
	return toy.Layer{Name: name, Axis: axis.Scale(-1), Region: func(at geom.Vec3) bool { return math.Abs(at.Dot(axis)-height) < 0.5 }}
}

// puzzle is a fixed cube with some cubelets to an edge, and a layer for each face.
func puzzle(n int) toy.Def {
	def, half := toy.Def{Fixed: true}, float64(n-1)/2
	for i := range n * n * n {
		at := v(float64(i%n)-half, float64(i/n%n)-half, float64(i/n/n)-half)
		if max(math.Abs(at.X), math.Abs(at.Y), math.Abs(at.Z)) == half {
			def.Pieces = append(def.Pieces, cubelet(at))
		}
	}
	for i, axis := range []geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		def.Layers = append(def.Layers, slab("RUF"[i:i+1], axis, half), slab("LDB"[i:i+1], axis.Scale(-1), half))
	}
	return def
}

// rubik is a cube of three, with its middle slices, seen from its upper right front corner.
func rubik(t *testing.T) *table {
	def := puzzle(3)
	def.Layers = append(def.Layers, slab("M", v(-1, 0, 0), 0), slab("E", v(0, -1, 0), 0), slab("S", v(0, 0, 1), 0))
	b := set(t, def)
	b.camera.Eye = v(8, 7, 11)
	return b
}

// play makes moves such as "R U' F2", and waits for them.
func (b *table) play(moves string) *table {
	for move := range strings.FieldsSeq(moves) {
		b.TurnLayer(move[:1], map[string]int{"": 1, "2": 2, "'": -1}[move[1:]])
	}
	return b.rest()
}

func (b *table) rest() *table {
	for b.Turning() > 0 {
		b.run(dt)
	}
	return b
}

// twin returns the same toy at home, on a table of its own.
func (b *table) twin() *table { return &table{Toy: b.Clone(), t: b.t, camera: b.camera} }

// is checks that the toy has the very pose that some moves give it from home.
func (b *table) is(moves string) {
	b.t.Helper()
	if !b.rest().like(b.twin().play(moves)) {
		b.t.Errorf("it is not as %q leaves it", moves)
	}
}

func (b *table) like(other *table) bool { return slices.Equal(b.Pose().Parts, other.Pose().Parts) }

func TestALayerTurnsWhatIsInItNow(t *testing.T) {
	b := rubik(t)
	corner, far := b.Part("{1 1 1}"), b.Part("{-1 -1 -1}")
	b.play("R")
	lab.NearVec(t, "after R", corner.Position(), v(1, 1, -1), 1e-12)
	b.play("F")
	lab.NearVec(t, "after F, which it has left", corner.Position(), v(1, 1, -1), 1e-12)
	b.play("U")
	lab.NearVec(t, "after U", corner.Position(), v(1, 1, 1), 1e-12)
	lab.Equal(t, "the far corner's straying", strayed(far), 0)
	lab.Equal(t, "clicks", b.count(toy.Clicked), 3)
}

func TestSequencesHaveTheirKnownOrders(t *testing.T) {
	home := rubik(t)
	// Centres are plain, so a cuber does not see that they have spun.
	solved := func(b *table) bool {
		for p := range b.Parts() {
			if p.Position().Dist(p.Home()) > 1e-9 || p.Home().Len() > 1.1 && strayed(p) > 1e-9 {
				return false
			}
		}
		return true
	}
	for moves, want := range map[string]int{"R": 4, "F2": 2, "R U R' U'": 6, "R U'": 63, "R U": 105} {
		b, order := home.twin(), 1
		for !solved(b.play(moves)) && order <= want {
			order++
		}
		lab.Equal(t, "the order of "+moves, order, want)
	}
}

func TestThousandsOfTurnsLeaveNoDrift(t *testing.T) {
	b, random := set(t, puzzle(2)), rand.New(rand.NewPCG(1, 2))
	faces := make([]string, 1000)
	for i := range faces {
		faces[i] = string("RLUDFB"[random.IntN(6)])
	}
	b.play(strings.Join(faces, " "))
	lab.Equal(t, "scrambled", b.like(b.twin()), false)
	slices.Reverse(faces)
	b.play(strings.Join(faces, "' ") + "'")
	for p := range b.Parts() {
		lab.Equal(t, p.Name()+"'s straying", strayed(p), 0)
	}
}

func TestADragTurnsTheRowThatItGoesAlong(t *testing.T) {
	home := rubik(t)
	x, y, z := v(1, 0, 0), v(0, 1, 0), v(0, 0, 1)
	about := map[geom.Vec3][3]string{x: {"L", "M", "R'"}, y: {"D", "E", "U'"}, z: {"B", "S'", "F'"}}
	for _, face := range []geom.Vec3{x, y, z, x.Scale(-1), y.Scale(-1), z.Scale(-1)} {
		for axis, moves := range about {
			way := axis.Cross(face)
			for i := 0; i < 9 && way.Len() > 0; i++ {
				b := home.twin()
				b.camera.Eye = face.Scale(9).Add(way.Scale(7)).Add(axis.Scale(-6))
				sticker := face.Scale(1.5).Add(axis.Scale(float64(i%3 - 1))).Add(way.Scale(float64(i/3 - 1)))
				askew := way.Add(axis.Scale(0.5)).Scale(2)
				b.press(sticker).move(askew, 0.1).wait(0.15).release()
				b.is(moves[i%3])
			}
		}
	}
}

func TestALayerFollowsTheHandAndSettlesOnADetent(t *testing.T) {
	for by, want := range map[float64]string{0.8: "", 1.5: "U'", -1.5: "U", 4.2: "U2"} {
		b := rubik(t)
		b.camera.Eye = v(0, 0, 14)
		f := b.press(v(0, 1, 1.5)).move(v(by, 0, 0), 0.3).wait(0.8)
		_, angle := b.Part("{0 1 0}").Pose().Rotation.AxisAngle()
		lab.Near(t, "the angle in the hand", angle, math.Abs(by)/1.5, 0.05)
		lab.Equal(t, "the gesture", f.release(), hands.PutDown)
		b.run(0.3)
		lab.Equal(t, "turning 0.3 s later", b.Turning(), 0)
		b.is(want)
	}
}

func TestAFlickGoesOnToTheNextDetentAndNoFarther(t *testing.T) {
	for _, by := range []float64{0.6, 2.7} {
		b := rubik(t)
		lab.Equal(t, "the gesture", b.press(v(1, -1, 1.5)).move(v(0, by, 0), 0.1).release(), hands.Throw)
		b.is("R")
	}

	b := rubik(t)
	b.press(v(1, -1, 1.5)).move(v(0, 2.4, 0), 0.5).move(v(0, -1.8, 0), 0.15).release()
	b.is("")
}

func TestAQuickHandLosesNoTurn(t *testing.T) {
	b := rubik(t)
	b.press(v(1, -1, 1.5)).move(v(0, 1, 0), 0.05).release()
	b.press(v(-1, 1, 1.5)).move(v(-1, 0, 0), 0.05).release()
	b.is("R U")
}

func TestOnlyLayersThatShareNoPieceTurnAtOnce(t *testing.T) {
	b := rubik(t)
	right := b.pressWith(1, v(1, -1, 1.5)).move(v(0, 1.5, 0), 0.2)
	across := b.pressWith(2, v(-1, 1, 1.5)).move(v(-2, 0, 0), 0.2).wait(0.2)
	lab.Equal(t, "the straying of a piece of the crossing layer", strayed(b.Part("{-1 1 1}")), 0)
	across.release()

	left := b.pressWith(2, v(-1, 1, 1.5)).move(v(0, -2, 0), 0.2).wait(0.3)
	lab.Equal(t, "whether the opposite layer has moved", strayed(b.Part("{-1 1 1}")) > 1, true)
	b.TurnLayer("F", 1)
	b.run(0.3)
	lab.Equal(t, "the straying of a layer that waits", strayed(b.Part("{0 0 1}")), 0)
	left.release()
	right.release()
	b.is("R L F")
}

func TestACancelledLayerSettles(t *testing.T) {
	b := rubik(t)
	b.press(v(1, -1, 1.5)).move(v(0, 1.8, 0), 0.2).wait(0.4)
	b.Cancel(1)
	b.is("R")
}

func TestHandlesChooseBetweenLayersThatMoveAlike(t *testing.T) {
	def := puzzle(3)
	def.Layers = append(def.Layers, toy.Layer{Name: "y", Handles: []string{"{0 0 1}"}}, slab("E", v(0, -1, 0), 0))
	for x, want := range map[float64]string{0: "y", -1: "E"} {
		b := set(t, def)
		b.press(v(x, 0, 1.5)).move(v(2, 0, 0), 0.2).wait(0.2).release()
		b.is(want)
	}
}

func TestDiscsThatOverlapAreWoundRoundTheirOwnAxes(t *testing.T) {
	// Two rings of six beads, which share two.
	def, z := toy.Def{Fixed: true}, v(0, 0, 1)
	for i, hub := range []geom.Vec3{{}, {X: 2 * math.Sqrt(3)}} {
		def.Layers = append(def.Layers, toy.Layer{Name: "AB"[i : i+1], At: hub, Axis: z, Detents: 6, Region: phys3d.Sphere(2.5).At(hub).Contains})
		for k := range 6 {
			if at := hub.Add(geom.Turn(z, float64(k)*math.Pi/3).Rotate(v(0, 2, 0))); i == 0 || at.X > 2 {
				def.Pieces = append(def.Pieces, cubelet(at))
			}
		}
	}
	b := set(t, def)
	round := func(share float64) geom.Vec3 { return geom.Turn(z, share*8*math.Pi/3).Rotate(v(0, 2, 0.5)) }
	b.press(round(0)).along(1, round).wait(0.2).release()
	b.is("A2")
}

func TestALooseCubeIsPickedUpByACentreAndRidesOnItsCorners(t *testing.T) {
	def := puzzle(3)
	def.Fixed = false
	b := set(t, def)
	highest := 0.0
	b.TurnLayer("R", 1)
	b.run(0.4, func() {
		highest = max(highest, b.body().Position().Y)
		corner := b.Part("{1 -1 1}").Pose().Move(v(1.5, -1.5, 1.5))
		lab.Equal(t, "whether a corner is above the floor", corner.Y > -1.5-1e-6, true)
	})
	lab.Near(t, "the rise", highest, 1.5*(math.Sqrt2-1), 0.03)

	b.press(v(0, 0, 1.5)).move(v(0, 2, 0), 0.3).wait(0.7)
	lab.NearVec(t, "the corner, carried", b.Part("{1 1 1}").Position(), v(1, 3, -1), 0.1)
}

func TestGoingHomeSolvesACubeWithoutCrushingIt(t *testing.T) {
	b := rubik(t).play("R U2 F' M")
	f := b.press(v(1, -1, 1.5)).move(v(0, 1, 0), 0.2)
	b.TurnLayer("U", 1)
	b.GoHome()
	b.run(0.45, func() {
		lab.Near(t, "a corner's distance from the middle", b.Part("{1 1 1}").Position().Len(), math.Sqrt(3), 1e-9)
	})
	f.move(v(0, 1, 0), 0.1).release()
	b.is("")

	b.play("R").GoHome()
	b.play("U").is("U")
}

func TestResetAndHashCoverLayers(t *testing.T) {
	b := rubik(t)
	home := b.Hash()
	b.TurnLayer("R", 1)
	lab.Equal(t, "whether a waiting turn shows", b.Hash() != home, true)
	b.TurnLayer("U", 1)
	b.run(0.1)
	lab.Equal(t, "a clone's hash", b.Clone().Hash(), home)
	b.Reset()
	b.run(0.1)
	lab.Equal(t, "the hash after Reset", b.Hash(), home)
}

func TestTurningLayersAllocatesNothing(t *testing.T) {
	b := rubik(t).play("R U")
	for range 20 {
		b.TurnLayer("R", 1)
		b.TurnLayer("U", 1)
	}
	lab.Equal(t, "allocations", testing.AllocsPerRun(100, b.Step), 0)
}

func TestBadLayersAreRefused(t *testing.T) {
	for want, layers := range map[string][]toy.Layer{
		`layer "R": Name`:            {{Name: "R"}},
		"layer 7: Axis":              {{Axis: v(math.NaN(), 0, 0)}},
		"layer 7: At":                {{At: v(math.Inf(1), 0, 0)}},
		"layer 7: Detents":           {{Detents: -1}},
		`"knob"`:                     {{Handles: []string{"knob"}}},
		"the middle of no piece":     {slab("far", v(1, 0, 0), 9)},
		"out of that layer's region": {{Region: func(at geom.Vec3) bool { return at.X > 0 }}},
		"over 720 places":            {{Axis: v(1, 2, 3), Detents: 5}},
		"the number of layers":       make([]toy.Layer, 64),
	} {
		def := puzzle(2)
		def.Layers = append(def.Layers, layers...)
		if _, err := toy.New(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %s", err, want)
		}
	}

	var misuses int
	def := puzzle(2)
	def.OnMisuse = func(error) { misuses++ }
	b := set(t, def)
	b.TurnLayer("nothing", 1)
	b.TurnLayer("R", math.MinInt)
	lab.Equal(t, "misuses", misuses, 2)
	lab.Equal(t, "turning", b.Turning(), 0)
}

// A cube of two cubelets to an edge, with a right and an upper layer.
func ExampleLayer() {
	def := toy.Def{Fixed: true, Layers: []toy.Layer{
		{Name: "right", Axis: geom.V3(1, 0, 0), Region: func(at geom.Vec3) bool { return at.X > 0 }},
		{Name: "upper", Axis: geom.V3(0, 1, 0), Region: func(at geom.Vec3) bool { return at.Y > 0 }},
	}}
	block, err := kit.Box(geom.V3(1, 1, 1), 0).Build(kit.Options{Detail: 0.1})
	if err != nil {
		panic(err)
	}
	for i := range 8 {
		at := geom.V3(float64(i&1)-0.5, float64(i>>1&1)-0.5, float64(i>>2)-0.5)
		def.Pieces = append(def.Pieces, toy.Piece{
			Name: fmt.Sprint(i), Splats: block.Translate(at), Solid: phys3d.Box(1, 1, 1).At(at), Joint: toy.JointDef{Kind: toy.Weld},
		})
	}
	cube, err := toy.New(def)
	if err != nil {
		panic(err)
	}

	cube.TurnLayer("right", -1)
	cube.TurnLayer("upper", 1)
	for cube.Turning() > 0 {
		cube.Step()
	}
	fmt.Printf("from %.1f to %.1f\n", cube.Part("7").Home(), cube.Part("7").Position())
	// Output: from {0.5 0.5 0.5} to {-0.5 0.5 -0.5}
}
