package phys3d_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// viaFile returns a snapshot of the world that has been through its bytes.
func viaFile(w *World) *Snapshot {
	var saved, read Snapshot
	w.Save(&saved)
	Must(0, read.UnmarshalBinary(Must(saved.MarshalBinary())))
	return &read
}

func TestRestoringBringsBackWhatWasRemovedAndUndoesWhatWasAdded(t *testing.T) {
	type mine struct{ lives int }
	w, heard := newListeningWorld(t, earth)
	data := &mine{3}
	old := w.AddBody(Sphere(1), BodyDef{UserData: data})
	var s Snapshot
	w.Save(&s)

	old.Remove()
	w.SetGravity(Vec3{})
	reused, appended := w.AddParticle(ParticleDef{}), w.AddBody(Sphere(1), BodyDef{})
	w.AddBody(Sphere(1), BodyDef{})
	Run(w, 1)
	for range w.Bodies() { // even while they are being listed
		Must(0, w.Restore(&s))
	}

	Equal(t, "the old body's data", old.UserData(), any(data))
	Equal(t, "what was added is valid", reused.Valid() || appended.Valid(), false)
	Equal(t, "the time", w.Time(), 0)
	Equal(t, "gravity", w.Config().Gravity, earth.Gravity)

	// The slot of the body is given out again, to something else.
	particle := w.AddParticle(ParticleDef{})
	appended.Remove()
	heard.Expect(t, "Body.Remove", "stale")
	Equal(t, "the particle is valid", particle.Valid(), true)
}

func TestAnIDFindsItsOwnThingAndNoOther(t *testing.T) {
	w := newWorld(t, earth)
	body, particle := w.AddBody(Sphere(1), BodyDef{UserData: "ball"}), w.AddParticle(ParticleDef{Position: V(3, 0, 0)})
	spring, joint := w.AddSpring(body, particle, SpringDef{}), w.AddJoint(Body{}, body, JointDef{UserData: t})

	other := newWorld(t, space)
	Must(0, other.Restore(viaFile(w)))
	Equal(t, "the body's data", other.Body(body.ID()).UserData(), "ball")
	Equal(t, "data that a file cannot hold", other.Joint(joint.ID()).UserData(), nil)
	_, end := other.Spring(spring.ID()).Ends()
	Equal(t, "the spring's end", end.Particle(), other.Particle(particle.ID()))

	for _, id := range []ID{0, 1, particle.ID(), joint.ID(), body.ID() + 1<<32, body.ID() + 1<<20, body.ID() | 1<<63, ^ID(0)} {
		Equal(t, fmt.Sprint("a body has the ID ", id), other.Body(id).Valid(), false)
	}
	Equal(t, "the background", w.Body(Body{}.ID()), Body{})
	Equal(t, "a handle to nothing is the background", w.Body(w.Body(1).ID()) == Body{}, false)
	id := body.ID()
	body.Remove()
	Equal(t, "the ID of a stale handle", body.ID(), id)
	Equal(t, "the next body has the same", w.AddBody(Sphere(1), BodyDef{}).ID() == id, false)
}

func TestTheLastEventsAndTimeInHandAreRestored(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	ball := w.AddBody(Sphere(1), BodyDef{Position: V(0, 2, 0)})
	for len(w.Events().Hits) == 0 {
		w.Advance(0.01)
	}
	other := newWorld(t, space)
	Must(0, other.Restore(viaFile(w)))
	hit, twin := other.Events().Hits[0], other.Body(ball.ID())
	Equal(t, "the ball is in the hit", hit.A == twin || hit.B == twin, true)
	for range 20 {
		Equal(t, "the steps taken", other.Advance(0.01), w.Advance(0.01))
		Equal(t, "the smooth pose", twin.SmoothPose(), ball.SmoothPose())
	}
}

func TestACustomFieldSurvivesInMemoryAndIsGivenBackAfterAFile(t *testing.T) {
	swirl := func(at, _ Vec3, time float64) Vec3 { return V(-at.Y, at.X+time, 0) }
	w := newWorld(t, space)
	field := w.AddField(FieldDef{Kind: Custom, Func: swirl})
	w.AddParticle(ParticleDef{Position: V(1, 0, 0)})
	Run(w, 0.5)
	var inMemory Snapshot
	w.Save(&inMemory)
	stored := viaFile(w)
	Run(w, 0.5)

	other, heard := newListeningWorld(t, space)
	Must(0, other.Restore(&inMemory))
	Run(other, 0.5)
	Equal(t, "the hash from memory", other.Hash(), w.Hash())

	Must(0, other.Restore(stored))
	Run(other, 0.1)
	heard.Expect(t, "FieldDef.Func", "Field.SetDef")

	Must(0, other.Restore(stored))
	other.Field(field.ID()).SetDef(field.Def())
	Run(other, 0.5)
	Equal(t, "the hash from a file", other.Hash(), w.Hash())
}

func TestASnapshotThatCannotBeUsedChangesNothing(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	w.AddParticle(ParticleDef{})
	s := viaFile(w)
	file := Must(s.MarshalBinary())
	file[len(file)/2]++
	if err := s.UnmarshalBinary(file); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("reading a damaged file: %v", err)
	}
	Equal(t, "restoring what was there before", w.Restore(s), nil)

	var inStep error
	w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec3, _ float64) Vec3 {
		w.Save(s)
		inStep = w.Restore(s)
		return Vec3{}
	}})
	Run(w, 0.1)
	heard.Expect(t, "World.Save", "middle of a step")
	before := w.Hash()
	_, unwritten := new(Snapshot).MarshalBinary()
	for i, err := range []error{inStep, unwritten, w.Restore(nil), w.Restore(new(Snapshot))} {
		Equal(t, fmt.Sprint("fault ", i, " is an error"), err != nil, true)
	}
	Equal(t, "the hash", w.Hash(), before)
}

func TestWorkersAreAWorldsOwnAndManyRestoreAtOnce(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	Must(w.AddRope(RopeDef{From: Fixed(V(0, 3, 0)), To: w.AddBody(Sphere(0.3), BodyDef{Position: V(2, 3, 0)}), Radius: 0.05}))
	Run(w, 0.3)
	var s Snapshot
	w.Save(&s)
	Run(w, 0.5)

	want := w.Hash()
	var all sync.WaitGroup
	for workers := 2; workers < 5; workers++ {
		all.Go(func() {
			other := NewWorld(Config{Workers: workers})
			Must(0, other.Restore(&s))
			Run(other, 0.5)
			Equal(t, "the hash", other.Hash(), want)
			Equal(t, "the workers", other.Config().Workers, workers)
		})
	}
	all.Wait()
}
