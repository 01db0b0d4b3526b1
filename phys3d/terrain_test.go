package phys3d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

var icy = Config{Gravity: V(0, -g, 0), Friction: Some(0), NoSleep: true}

func flatland(_, _ float64) float64 { return 0 }

// hollow is a bumpy bowl.
func hollow(x, z float64) float64 {
	return 0.06*(x*x+z*z) + 0.15*math.Sin(2.1*x+z) + 0.15*math.Cos(1.7*z-x/2)
}

// fieldOf returns a square height field.
func fieldOf(size float64, cells int, height func(x, z float64) float64) Shape {
	heights := make([][]float64, cells+1)
	for k := range heights {
		for i := range cells + 1 {
			heights[k] = append(heights[k], height(size*(float64(i)/float64(cells)-0.5), size*(float64(k)/float64(cells)-0.5)))
		}
	}
	return HeightField(HeightFieldDef{Heights: heights, Width: size, Depth: size})
}

// sheetOf returns the same surface as a mesh.
func sheetOf(size float64, cells int, height func(x, z float64) float64) geom.Mesh {
	for part := range fieldOf(size, cells, height).Parts() {
		return part.Mesh()
	}
	panic("no field")
}

// untidy returns a mesh as it might be exported: with no point shared, and with mixed
// winding, repeats and slivers.
func untidy(m geom.Mesh) (messy geom.Mesh) {
	for k, t := range m.Triangles {
		n := len(messy.Points)
		messy.Points = append(messy.Points, m.Points[t[0]], m.Points[t[1+k%2]], m.Points[t[2-k%2]], m.Points[t[0]].Lerp(m.Points[t[1]], 0.5))
		messy.Triangles = append(messy.Triangles, [3]int{n, n + 1, n + 2})
		if k%7 == 0 {
			messy.Triangles = append(messy.Triangles, [3]int{n + 2, n + 1, n}, [3]int{n, n, n + 1}, [3]int{n, n + 3, n + 1 + k%2})
		}
	}
	return messy
}

type specimen struct {
	name  string
	shape Shape
}

// assorted returns one shape of each kind, about so far across.
func assorted(size float64) []specimen {
	random, points := rand.New(rand.NewPCG(1, 2)), make([]Vec3, 20)
	for i := range points {
		points[i] = V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit().Scale(0.6 * size)
	}
	end := V(0.3*size, 0, 0)
	return []specimen{
		{"box", Box(size, 0.8*size, 0.6*size)},
		{"sphere", Sphere(size / 2)},
		{"capsule", Capsule(end.Scale(-1), end, 0.3*size)},
		{"hull", Hull(points...)},
		{"cylinder", Cylinder(V(0, -0.3*size, 0), V(0, 0.3*size, 0), 0.45*size)},
		{"rounded box", Box(0.7*size, 0.5*size, 0.7*size).Rounded(0.1 * size)},
		{"compound", Compound(Box(size, 0.3*size, 0.3*size), Box(0.3*size, 0.3*size, size).At(end))},
	}
}

// deepestOverlap returns the most that any two things overlap.
func deepestOverlap(w *World) (depth float64) {
	for _, c := range w.AppendContacts(nil) {
		depth = max(depth, c.Depth)
	}
	return depth
}

func TestEveryShapeRestsOnAFlatMeshAndSlidesOverIt(t *testing.T) {
	grounds := []specimen{
		{"mesh", Mesh(sheetOf(20, 20, flatland))},
		{"untidy mesh", Mesh(untidy(sheetOf(20, 20, flatland)))},
		{"fine height field", fieldOf(20, 100, flatland)},
	}
	for _, ground := range grounds {
		for _, thing := range assorted(0.5) {
			t.Run(thing.name+" on a "+ground.name, func(t *testing.T) {
				w := newWorld(t, earth)
				w.AddBody(ground.shape, BodyDef{Kind: Static})
				b := w.AddBody(thing.shape, BodyDef{Position: V(-5, 2, 0)})
				settle(t, w, b)
				Near(t, "its lowest point", thing.shape.Bounds(b.Pose()).Min.Y, 0, 0.001)

				b.SetFriction(0)
				for _, velocity := range []Vec3{V(3, 0, 0), V(-2.4, 0, 1.8)} {
					b.SetVelocity(velocity)
					Below(t, "vertical speed", Peak(w, 10.0/3, func() float64 { return math.Abs(b.Velocity().Y) }), 0.01)
					NearVec(t, "velocity", b.Velocity(), velocity, 0.003)
				}
			})
		}
	}
}

func TestThingsSlideAcrossFlushTiles(t *testing.T) {
	things := []specimen{
		{"box", Box(0.8, 0.8, 0.8)},
		{"askew box", Box(0.8, 0.8, 0.8).Rotated(Turn(V(0, 1, 0), 0.5))},
		{"ball", Sphere(0.4)},
		{"capsule", Capsule(V(-0.3, 0, 0.1), V(0.3, 0, -0.1), 0.4)},
		{"standing cylinder", Cylinder(V(0, -0.4, 0), V(0, 0.4, 0), 0.4)},
		{"lying cylinder", Cylinder(V(0, 0, -0.3), V(0, 0, 0.3), 0.4)},
	}
	for _, thing := range things {
		ForEach(t, thing.name+" at %v m/s", []float64{1, 5, 20}, func(t *testing.T, speed float64) {
			w := newWorld(t, icy)
			for i := range 50 {
				w.AddBody(cube, BodyDef{Kind: Static, Position: V(float64(i/2), -0.5, float64(i%2))})
			}
			b := w.AddBody(thing.shape, BodyDef{Position: V(0, 0.4, 0.3)})
			Run(w, 0.5)
			velocity := V(speed, 0, speed/50)
			b.SetVelocity(velocity)
			Below(t, "vertical speed", Peak(w, min(20/speed, 6), func() float64 { return math.Abs(b.Velocity().Y) }), 0.01)
			NearVec(t, "velocity", b.Velocity(), velocity, speed*0.005)
			_, angle := b.Rotation().AxisAngle()
			Below(t, "turn", angle, 0.1*degree)
		})
	}
}

func TestThingsSlideRoundAHeightFieldBowlWithoutCatching(t *testing.T) {
	bowl := fieldOf(8, 80, func(x, z float64) float64 { return (x*x + z*z) / 10 })
	for _, thing := range []specimen{{"ball", Sphere(0.15)}, {"box", Box(0.5, 0.3, 0.5)}, {"puck", Cylinder(V(0, -0.15, 0), V(0, 0.15, 0), 0.3)}} {
		t.Run(thing.name, func(t *testing.T) {
			w := newWorld(t, icy)
			w.AddBody(bowl, BodyDef{Kind: Static})
			b := w.AddBody(thing.shape, BodyDef{Position: V(0, 0.165, 0), Velocity: V(3.2, 0, 2.4)})
			Run(w, 4)
			// At 4 m/s it would rise 0.8. Each fold of 0.02 rad takes a little.
			rise := Peak(w, 2.5, func() float64 { return b.Position().Y - 0.15 })
			Above(t, "height of the third swing", rise, 0.68)
			Below(t, "height of the third swing", rise, 0.82)
		})
	}
}

func TestABallRollsDownASlopingHeightFieldAtFiveSevenths(t *testing.T) {
	w := newWorld(t, restless)
	const slope = 0.2
	w.AddBody(fieldOf(30, 60, func(x, z float64) float64 { return -slope * (0.6*x + 0.8*z) }), BodyDef{Kind: Static})
	b := w.AddBody(ball, BodyDef{Position: V(0.6*slope, 1, 0.8*slope).Unit().Scale(0.5)})
	Run(w, 3)
	WithinPercent(t, "speed", b.Velocity().Len(), 3*g*math.Sin(math.Atan(slope))*5/7, 1)
}

// pour drops shapes of every kind over the middle of a world.
func pour(w *World, seed uint64, count int) (things []Body) {
	random, kinds := rand.New(rand.NewPCG(seed, 0)), assorted(0.6)
	for i := range count {
		axis := V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
		things = append(things, w.AddBody(kinds[i%len(kinds)].shape, BodyDef{
			Position: V(float64(i%4)-1.5, 2+float64(i/16), float64(i/4%4)-1.5), Rotation: Turn(axis, 6*random.Float64()),
			AngularVelocity: axis, RollingResistance: 0.03,
		}))
	}
	return things
}

func TestAPileOfEveryShapeSleepsOnBumpyGround(t *testing.T) {
	for seed, ground := range []specimen{{"height field", fieldOf(14, 28, hollow)}, {"untidy mesh", Mesh(untidy(sheetOf(14, 40, hollow)))}} {
		t.Run(ground.name, func(t *testing.T) {
			w := newWorld(t, earth)
			w.AddBody(ground.shape, BodyDef{Kind: Static})
			things := pour(w, uint64(seed), 42)
			settle(t, w, things...)
			Below(t, "seconds to sleep", w.Time(), 15)
			Below(t, "overlap", deepestOverlap(w), 0.01)
			for _, b := range things {
				Above(t, "height over the ground", b.Center().Y, hollow(b.Center().X, b.Center().Z))
			}
		})
	}
}

func TestAThinThingThatTumblesOnAMeshGainsNoEnergy(t *testing.T) {
	ground := Mesh(sheetOf(20, 40, hollow))
	for _, thin := range []specimen{{"plate", Box(1, 0.02, 1)}, {"rod", Cylinder(Vec3{}, V(0, 1.5, 0), 0.03)}, {"coin", Cylinder(Vec3{}, V(0, 0.03, 0), 0.3)}} {
		w := newWorld(t, icy)
		w.AddBody(ground, BodyDef{Kind: Static})
		b := w.AddBody(thin.shape, BodyDef{Position: V(3, 3, 1), Rotation: askew, AngularVelocity: V(2, -4, 3), Mass: 1})
		least := math.Inf(1)
		Below(t, thin.name+": joules gained, of about 35", Peak(w, 4, func() float64 {
			moments, axes := b.Inertia()
			spin := axes.Then(b.Rotation()).Inverse().Rotate(b.AngularVelocity())
			energy := g*b.Center().Y + b.Velocity().Dot(b.Velocity())/2 + moments.Dot(V(spin.X*spin.X, spin.Y*spin.Y, spin.Z*spin.Z))/2
			least = min(least, energy)
			return energy - least
		}), 0.3)
	}
}

func TestAThingMadePartlyUnderAHeightFieldComesUp(t *testing.T) {
	for _, thing := range assorted(0.5) {
		w := newWorld(t, earth)
		w.AddBody(fieldOf(10, 20, flatland), BodyDef{Kind: Static})
		b := w.AddBody(thing.shape, BodyDef{Position: V(0.2, -0.05, 0.1)})
		Run(w, 2)
		Near(t, thing.name+": its lowest point", thing.shape.Bounds(b.Pose()).Min.Y, 0, 0.01)
	}
}

func TestABodyWithAMeshIsNeverDynamic(t *testing.T) {
	var reports int
	w := newWorld(t, Config{Gravity: V(0, -g, 0), OnMisuse: func(error) { reports++ }})
	b := w.AddBody(Compound(cube, Mesh(sheetOf(2, 2, flatland))), BodyDef{})
	Equal(t, "kind", b.Kind(), Static)
	b.SetKind(Kinematic)
	b.SetKind(Dynamic)
	Equal(t, "kind", b.Kind(), Kinematic)
	Equal(t, "reports", reports, 2)
}

func TestATumbleOnGroundAllocatesNothing(t *testing.T) {
	w := newWorld(t, restless)
	w.AddBody(fieldOf(14, 28, hollow), BodyDef{Kind: Static})
	pour(w, 1, 14)
	Run(w, 5)
	Equal(t, "allocations", testing.AllocsPerRun(30, func() { w.Step(1.0 / 60) }), 0)
}
