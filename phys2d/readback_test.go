package phys2d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestAWorldTellsWhatADrawingNeeds(t *testing.T) {
	w := NewWorld(Config{UnitsPerMeter: 100})
	solid := w.AddBody(Circle(10), BodyDef{Position: V(0, 200)})
	sensor := w.AddBody(Circle(10), BodyDef{Sensor: true})
	if solid.Sensor() || !sensor.Sensor() {
		t.Errorf("Sensor is %v for a solid body and %v for a sensor", solid.Sensor(), sensor.Sensor())
	}

	spring := w.AddSpring(solid, sensor, SpringDef{Damping: 2, Slack: true, UserData: "mine"})
	spring.SetK(30)
	want := SpringDef{Length: Some(200), Stiffness: 1, K: 30, Damping: 2, Slack: true, UserData: "mine"}
	if got := spring.Def(); got != want {
		t.Errorf("Def is %+v, want %+v", got, want)
	}
}

func TestWhatIsSetCanBeRead(t *testing.T) {
	w := NewWorld(Config{UnitsPerMeter: 64, OnMisuse: func(err error) { t.Error(err) }})
	filter := Filter{Layers: 2, Ignore: 4, Group: -1}
	b := w.AddBody(Circle(10), BodyDef{Restitution: Some(0), Damping: 2, AngularDamping: 3, Filter: filter})
	linear, angular := b.Damping()
	Equal(t, "damping", [2]float64{linear, angular}, [2]float64{2, 3})
	Equal(t, "gravity scale", b.GravityScale(), 1)
	Equal(t, "restitution", b.Restitution(), Some(0))
	Equal(t, "friction that follows the world's", b.Friction(), Optional{})
	b.SetFriction(0.25)
	Equal(t, "friction", b.Friction(), Some(0.25))
	Equal(t, "filter", b.Filter(), filter)
	Equal(t, "a particle's", w.AddParticle(ParticleDef{Filter: filter}).Filter(), filter)

	w.SetMinHitSpeed(5)
	Equal(t, "least hit speed", w.Config().MinHitSpeed, 5)

	for _, kind := range []JointKind{Hinge, Slider, Wheel} {
		for _, def := range []JointDef{
			{Limits: Limits{Min: -1, Max: 2}, Motor: Motor{Speed: 3, MaxForce: 4}, Spring: JointSpring{Hertz: 5, DampingRatio: 0.5, Rest: 1}},
			{Limits: Limits{Min: math.Inf(-1), Max: math.Inf(1)}, Motor: Motor{Speed: 3, MaxForce: math.Inf(1)}, Spring: JointSpring{Hertz: 1}},
		} {
			def.Kind = kind
			j := w.AddJoint(Body{}, b, def)
			Equal(t, "a "+kind.String(), JointDef{Kind: j.Kind(), Limits: j.Limits(), Motor: j.Motor(), Spring: j.Spring()}, def)
		}
	}

	for _, thing := range []interface {
		UserData() any
		SetUserData(any)
	}{
		w.AddGrab(b, GrabDef{UserData: 1}), w.AddField(FieldDef{UserData: 1}), w.AddWater(WaterDef{UserData: 1}),
		Must(w.AddRope(RopeDef{From: b, Path: []Vec2{{X: 64}}, UserData: 1})),
	} {
		Equal[any](t, "user data", thing.UserData(), 1)
		thing.SetUserData(2)
		Equal[any](t, "new user data", thing.UserData(), 2)
	}
}
