package play

import (
	"fmt"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
	"github.com/jostle/jostle/scene"
	"github.com/jostle/jostle/scenes"
)

func TestWhatIsDrawnLastsAFrameOrStays(t *testing.T) {
	p := visit(t, func(s *Sketch2D) {
		w := phys2d.NewWorld(phys2d.Config{})
		s.Paint("blue", w.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{})) // before it is shown
		s.Show(w)
		s.Box("red", geom.Vec2{}, 2, 4)
		s.OnClick(func(at geom.Vec2) { s.Circle("amber", at, 1) })
		path := make([]geom.Vec2, 2)
		s.OnFrame(func() {
			path[1].X = float64(s.Frame())
			s.Line("teal", 0, path...)
			path[1].X = -1
			s.Text("chalk", geom.Vec2{}, fmt.Sprint(s.Frame()))
		})
	})
	p.point("press", 1, 9, 9)
	p.step(3)

	l := p.list()
	var order []display.Color
	for _, shape := range l.Shapes {
		order = append(order, shape.Fill)
	}
	want(t, "from back to front", fmt.Sprint(order), "[#f47263 #f6c85f #5aa9f0 #45c4b0]")
	want(t, "the box", fmt.Sprint(l.Corners(l.Shapes[0])), "[{-1 -2} {1 -2} {1 2} {-1 2}]")
	want(t, "the line", fmt.Sprint(l.Corners(l.Shapes[3])), "[{0 0} {3 0}]")
	want(t, "the text", fmt.Sprint(l.Labels), "[{{0 0} 3 #f2efe6}]")
}

func TestThingsFallDownTheScreen(t *testing.T) {
	weightless := phys2d.Screen(800, 600)
	weightless.Gravity = geom.Vec2{}
	for _, c := range []struct {
		config phys2d.Config
		down   bool
	}{{phys2d.Screen(800, 600), true}, {weightless, true}, {phys2d.Config{}, false}, {phys2d.Config{Gravity: geom.V(0, -980), UnitsPerMeter: 100}, false}} {
		want(t, fmt.Sprint("y down with gravity ", c.config.Gravity), visit(t, func(s *Sketch2D) { s.Show(phys2d.NewWorld(c.config)) }).list().YDown, c.down)
	}
	blank := visit(t, func(*Sketch2D) {}).list()
	want(t, "a blank sketch", fmt.Sprint(blank.View, blank.YDown), "{{0 0} {800 600}} true")
}

func TestEachKindOfThingIsDrawnInThePlane(t *testing.T) {
	ell := geom.Outline{{Boundary: geom.Polygon{{}, {X: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {Y: 2}}}}
	for name, c := range map[string]struct {
		add    func(*phys2d.World) any
		shapes int // in the colour that it is painted
	}{
		"an outline, with no cuts": {func(w *phys2d.World) any { return w.AddBody(phys2d.Outline(ell), phys2d.BodyDef{}) }, 1},
		"a jelly":                  {func(w *phys2d.World) any { return Must(w.AddSoftPieces(ell, phys2d.SoftBodyDef{})) }, 1},
		"a particle":               {func(w *phys2d.World) any { return w.AddParticle(phys2d.ParticleDef{}) }, 1},
		"a rope": {func(w *phys2d.World) any {
			return Must(w.AddRope(phys2d.RopeDef{Path: []geom.Vec2{{}, {X: 3}}, Links: 7, Radius: 0.1}))
		}, 7},
		"a coil": {func(w *phys2d.World) any {
			return w.AddSpring(phys2d.Fixed(geom.V(0, 9)), w.AddParticle(phys2d.ParticleDef{}), phys2d.SpringDef{K: 1})
		}, 43},
		"a lattice, with no coils": {func(w *phys2d.World) any {
			return Must(w.AddLattice(phys2d.LatticeDef{To: geom.V(1, 1), Columns: 2, Rows: 2}))
		}, 6},
		"a hinge": {func(w *phys2d.World) any {
			return w.AddJoint(phys2d.Body{}, w.AddBody(phys2d.Circle(1), phys2d.BodyDef{}), phys2d.JointDef{})
		}, 1},
		"an attractor": {func(w *phys2d.World) any { return w.AddField(phys2d.FieldDef{}) }, 1},
	} {
		var sketch *Sketch2D
		var thing any
		p := visit(t, func(s *Sketch2D) {
			w := phys2d.NewWorld(phys2d.Config{Bounds: geom.R(-5, -5, 5, 10), OnMisuse: func(err error) { t.Error(err) }})
			s.Show(w)
			sketch, thing = s, c.add(w)
		})
		p.step(2)
		plain := len(p.list().Shapes)
		sketch.Paint("#123", thing)
		want(t, name, len(filled(p.list(), "#123")), c.shapes)
		want(t, name+", once painted, in all", len(p.list().Shapes), plain)
		if sketch.Paint("none", thing); len(p.list().Shapes) > plain-c.shapes {
			t.Errorf("%s is not hidden", name)
		}
	}
}

func TestAPaintedClothIsFilledUntilItTears(t *testing.T) {
	var cloth phys2d.Cloth
	p := visit(t, func(s *Sketch2D) {
		w := phys2d.NewWorld(phys2d.Config{OnMisuse: func(err error) { t.Error(err) }})
		cloth = Must(w.AddCloth(phys2d.ClothDef{To: geom.V(2, -1), Columns: 3, Rows: 2}))
		s.Show(w)
		s.Paint("red", cloth, cloth)
	})
	facets := func() int {
		return len(slices.DeleteFunc(p.list().Shapes, func(s display.Shape) bool { return s.Kind != display.Facet }))
	}
	want(t, "facets", facets(), 4)
	cloth.At(0, 0).Remove()
	want(t, "facets with a corner gone", facets(), 2)
}

func TestColoursDoNotDependOnWhichFramesAreDrawn(t *testing.T) {
	last := func(drawing bool) string {
		p := visit(t, func(s *Sketch2D) {
			w := phys2d.NewWorld(phys2d.Config{})
			s.Show(w)
			var bodies []phys2d.Body
			s.OnFrame(func() {
				if bodies = append(bodies, w.AddBody(phys2d.Circle(0.1), phys2d.BodyDef{Position: geom.V(s.Time()*60, 0)})); len(bodies) > 3 {
					bodies[len(bodies)-4].Remove()
				}
			})
		})
		for range 300 {
			if p.step(1); drawing {
				p.list()
			}
		}
		return fmt.Sprint(p.list().Shapes)
	}
	want(t, "the last frame", last(true), last(false))
}

func TestEachKindOfThingIsDrawnInSpace(t *testing.T) {
	p := visit(t, func(s *Sketch3D) {
		w := phys3d.NewWorld(phys3d.Config{Gravity: geom.V3(0, 0, -10), OnMisuse: func(err error) { t.Error(err) }})
		s.Show(w)
		gem := phys3d.Hull(geom.Vec3{}, geom.Vec3{X: 1}, geom.Vec3{Y: 1}, geom.Vec3{Z: 1})
		a := w.AddBody(gem, phys3d.BodyDef{})
		s.Paint("#100", a, w.AddBody(gem, phys3d.BodyDef{Position: geom.Vec3{X: 3}}))
		s.Paint("#200", w.AddJoint(phys3d.Body{}, a, phys3d.JointDef{Kind: phys3d.Ball}))
		s.Paint("#300", Must(w.AddRope(phys3d.RopeDef{Path: []geom.Vec3{{Y: 5}, {X: 3, Y: 5}}, Links: 7})))
		Must(w.AddCloth(phys3d.ClothDef{From: geom.Vec3{Z: 9}, Along: geom.Vec3{X: 1}, Across: geom.Vec3{Y: 1}}))
		w.AddWater(phys3d.WaterDef{Level: phys3d.Some(-3)})
		s.Sphere("#400", geom.Vec3{}, 1)
		s.OnFrame(func() { s.Line("#500", 0, geom.Vec3{}, geom.Vec3{X: 1}, geom.Vec3{Y: 1}) })
	})
	p.step(2)
	l := p.list3()
	for color, n := range map[Color]int{"#100": 2, "#200": 1, "#300": 7, "#400": 1, "#500": 2, "white": 1, "mist": 0} {
		want(t, "instances in "+string(color), instances(l, color), n)
	}
	want(t, "waters", len(l.Waters), 1)
	want(t, "up", l.View.Up, geom.Vec3{Z: 1})
	want(t, "gems that share a model", len(l.Batches[0].Instances), 2)
	want(t, "the gems' model in the next frame", p.list3().Batches[0].Model, l.Batches[0].Model)
}

func TestSandIsSteppedAndShown(t *testing.T) {
	var flat *sand.World2D
	p := visit(t, func(s *Sketch2D) {
		flat = Must(sand.New2D(sand.Config2D{Width: 20, Height: 10, Gravity: geom.V(0, -600)}))
		flat.Fill(sand.Rect(geom.R(5, 8, 7, 9)), sand.FillDef{})
		s.Show(flat)
	})
	p.list()
	flat.AddWall(sand.Rect(geom.R(15, 0, 18, 1)))
	p.step(90)
	l := p.list()
	want(t, "grains, walls and y down", fmt.Sprint(len(l.Sand.Grains), l.Sand.Walls, l.YDown), "2 [{[15 0 0] 3}] false")
	want(t, "a grain's height", l.Sand.Grains[0].At[1], 0)

	p = visit(t, func(s *Sketch3D) {
		solid := Must(sand.New3D(sand.Config3D{Width: 4, Height: 6, Depth: 4, Gravity: geom.V3(0, -600, 0)}))
		solid.Fill(sand.Sphere(geom.V3(1.5, 5.5, 1.5), 0.6), sand.FillDef{})
		s.Show(solid)
	})
	p.step(90)
	want(t, "a grain's height in space", p.list3().Sand.Grains[0].At[1], 0)
	want(t, "the middle of the view", p.list3().View.Target, geom.V3(2, 3, 2))
}

func TestASceneIsPlayedAndAddedTo(t *testing.T) {
	const file = `
title: Level
world: {dimensions: %d}
bodies: [{%[2]s: 1, color: "#100"}]
actions: [{key: s, label: more, spawn: {body: {%[2]s: 1, color: "#200"}}}]
`
	p := visit(t, func(s *Sketch2D) {
		level := Must(scene.Parse2D("level.yaml", fmt.Appendf(nil, file, 2, "circle")))
		s.Show(level)
		s.OnKey("s", "both", func() { level.World().AddBody(phys2d.Circle(1), phys2d.BodyDef{Position: geom.V(9, 0)}) })
	})
	p.send("key", `"key":"s"`)
	p.step(2)
	l := p.list()
	want(t, "the shapes, and those of each kind", fmt.Sprint(len(l.Shapes), len(filled(l, "#100")), len(filled(l, "#200"))), "3 1 1")
	want(t, "the heading", fmt.Sprint(l.Title, l.Hints), "Level[{s both false}]")

	p = visit(t, func(s *Sketch3D) {
		level := Must(scene.Parse3D("level.yaml", fmt.Appendf(nil, file, 3, "sphere")))
		s.Show(level)
		level.World().AddBody(phys3d.Sphere(1), phys3d.BodyDef{Position: geom.Vec3{X: 9}})
	})
	p.send("key", `"key":"s"`)
	p.step(2)
	for color, n := range map[Color]int{"#100": 1, "#200": 1, "coral": 1, "amber": 0} {
		want(t, "instances in "+string(color), instances(p.list3(), color), n)
	}
}

func TestAToyKeepsItsControls(t *testing.T) {
	p := visit(t, func(s *Sketch3D) {
		s.Show(Must(scene.ParseToy("chest.yaml", Must(scenes.Files.ReadFile("chest.yaml")))))
		s.Slider("mine", 0, 1, 0)
	})
	h := p.header()
	if !h.Toy || len(h.Sliders) < 2 || p.list3().Splats.Model == nil {
		t.Fatalf("the page has %+v", h)
	}
	lid := h.Sliders[0]
	p.send("slide", `"name":%q,"value":%v`, lid.Name, (lid.Min+lid.Max)/2)
	if p.step(5); p.header().Sliders[0].Value == lid.Value {
		t.Errorf("the slider %q did not move", lid.Name)
	}
}
