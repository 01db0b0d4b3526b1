package phys2d_test

import (
	"runtime"
	"slices"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// oneOfEach holds a thing of each kind, whose user data is its name.
type oneOfEach struct {
	body     Body
	particle Particle
	spring   Spring
	joint    Joint
	grab     Grab
	field    Field
	water    Water
}

func addOneOfEach(w *World) (e oneOfEach) {
	e.body = w.AddBody(square, BodyDef{Position: V(1, 2), UserData: "body"})
	e.particle = w.AddParticle(ParticleDef{Position: V(3, 2), Radius: 0.1, UserData: "particle"})
	e.spring = w.AddSpring(e.body, e.particle, SpringDef{K: 10, UserData: "spring"})
	e.joint = w.AddJoint(Body{}, e.body, JointDef{Kind: Hinge, At: V(1, 3), UserData: "joint"})
	e.grab = w.AddGrab(e.particle, GrabDef{})
	e.field = w.AddField(FieldDef{Kind: Wind, Velocity: V(1, 0), UserData: "field"})
	e.water = w.AddWater(WaterDef{Level: Some(2), UserData: "water"})
	return e
}

type census struct{ bodies, particles, springs, joints, grabs, fields int }

func takeCensus(w *World) census {
	return census{Count(w.Bodies()), Count(w.Particles()), Count(w.Springs()), Count(w.Joints()), Count(w.Grabs()), Count(w.Fields())}
}

func TestListsGiveTheHandlesThatWereReturned(t *testing.T) {
	w := newWorld(t, Screen(800, 600))
	e := addOneOfEach(w)
	if got := takeCensus(w); got != (census{1, 1, 1, 1, 1, 1}) {
		t.Fatalf("the world holds %+v, want one of each", got)
	}
	Equal(t, "handles", oneOfEach{
		slices.Collect(w.Bodies())[0], slices.Collect(w.Particles())[0], slices.Collect(w.Springs())[0],
		slices.Collect(w.Joints())[0], slices.Collect(w.Grabs())[0], slices.Collect(w.Fields())[0],
		slices.Collect(w.Waters())[0],
	}, e)
}

func TestThingsCarryUserData(t *testing.T) {
	e := addOneOfEach(newWorld(t, space))
	for name, thing := range map[string]interface {
		UserData() any
		SetUserData(any)
	}{"body": e.body, "particle": e.particle, "spring": e.spring, "joint": e.joint} {
		Equal[any](t, "data at first", thing.UserData(), name)
		thing.SetUserData(7)
		Equal[any](t, name+"'s new data", thing.UserData(), 7)
	}
	Equal[any](t, "field's data", e.field.Def().UserData, "field")
	Equal[any](t, "water's data", e.water.Def().UserData, "water")
}

func TestRemovalTakesWhatDependsOnAThing(t *testing.T) {
	for name, test := range map[string]struct {
		remove func(*World, oneOfEach)
		left   census
	}{
		"body":     {func(_ *World, e oneOfEach) { e.body.Remove() }, census{particles: 1, grabs: 1, fields: 1}},
		"particle": {func(_ *World, e oneOfEach) { e.particle.Remove() }, census{bodies: 1, joints: 1, fields: 1}},
		"spring":   {func(_ *World, e oneOfEach) { e.spring.Remove() }, census{1, 1, 0, 1, 1, 1}},
		"joint":    {func(_ *World, e oneOfEach) { e.joint.Remove() }, census{1, 1, 1, 0, 1, 1}},
		"grab":     {func(_ *World, e oneOfEach) { e.grab.Remove() }, census{1, 1, 1, 1, 0, 1}},
		"field":    {func(_ *World, e oneOfEach) { e.field.Remove() }, census{1, 1, 1, 1, 1, 0}},
		"all":      {func(w *World, _ oneOfEach) { w.Clear() }, census{}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			e := addOneOfEach(w)
			Run(w, 0.1)
			test.remove(w, e)
			Run(w, 0.1)
			Equal(t, "what is left", takeCensus(w), test.left)
			Equal(t, "spring is valid", e.spring.Valid(), test.left.springs == 1)
			Equal(t, "joint is valid", e.joint.Valid(), test.left.joints == 1)
			Equal(t, "grab is valid", e.grab.Valid(), test.left.grabs == 1)
			Equal(t, "water is valid", e.water.Valid(), name != "all")
		})
	}
}

func TestAClearedWorldKeepsItsRulesAndTime(t *testing.T) {
	w := newWorld(t, Screen(800, 600))
	addOneOfEach(w)
	Run(w, 1)
	w.Clear()
	Near(t, "time", w.Time(), 1, 1e-9)
	ball := w.AddBody(Circle(20), BodyDef{Position: V(400, 50)})
	settle(t, w, ball)
	NearVec(t, "resting place", ball.Position(), V(400, 580), 1)
}

func TestThingsCanBeRemovedWhileListed(t *testing.T) {
	w := newWorld(t, space)
	stack := addStack(w, V(0, 0), 10)
	seen := 0
	for b := range w.Bodies() {
		seen++
		b.Remove()
		stack[len(stack)-seen].Remove()
	}
	Equal(t, "bodies seen", seen, 5)
	Equal(t, "bodies left", Count(w.Bodies()), 0)
}

func TestBulkReadersFollowTheLists(t *testing.T) {
	w := newWorld(t, earth)
	first := addOneOfEach(w)
	addOneOfEach(w)
	addOneOfEach(w)
	first.body.Remove()
	w.Advance(1.5 * StepTime)

	poses, positions := []Pose{{Angle: 7}}, []Vec2{V(7, 7)}
	for b := range w.Bodies() {
		poses = append(poses, b.SmoothPose())
	}
	for p := range w.Particles() {
		positions = append(positions, p.SmoothPosition())
	}
	if got := w.AppendPoses([]Pose{{Angle: 7}}); !slices.Equal(got, poses) {
		t.Errorf("the poses are %v, want %v", got, poses)
	}
	if got := w.AppendPositions([]Vec2{V(7, 7)}); !slices.Equal(got, positions) {
		t.Errorf("the positions are %v, want %v", got, positions)
	}
}

func TestTheHashSeesEveryPartOfTheState(t *testing.T) {
	seen := map[uint64]string{}
	for name, def := range map[string]BodyDef{
		"plain": {}, "moved": {Position: V(1e-6, 0)}, "turned": {Angle: 1e-6},
		"moving": {Velocity: V(0, 1e-6)}, "spinning": {AngularVelocity: 1e-6}, "asleep": {Asleep: true},
	} {
		w, twin := newWorld(t, space), newWorld(t, space)
		w.AddBody(square, def)
		twin.AddBody(square, def)
		Equal(t, "hash of a twin", twin.Hash(), w.Hash())
		if other, ok := seen[w.Hash()]; ok {
			t.Errorf("%s and %s have the same hash", name, other)
		}
		seen[w.Hash()] = name
	}
}

func TestADefaultWorldStartsNoGoroutines(t *testing.T) {
	before := runtime.NumGoroutine()
	w := newWorld(t, earth)
	addOneOfEach(w)
	Run(w, 0.1)
	Below(t, "goroutines started", runtime.NumGoroutine()-before, 1)
}
