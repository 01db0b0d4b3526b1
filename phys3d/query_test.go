package phys3d_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestRaysAndPointsAgreeWithWhatAShapeContains(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		random := rand.New(rand.NewPCG(1, 1))
		for _, thing := range assorted(u) {
			w := newWorld(t, Config{UnitsPerMeter: u})
			b := w.AddBody(thing.shape, BodyDef{Position: V(3*u, u, 0), Rotation: askew})
			inside := func(p Vec3) bool { return thing.shape.Contains(b.Pose().ToLocal(p)) }
			for range 60 {
				way := V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit().Scale(u)
				point, from := b.Position().Add(way.Scale(0.6*random.Float64())), b.Position().Add(way.Scale(5))
				Equal(t, thing.name+": found at a point", len(w.AppendBodiesAt(nil, point, Filter{})) == 1, inside(point))

				hit, ok := w.CastRay(from, b.Center(), Filter{})
				if step := hit.Normal.Scale(1e-4 * u); !ok || inside(hit.Point.Add(step)) || !inside(hit.Point.Sub(step)) {
					t.Fatalf("%s: %+v is not on the surface", thing.name, hit)
				}
				NearVec(t, "the point at the hit's fraction", from.Lerp(b.Center(), hit.Fraction), hit.Point, 1e-4*u)
			}
		}
	})
}

func TestARayMeetsAMeshFromBothSidesAndAHeightFieldFromAbove(t *testing.T) {
	for _, ground := range []specimen{{"mesh", Mesh(untidy(sheetOf(8, 16, hollow)))}, {"height field", fieldOf(8, 16, hollow)}} {
		w := newWorld(t, space)
		w.AddBody(ground.shape, BodyDef{Kind: Static})
		for i := range 15 * 15 { // exactly at the corners of triangles
			x, z := float64(i%15-7)/2, float64(i/15-7)/2
			above, ok := w.CastRay(V(x, 9, z), V(x, -9, z), Filter{})
			Equal(t, "a hit from above, facing up", ok && above.Normal.Y > 0, true)
			Near(t, "height", above.Point.Y, hollow(x, z), 1e-5)
			below, ok := w.CastRay(V(x, -9, z), V(x, 9, z), Filter{})
			Equal(t, "a hit from below, facing down", ok && below.Normal.Y < 0, ground.name == "mesh")
		}
		Equal(t, "under it", len(w.AppendBodiesAt(nil, V(3, 0.2, 3), Filter{})) == 1, ground.name != "mesh")
	}
}

func TestARayPassesThroughWhatIsNotSolidToIt(t *testing.T) {
	w := newWorld(t, Config{Bounds: geom.Box{Min: V(-1, -1, -1), Max: V(1, 1, 1)}})
	w.AddBody(cube, BodyDef{Kind: Static})
	w.AddBody(cube, BodyDef{Kind: Static, Position: V(2, 0, 0), Sensor: true})
	w.AddBody(cube, BodyDef{Kind: Static, Position: V(4, 0, 0), OneWay: V(1, 0, 0)})
	wall := w.AddBody(cube, BodyDef{Kind: Static, Position: V(6, 0, 0)})
	w.AddBody(cube, BodyDef{Kind: Static, Position: V(8, 0, 0)})
	hit, _ := w.CastRay(Vec3{}, V(11, 0, 0), Filter{})
	Equal(t, "the hit", hit, CastHit{Body: wall, Point: V(5.5, 0, 0), Normal: V(-1, 0, 0), Fraction: 0.5})
}

func TestACastShapeStopsWhereItFirstOverlaps(t *testing.T) {
	for _, target := range append(assorted(2), specimen{"hills", fieldOf(6, 12, hollow)}) {
		w := newWorld(t, space)
		w.AddBody(target.shape, BodyDef{Kind: Static, Rotation: Turn(V(1, 0, 0), 0.2)})
		for _, probe := range assorted(0.7) {
			from, to := Pose{Position: V(0.5, 5, 0.3), Rotation: askew}, V(0, -1, 0)
			hit, ok := w.CastShape(probe.shape, from, to, Filter{})
			overlaps := func(more float64) bool {
				return len(w.AppendBodiesOverlapping(nil, probe.shape, Pose{Position: from.Position.Lerp(to, hit.Fraction+more), Rotation: askew}, Filter{})) > 0
			}
			if !ok || overlaps(-1e-4) || !overlaps(1e-4) {
				t.Errorf("a %s at a %s: %+v", probe.name, target.name, hit)
			}
		}
	}
}

func TestAShapeThatRestsOnAMeshCanBeCastAlongIt(t *testing.T) {
	w := newWorld(t, space)
	w.AddBody(Mesh(sheetOf(10, 20, flatland)), BodyDef{Kind: Static})
	for _, probe := range assorted(1) {
		y := -probe.shape.Bounds(Pose{}).Min.Y - 0.0005
		_, ok := w.CastShape(probe.shape, Pose{Position: V(-3, y, 0.1)}, V(3, y, 1), Filter{})
		Equal(t, probe.name+" strikes a seam", ok, false)
	}
}

func TestABoxQueryFindsShapesAndNotTheirBounds(t *testing.T) {
	w := newWorld(t, space)
	b, p := w.AddBody(ball, BodyDef{}), w.AddParticle(ParticleDef{Position: V(0.4, 0.4, 0.4)})
	corner, everywhere := geom.Box{Min: V(0.3, 0.3, 0.3), Max: V(1, 1, 1)}, geom.Box{}.Grow(1e9)
	Equal(t, "bodies in the corner", len(w.AppendBodiesIn(nil, corner, Filter{})), 0)
	Equal(t, "bodies a little nearer", len(w.AppendBodiesIn(nil, corner.Grow(0.02), Filter{})), 1)
	Equal(t, "bodies anywhere", slices.Equal(w.AppendBodiesIn(nil, everywhere, Filter{}), []Body{b}), true)
	Equal(t, "particles in the corner", slices.Equal(w.AppendParticlesIn(nil, corner, Filter{}), []Particle{p}), true)
}

func TestAPointerPicksWhatItPointsAt(t *testing.T) {
	w := newWorld(t, space)
	w.AddBody(Box(20, 20, 0.1), BodyDef{Kind: Static, Position: V(0, 0, 5)})
	front := w.AddBody(cube, BodyDef{})
	w.AddBody(cube, BodyDef{Position: V(0, 0, -2)})
	bead := w.AddParticle(ParticleDef{Position: V(-0.3, 0, 2)})
	w.AddParticle(ParticleDef{Position: V(0.3, 0.1, -1)})
	pick := func(x, y float64) Anchor {
		hold, _ := w.PickRay(V(x, y, 10), V(x, y, -10), 0.1)
		return hold
	}
	Equal(t, "the body behind the glass", pick(0.3, 0.1).Body(), front)
	NearVec(t, "where it is held", pick(0.3, 0.1).Position(), V(0.3, 0.1, 0.5), 1e-5)
	Equal(t, "the particle before it", pick(-0.25, 0).Particle(), bead)
	NearVec(t, "where a near miss holds it", pick(0.55, 0).Position(), V(0.5, 0, 0.5), 1e-4)
	Equal(t, "a wide miss", pick(0.7, 0), Anchor{})

	hold, _ := w.Pick(V(0.2, 0.7, 0), 0.3)
	NearVec(t, "the nearest point", hold.Position(), V(0.2, 0.5, 0), 1e-6)
	hold, _ = w.Pick(V(-0.3, 0, 1.5), 2)
	Equal(t, "the nearest thing", hold.Particle(), bead)
}

func TestContactsAreMeasuredAsTheyAreNow(t *testing.T) {
	w := newWorld(t, space)
	floor := w.AddBody(fieldOf(8, 8, flatland), BodyDef{Kind: Static})
	b := w.AddBody(cube, BodyDef{Position: V(0.2, math.Sqrt(0.75)-0.01, 0.3), Rotation: geom.TurnBetween(V(1, 1, 1), V(0, -1, 0))})
	contacts := w.AppendContacts(nil)
	if len(contacts) != 1 || contacts[0].A.Body() != floor || contacts[0].B.Body() != b {
		t.Fatalf("%+v", contacts)
	}
	Near(t, "depth", contacts[0].Depth, 0.01, 1e-5)
	NearVec(t, "normal", contacts[0].Normal, V(0, 1, 0), 1e-6)
	NearVec(t, "the corner", contacts[0].B.Position(), V(0.2, -0.01, 0.3), 1e-5)
	NearVec(t, "the floor over it", contacts[0].A.Position(), V(0.2, 0, 0.3), 1e-5)
}

func TestQueriesChangeNothingAndAllocateNothing(t *testing.T) {
	probe, bodies, contacts := assorted(1)[3].shape, make([]Body, 0, 64), make([]Contact, 0, 256)
	ask := func(w *World) {
		w.CastRay(V(0, 9, 0), V(1, -1, 0), Filter{})
		w.CastShape(probe, Pose{Position: V(0, 9, 0)}, V(1, -1, 0), Filter{})
		w.PickRay(V(0, 9, 0), V(1, -1, 0), 0.1)
		w.Pick(V(0, 1, 0), 1)
		w.AppendBodiesAt(bodies, V(0, 0.4, 0), Filter{})
		w.AppendBodiesIn(bodies, geom.Box{}.Grow(1), Filter{})
		w.AppendBodiesOverlapping(bodies, probe, Pose{}, Filter{})
		w.AppendContacts(contacts)
	}
	quiet, busy := newWorld(t, earth), newWorld(t, earth)
	for _, w := range []*World{quiet, busy} {
		w.AddBody(fieldOf(14, 14, hollow), BodyDef{Kind: Static})
		pour(w, 1, 14)
	}
	Run(quiet, 1.5)
	for range Steps(busy, 1.5) {
		ask(busy)
	}
	Equal(t, "hash", busy.Hash(), quiet.Hash())
	Equal(t, "allocations", testing.AllocsPerRun(3, func() { ask(busy) }), 0)
}

func TestABadQueryIsReportedAndFindsNothing(t *testing.T) {
	var reports int
	w, nowhere := newWorld(t, Config{OnMisuse: func(error) { reports++ }}), V(math.NaN(), 0, 0)
	w.AddBody(cube, BodyDef{})
	_, ray := w.CastRay(V(5, 0, 0), nowhere, Filter{})
	_, swept := w.CastShape(fieldOf(1, 1, flatland), Pose{Position: V(0, 5, 0)}, Vec3{}, Filter{})
	_, picked := w.PickRay(V(5, 0, 0), Vec3{}, -1)
	found := w.AppendBodiesOverlapping(w.AppendBodiesAt(nil, nowhere, Filter{}), Shape{}, Pose{}, Filter{})
	Equal(t, "anything found", ray || swept || picked || len(found) > 0, false)
	Equal(t, "reports", reports, 5)
}
