package phys3d

import "github.com/jostle/jostle/internal/pairs"

// Events is what happened during the last call of [World.Step] or
// [World.Advance]. The slices are reused by the next such call and by nothing
// else, so anything may be added or removed while they are read.
type Events struct {
	// Begin and End hold the pairs that started and stopped touching. Each
	// begin has one end, however many parts touch. Sleep ends nothing.
	// Removing a thing ends its touches in the next step, under its stale handle.
	Begin, End []Touch
	// Hits holds the collisions at [Config.MinHitSpeed] or more.
	Hits []Hit
	// Snapped and Broken hold the springs and joints that gave way.
	Snapped []Snap
	Broken  []Break
}

// Touch is two bodies that touch, or a body and a particle, a soft body or a cloth. The
// zero Body is the world's bounds. Touches with no rigid body are not reported.
type Touch struct {
	A, B Body
	// Particle, SoftBody or Cloth, unless zero, takes the place of B.
	Particle Particle
	SoftBody SoftBody
	Cloth    Cloth
	// Sensor says that the touching part of A is a sensor.
	Sensor bool
}

// Hit is a collision.
type Hit struct {
	Touch
	// Point is where it happened. Normal points from A to the other thing.
	Point, Normal Vec3
	// Speed is how fast they approached along Normal, in units/s.
	Speed float64
}

// Snap is a spring that snapped. Its handle is stale, so its UserData is given here.
type Snap struct {
	Spring Spring
	// Point is where its middle was.
	Point    Vec3
	UserData any
}

// Break is a joint that broke. Its handle is stale, so its UserData is given here.
type Break struct {
	Joint Joint
	// Point is where it was.
	Point    Vec3
	UserData any
}

// Events returns what happened during the last Step or Advance.
func (w *World) Events() Events { return w.events }

func (e *Events) clear() {
	clear(e.Snapped)
	clear(e.Broken)
	*e = Events{e.Begin[:0], e.End[:0], e.Hits[:0], e.Snapped[:0], e.Broken[:0]}
}

func (w *World) collectEvents() {
	e := &w.events
	for _, event := range w.sim.Contacts.TakeEvents() {
		touch := Touch{A: w.bodyOf(event.A), Sensor: event.Sensor}
		switch {
		case event.Soft:
			touch.SoftBody, touch.Cloth = w.skinOf(event.B)
		case event.Particle:
			touch.Particle = Particle{handle{w, event.B}}
		default:
			touch.B = w.bodyOf(event.B)
		}
		switch event.Kind {
		case pairs.Begin:
			e.Begin = append(e.Begin, touch)
		case pairs.End:
			e.End = append(e.End, touch)
		case pairs.Hit:
			e.Hits = append(e.Hits, Hit{touch, w.out(event.Point), widen(event.Normal), w.outLength(event.Speed)})
		}
	}
	for _, f := range w.sim.Snapped {
		e.Snapped = append(e.Snapped, Snap{Spring{handle{w, f.ID}}, w.out(f.Point), w.springData[f.ID.Index]})
	}
	for _, f := range w.sim.Broken {
		e.Broken = append(e.Broken, Break{Joint{handle{w, f.ID}}, w.out(f.Point), w.jointData[f.ID.Index]})
	}
}
