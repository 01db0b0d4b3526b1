package display

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
)

var (
	satin  = Look{Color: Chalk}
	noTurn geom.Rotation
)

func widen(p Point3) geom.Vec3 { return geom.V3(float64(p[0]), float64(p[1]), float64(p[2])) }

func normalOf(v Vertex) geom.Vec3 {
	return geom.V3(float64(v.Normal[0]), float64(v.Normal[1]), float64(v.Normal[2])).Unit()
}

// enclosed places every triangle as the page does, and returns the volume and
// the centre of what they enclose. A hole or a triangle that faces in shows in both.
func enclosed(l *List3) (volume float64, center geom.Vec3) {
	for _, b := range l.Batches {
		for _, in := range b.Instances {
			q, size := in.Rotation, widen(in.Size)
			rotation := geom.Rotation{X: float64(q[0]), Y: float64(q[1]), Z: float64(q[2]), W: float64(q[3])}
			place := func(i int) geom.Vec3 {
				v := b.Model.Vertices[b.Model.Indices[i]]
				p := widen(v.Position)
				return widen(in.At).Add(rotation.Rotate(geom.V3(p.X*size.X, p.Y*size.Y, p.Z*size.Z).Add(normalOf(v).Scale(float64(in.Radius)))))
			}
			for i := 0; i < len(b.Model.Indices); i += 3 {
				p, q, r := place(i), place(i+1), place(i+2)
				part := p.Dot(q.Cross(r)) / 6
				volume, center = volume+part, center.Add(p.Add(q).Add(r).Scale(part/4))
			}
		}
	}
	return volume, center.Scale(1 / volume)
}

// tent is two triangles that meet at a right angle along the z axis.
var tent = geom.Mesh{
	Points:    []geom.Vec3{{}, {Z: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}},
	Triangles: [][3]int{{0, 1, 2}, {1, 0, 3}},
}

func TestSolidsEncloseTheirVolumeInTheirPlace(t *testing.T) {
	at, turn := geom.V3(5, -7, 3), geom.Turn(geom.V3(1, 2, 3), 1)
	a, b := at.Add(geom.V3(2, 1, 2)), at.Sub(geom.V3(2, 1, 2))
	for name, c := range map[string]struct {
		add           func(l *List3)
		volume, slack float64
	}{
		"sphere":   {func(l *List3) { l.Sphere(at, turn, 1, satin) }, 4 * math.Pi / 3, 0.02},
		"bead":     {func(l *List3) { l.Sphere(at, turn, 0.1, satin) }, 4e-3 * math.Pi / 3, 0.07},
		"capsule":  {func(l *List3) { l.Capsule(a, b, 1, satin) }, 6*math.Pi + 4*math.Pi/3, 0.02},
		"box":      {func(l *List3) { l.Box(at, turn, geom.V3(1, 2, 3), satin) }, 6, 0.01},
		"cylinder": {func(l *List3) { l.Cylinder(at, turn, 1, 3, satin) }, 3 * math.Pi, 0.01},
		"tube":     {func(l *List3) { l.Tube([]geom.Vec3{a, a, at, b}, 0.1, satin) }, 0.06 * math.Pi, 0.1},
	} {
		var l List3
		c.add(&l)
		if volume, center := enclosed(&l); math.Abs(volume/c.volume-1) > c.slack || center.Dist(at) > 0.01 || !l.Extent.Contains(at) {
			t.Errorf("a %s encloses %v round %v, within %v; want %v round %v", name, volume, center, l.Extent, c.volume, at)
		}
	}
}

func TestATubeRoundsItsCorners(t *testing.T) {
	var hexagon []geom.Vec3
	for i := range 7 {
		hexagon = append(hexagon, geom.Turn(geom.Vec3{Z: 1}, float64(i)*math.Pi/3).Rotate(geom.Vec3{X: 1}))
	}
	path := appendCurve(nil, hexagon)
	for _, p := range path[len(path)/3 : 2*len(path)/3] {
		if math.Abs(p.Len()-1) > 0.02 || len(path) < 20 {
			t.Fatalf("of %d points, %v is off the circle", len(path), p)
		}
	}
}

func TestAnEdgeIsSharpOnlyPastTheCrease(t *testing.T) {
	if m := NewModel(Surface{Mesh: tent}, 1.5); len(m.Vertices) != 6 || normalOf(m.Vertices[m.Indices[0]]).Dist(geom.V3(1, 1, 0).Unit()) > 1e-4 {
		t.Errorf("the sharp tent is %+v", m)
	}
	if m := NewModel(Surface{Mesh: tent}, 1.6); len(m.Vertices) != 4 || normalOf(m.Vertices[m.Indices[0]]).Dist(geom.Vec3{Y: 1}) > 1e-4 {
		t.Errorf("the smooth tent is %+v", m)
	}
}

func TestASurfaceTakesItsOwnColours(t *testing.T) {
	for name, c := range map[string]struct {
		surface Surface
		corners [6]Color
	}{
		"by point": {Surface{Mesh: tent, PointColors: []Color{coral, teal, blue, pink}}, [6]Color{coral, teal, blue, teal, coral, pink}},
		"by face":  {Surface{Mesh: tent, FaceColors: []Color{coral, teal}}, [6]Color{coral, coral, coral, teal, teal, teal}},
		"too few":  {Surface{Mesh: tent, FaceColors: []Color{coral}}, [6]Color{Chalk, Chalk, Chalk, Chalk, Chalk, Chalk}},
	} {
		var l List3
		l.Surface(c.surface, satin)
		m := l.Batches[0].Model
		for i, want := range c.corners {
			if got := m.Vertices[m.Indices[i]].Color; got != want {
				t.Errorf("%s: corner %d is %v, want %v", name, i, got, want)
			}
		}
	}
}

func TestWhatCannotBeDrawnInSpaceIsLeftOut(t *testing.T) {
	var l List3
	bad, good := geom.V3(0, math.NaN(), 0), geom.V3(1, 1, 1)
	l.Sphere(bad, noTurn, 1, satin)
	l.Sphere(good, noTurn, -1, satin)
	l.Box(good, geom.Rotation{W: math.Inf(1)}, good, satin)
	l.Box(good, noTurn, good, Look{})
	l.Capsule(good, bad, 1, satin)
	l.Tube([]geom.Vec3{good, bad}, 1, satin)
	l.Model(NewModel(Surface{}, 0), good, noTurn, satin)
	l.Surface(Surface{Mesh: geom.Mesh{Points: []geom.Vec3{good, good, bad}, Triangles: [][3]int{{0, 1, 2}, {0, 1, 3}, {-1, 0, 1}}}}, satin)
	l.Water(Water{Pivot: bad, Up: good})
	l.Label(bad, "lost", Chalk)
	for _, b := range l.Batches {
		if len(b.Model.Indices) > 0 {
			t.Errorf("the list draws %+v", b.Instances)
		}
	}
	if len(l.Waters)+len(l.Labels) > 0 || l.Extent != (geom.Box{}) {
		t.Errorf("the list has %v and %v, within %v", l.Waters, l.Labels, l.Extent)
	}
}

func TestRefillingAListInSpaceAllocatesNothing(t *testing.T) {
	var l List3
	model := NewModel(Surface{Mesh: tent}, 0)
	fill := func() {
		l.Clear()
		for i := range 300 {
			l.Sphere(geom.Vec3{X: float64(i)}, noTurn, 1, satin)
			l.Model(model, geom.Vec3{X: float64(i)}, noTurn, satin)
		}
		l.Surface(Surface{Mesh: tent}, Look{Color: Chalk.Fade(0.5)})
		l.Tube(tent.Points, 0.1, satin)
	}
	if n := testing.AllocsPerRun(5, fill); n > 0 {
		t.Errorf("a frame makes %v allocations", n)
	}
}

func TestAnOverlookJustShowsItsBox(t *testing.T) {
	box := geom.Box{Min: geom.V3(10, 0, -3), Max: geom.V3(30, 4, 3)}
	for _, start := range []View{{}, {Up: geom.Vec3{Z: 9}}, {Eye: geom.V3(-1, 0.2, 0), FieldOfView: 1}} {
		v := start.Overlook(box)
		forward := v.Target.Sub(v.Eye).Unit()
		right, widest := forward.Cross(v.Up).Unit(), 0.0
		for i := range 8 {
			p := box.Center().Add(geom.V3(10*sign(i&1), 2*sign(i&2), 3*sign(i&4))).Sub(v.Eye)
			aside := max(math.Abs(p.Dot(right))/narrowest, math.Abs(p.Dot(right.Cross(forward))))
			widest = max(widest, aside/p.Dot(forward)/math.Tan(v.FieldOfView/2))
		}
		if widest < 0.85 || widest > 1 || forward.Dot(v.Up) >= 0 {
			t.Errorf("from %+v the box fills %v of the picture", v, widest)
		}
	}
}
