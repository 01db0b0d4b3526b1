package phys3d_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// oneOfEach holds a thing of each kind.
type oneOfEach struct {
	body     Body
	particle Particle
	spring   Spring
	joint    Joint
	grab     Grab
	field    Field
	cloth    Cloth
	jelly    SoftBody
	water    Water
}

func addOneOfEach(w *World) (e oneOfEach) {
	e.body = w.AddBody(cube, BodyDef{Position: V(1, 2, 0), Mass: 1})
	e.particle = w.AddParticle(ParticleDef{Position: V(3, 2, 0), Radius: 0.1})
	e.spring = w.AddSpring(e.body, e.particle, SpringDef{K: 10})
	e.joint = w.AddJoint(Body{}, e.body, JointDef{Kind: Hinge, At: V(1, 3, 0)})
	e.grab = w.AddGrab(e.particle, GrabDef{})
	e.field = w.AddField(FieldDef{Kind: Wind, Velocity: V(1, 0, 0)})
	e.cloth = Must(w.AddCloth(ClothDef{From: V(-2, 0, 0), Along: V(1, 0, 0), Across: V(0, 0, 1), Columns: 3, Rows: 3, PinEvery: 2}))
	e.jelly = Must(w.AddSoftBody(mesh.Box(0.5, 0.5, 0.5), SoftBodyDef{Position: V(-1.5, 0.3, 0.5), Spacing: 0.25, Mass: 1}))
	e.water = w.AddWater(WaterDef{Level: Some(1.6), Density: 5})
	return e
}

func (e oneOfEach) handles() []any {
	return []any{e.body, e.particle, e.spring, e.joint, e.grab, e.field, e.cloth, e.jelly, e.water}
}

type census struct{ bodies, particles, springs, joints, grabs, fields, cloths, jellies int }

func takeCensus(w *World) census {
	return census{
		Count(w.Bodies()), Count(w.Particles()), Count(w.Springs()), Count(w.Joints()), Count(w.Grabs()), Count(w.Fields()),
		Count(w.Cloths()), Count(w.SoftBodies()),
	}
}

func TestRemovalTakesWhatDependsOnAThing(t *testing.T) {
	w := newWorld(t, earth)
	e := addOneOfEach(w)
	Run(w, 0.2)
	e.cloth.Remove()
	e.jelly.Remove()
	Equal(t, "without the soft things", takeCensus(w), census{bodies: 1, particles: 1, springs: 1, joints: 1, grabs: 1, fields: 1})
	e.body.Remove()
	Equal(t, "without the body", takeCensus(w), census{particles: 1, grabs: 1, fields: 1})
	e.particle.Remove()
	Equal(t, "without the particle", takeCensus(w), census{fields: 1})
	Run(w, 0.2)
	addOneOfEach(w)
	w.Clear()
	Equal(t, "cleared", takeCensus(w), census{})
	Equal(t, "waters", Count(w.Waters()), 0)
}

func TestWorkersNeverChangeTheResult(t *testing.T) {
	hash := func(workers int) uint64 {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Workers: workers, Bounds: geom.Box{Min: V(-6, 0, -6), Max: V(6, 20, 6)}})
		addOneOfEach(w)
		for n := range 1200 {
			at := V(float64(n%20)/2-5, 0.3+float64(n/400)/2, float64(n/20%20)/2-5)
			w.AddBody([]Shape{Box(0.45, 0.45, 0.45), Sphere(0.24)}[n%3%2], BodyDef{Position: at, Velocity: at.Cross(V(0, 0.3, 0)), Mass: 1})
		}
		Run(w, 0.4)
		return w.Hash()
	}
	Equal(t, "hash", hash(4), hash(1))
}

func TestQueriesNeverChangeTheResult(t *testing.T) {
	w, control := newWorld(t, earth), newWorld(t, earth)
	for _, each := range []*World{w, control} {
		addOneOfEach(each)
		addStack(each, V(-1.5, 1, 0.5), 3)
	}
	for range Steps(w, 1) {
		w.AppendContacts(nil)
		w.AppendParticlesIn(nil, geom.Box{}.Grow(9), Filter{})
		w.CastShape(cube, Pose{Position: V(-9, 0, 0)}, V(9, 0, 0), Filter{})
		w.PickRay(V(-1.5, 9, 0.5), V(-1.5, -9, 0.5), 0.1)
	}
	Run(control, 1)
	Equal(t, "hash", w.Hash(), control.Hash())
}
