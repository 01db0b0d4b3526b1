package sand_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// A pit is 10 m by 6 m of 5 cm cells, with walls for its bodies.
type pit struct {
	*testing.T
	*sand.World2D
	bodies *phys2d.World
}

const cell = 0.05

func cells(x, y float64) geom.Vec2 { return geom.V(x, y).Scale(cell) }

// newPit fills the 200 cells of its width to some depth.
func newPit(t *testing.T, depth float64) pit {
	gravity, bounds := geom.V(0, -10), geom.R(0, 0, 10, 6)
	bodies := phys2d.NewWorld(phys2d.Config{Gravity: gravity, Bounds: bounds})
	w := new2D(t, sand.Config2D{Width: 200, Height: 120, CellSize: cell, Gravity: gravity, Bodies: bodies})
	w.Fill(sand.Rect(geom.R(0, 0, 10, depth*cell)), sand.FillDef{})
	return pit{t, w, bodies}
}

// run takes some steps, and holds that each leaves every grain in a cell of its own.
func (p pit) run(steps int, each ...func()) {
	p.Helper()
	count := p.Count()
	for range steps {
		for _, f := range each {
			f()
		}
		p.bodies.Step(sand.StepTime)
		p.Step()
		if seated := len(seats2D(p.World2D)); seated != count || p.Count() != count {
			p.Fatalf("of %d grains, %d are counted and %d are in cells", count, p.Count(), seated)
		}
	}
}

// in counts the grains whose cells have their middles in a shape.
func (p pit) in(shape phys2d.Shape, at phys2d.Pose) (n int) {
	for _, seat := range seats2D(p.World2D) {
		if shape.Contains(at.ToLocal(seat)) {
			n++
		}
	}
	return n
}

func (p pit) drop(size, at geom.Vec2, density float64) phys2d.Body {
	return p.bodies.AddBody(phys2d.Box(size.X, size.Y), phys2d.BodyDef{Position: at, Density: density})
}

func resting(b phys2d.Body) bool {
	return b.Velocity().Len() < 1e-3 && math.Abs(b.AngularVelocity()) < 1e-3
}

func TestABoxDroppedInSandTurnsRoundAndFallsWhenUndermined(t *testing.T) {
	p := newPit(t, 50)
	box := p.drop(cells(20, 20), cells(100, 85), 1)
	clean := func() {
		shape := box.Shape()
		if !resting(box) { // a moving footprint may slip by half a cell each way
			shape = phys2d.Box(18.5*cell, 18.5*cell)
		}
		if n := p.in(shape, box.Pose()); n > 0 {
			t.Fatalf("%d grains are in the box at %.2f s", n, p.bodies.Time())
		}
	}
	p.run(180, clean)
	if sunk := 60 - box.Position().Y/cell; p.Count() != 10000 || !resting(box) || !p.Still() || sunk < 0.5 || sunk > 12 {
		t.Fatalf("of %d grains, still: %v; the box has sunk %.1f cells, resting: %v", p.Count(), p.Still(), sunk, resting(box))
	}

	box.SetKind(phys2d.Kinematic)
	box.SetAngularVelocity(math.Pi)
	p.run(120, clean)
	box.SetAngularVelocity(0)
	box.SetKind(phys2d.Dynamic)
	p.run(240, clean)
	if !resting(box) {
		t.Fatalf("after its turn the box still moves at %v", box.Velocity())
	}

	was := box.Position()
	p.Dig(sand.Rect(geom.R(was.X-1.5, 0, was.X+1.5, was.Y+1)))
	p.run(5, clean)
	if v := box.Velocity().Y; v > -0.5 {
		t.Errorf("five steps after the sand was dug away the box falls at %.2f m/s, want about 0.67", -v)
	}
}

func TestATiltedCupCarriesItsSand(t *testing.T) {
	for _, c := range []struct {
		name           string
		from, velocity geom.Vec2
		tilt           float64
	}{
		{"leaning forwards", cells(40, 30), cells(50, 0), -15}, {"leaning back", cells(160, 30), cells(-50, 0), -15},
		{"fast", cells(40, 30), cells(200, 0), 15}, {"up a slope", cells(40, 15), cells(40, 30), 15},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := newPit(t, 0)
			wall := func(w, h, x, y float64) phys2d.Shape { return phys2d.Box(w*cell, h*cell).At(cells(x, y)) }
			cup := p.bodies.AddBody(phys2d.Compound(wall(26, 3, 0, -1.5), wall(3, 22, -11.5, 11), wall(3, 22, 11.5, 11)),
				phys2d.BodyDef{Kind: phys2d.Kinematic, Position: c.from, Angle: c.tilt * math.Pi / 180})
			inside := wall(21, 23, 0, 11)
			p.Fill(sand.Outline(wall(20, 22, 0, 11).Outline(cup.Pose())), sand.FillDef{Count: 300})
			p.run(30)

			cup.SetVelocity(c.velocity)
			p.run(int(100 * cell / c.velocity.Len() * 60))
			cup.SetVelocity(geom.Vec2{})
			p.run(30)
			// The brim is well above the sand, so any grain that is missing went through a wall.
			if n := p.in(inside, cup.Pose()); n != 300 || cup.Position().Dist(c.from) < 99*cell {
				t.Errorf("%d of 300 grains arrived at %v", n, cup.Position())
			}
		})
	}
}

func TestAFlatShovelCarriesAHeap(t *testing.T) {
	p := newPit(t, 0)
	shovel := p.bodies.AddBody(phys2d.Segment(cells(-20, 0), cells(20, 0)), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: cells(40, 20)})
	p.Fill(sand.Rect(geom.Rect{Min: cells(35, 21), Max: cells(45, 31)}), sand.FillDef{})
	p.run(60)
	shovel.SetVelocity(cells(30, 15))
	p.run(180)
	if n := p.in(phys2d.Box(2, 1).At(cells(0, 10)), shovel.Pose()); n != 100 {
		t.Errorf("%d of 100 grains are on the shovel", n)
	}
}

func TestHeavierAndFasterBodiesSinkDeeper(t *testing.T) {
	sunk := func(density, height float64) float64 {
		p := newPit(t, 60)
		box := p.drop(cells(16, 10), cells(100, 65.5+height), density)
		p.run(200)
		if !resting(box) {
			t.Errorf("density %g from %g cells: the box still moves at %v", density, height, box.Velocity())
		}
		return 65 - box.Position().Y/cell
	}
	light, fast, heavy := sunk(1, 0), sunk(1, 45), sunk(8, 0)
	if light > 1 || fast < light+1 || heavy < light+1 || max(fast, heavy) > 30 {
		t.Errorf("a box sinks %.1f cells when set down, %.1f when dropped, and %.1f when 8 times as dense", light, fast, heavy)
	}
}

func TestAStackRestsOnSand(t *testing.T) {
	p := newPit(t, 30)
	var top phys2d.Body
	for i := range 4 {
		top = p.drop(cells(20, 8), cells(100, 34.5+8.2*float64(i)), 1)
	}
	p.run(240)
	if at := top.Position().Scale(1 / cell); !resting(top) || at.Dist(geom.V(100, 58)) > 2 {
		t.Errorf("the top box is at %.1f cells, resting: %v; want it resting near {100 58}", at, resting(top))
	}
}

func TestABladePloughsAHeapAheadAndAFurrowBehind(t *testing.T) {
	p := newPit(t, 20)
	blade := p.bodies.AddBody(phys2d.Box(4*cell, 40*cell), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: cells(2, 35), Velocity: cells(30, 0)})
	p.run(160)
	x := blade.Position().X / cell
	_, heap := p.GrainAt(cells(x+4, 30))
	_, behind := p.GrainAt(cells(x-20, 17))
	_, beneath := p.GrainAt(cells(x-20, 13))
	if !heap || behind || !beneath {
		t.Errorf("a heap ahead: %v; sand in the furrow: %v; sand beneath it: %v", heap, behind, beneath)
	}
}

func TestSandWeighsOnABody(t *testing.T) {
	p := newPit(t, 0)
	tray := p.bodies.AddBody(phys2d.Box(3, 0.2), phys2d.BodyDef{Position: cells(100, 40)})
	post := p.bodies.AddBody(phys2d.Circle(0.01), phys2d.BodyDef{Kind: phys2d.Static, Position: cells(100, 5)})
	weld := p.bodies.AddJoint(post, tray, phys2d.JointDef{Kind: phys2d.Weld, At: tray.Position()})
	grains := p.Fill(sand.Rect(geom.Rect{Min: cells(90, 42), Max: cells(110, 62)}), sand.FillDef{})
	p.run(240)
	want := 10 * (tray.Mass() + float64(grains)*1.5*cell*cell)
	if got := weld.Force().Len(); math.Abs(got-want) > 0.02*want {
		t.Errorf("the tray and its sand weigh %.2f N, want %.2f", got, want)
	}
}

func TestBodiesLeaveWallsAsTheyWere(t *testing.T) {
	p := newPit(t, 0)
	box := p.bodies.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{Kind: phys2d.Static, Position: cells(100, 50)})
	p.run(1)
	p.AddWall(sand.Rect(geom.Rect{Min: cells(100, 0), Max: cells(101, 120)}))
	if p.WallAt(cells(95, 50)) || !p.WallAt(cells(100.5, 50)) {
		t.Error("a body counts as a wall, or hides one")
	}
	if n := p.Fill(sand.Circle(cells(100, 50), 0.4), sand.FillDef{}); n > 0 {
		t.Errorf("%d grains were made in the body", n)
	}
	box.Remove()
	if n := p.Fill(sand.Region2D{}, sand.FillDef{}); n != 199*120 {
		t.Errorf("%d cells are free with the body gone, want all but the wall's", n)
	}
}

func TestSensorsAndFilteredBodiesPassInFrontOfSand(t *testing.T) {
	bodies := phys2d.NewWorld(phys2d.Config{})
	w := new2D(t, sand.Config2D{Width: 20, Height: 20, Bodies: bodies, Filter: phys2d.Filter{Ignore: 2}})
	bodies.AddBody(phys2d.Circle(4), phys2d.BodyDef{Position: geom.V(5, 5), Sensor: true})
	bodies.AddBody(phys2d.Circle(4), phys2d.BodyDef{Position: geom.V(15, 15), Filter: phys2d.Filter{Layers: 2}})
	if n := w.Fill(sand.Region2D{}, sand.FillDef{}); n != 400 {
		t.Errorf("%d of 400 cells are free", n)
	}
}

func TestSandFromATapTurnsAWheel(t *testing.T) {
	p := newPit(t, 0)
	paddle := phys2d.Box(3, 0.15)
	wheel := p.bodies.AddBody(phys2d.Compound(paddle, paddle.Rotated(math.Pi/3), paddle.Rotated(-math.Pi/3)), phys2d.BodyDef{Position: cells(100, 70)})
	p.bodies.AddJoint(phys2d.Body{}, wheel, phys2d.JointDef{Kind: phys2d.Hinge, At: wheel.Position()})
	for range 480 {
		p.Fill(sand.Circle(cells(118, 112), 3*cell), sand.FillDef{Count: 2})
		p.bodies.Step(sand.StepTime)
		p.Step()
	}
	if turned := -wheel.Angle(); turned < math.Pi {
		t.Errorf("in 8 s the wheel turns %.2f rad", turned)
	}
}

func TestNoGrainGetsOutOfAClosedBoxThatSwings(t *testing.T) {
	p := newPit(t, 0)
	corners := []geom.Vec2{cells(-15, -15), cells(15, -15), cells(15, 15), cells(-15, 15)}
	var walls []phys2d.Shape
	for i, a := range corners {
		walls = append(walls, phys2d.Segment(a, corners[(i+1)%4]))
	}
	box := p.bodies.AddBody(phys2d.Compound(walls...), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: cells(100, 40), AngularVelocity: 2})
	grains := p.Fill(sand.Circle(box.Position(), 12*cell), sand.FillDef{})
	p.run(240, func() { box.SetVelocity(geom.Polar(4, 3*p.bodies.Time())) })
	if n := p.in(phys2d.Box(31*cell, 31*cell), box.Pose()); n != grains {
		t.Errorf("%d of %d grains are still inside", n, grains)
	}
}

func TestAGrainThatIsCarriedWhileItGlidesIsDrawnInTheGrid(t *testing.T) {
	bodies := phys2d.NewWorld(phys2d.Config{})
	w := new2D(t, sand.Config2D{Width: 60, Height: 40, CellSize: 0.1, Gravity: geom.V(0, -10), Smoothing: phys2d.Some(5), Bodies: bodies})
	bodies.AddBody(phys2d.Box(20, 0.4), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: geom.V(5, 0.5), Velocity: geom.V(0, 2)})
	w.Fill(sand.Rect(geom.R(2, 3.5, 4, 3.8)), sand.FillDef{})
	for range 80 {
		bodies.Step(sand.StepTime)
		w.Step()
		for _, g := range w.AppendGrains(nil) {
			if !w.Bounds().Contains(g.Position) {
				t.Fatalf("after %.2f s, a grain is drawn at %.2f", bodies.Time(), g.Position)
			}
		}
	}
}
