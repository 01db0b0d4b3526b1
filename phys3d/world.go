package phys3d

import (
	"iter"

	"github.com/jostle/jostle/internal/bundle"
	"github.com/jostle/jostle/internal/clock"
	"github.com/jostle/jostle/internal/d3/sim"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
)

// StepTime is the length of each step that [World.Advance] takes, in seconds.
const StepTime = 1.0 / 60

// World holds things and moves them. Make one with [NewWorld].
type World struct {
	sim    *sim.Sim `snap:"own"`
	config Config
	desk   vet.Desk `snap:"-"`
	clock  clock.Clock
	events Events

	// What the solver has no use for, by slot.
	bundles    [bundleKinds]bundle.Store
	grabData   []any
	cloths     cloths
	bodies     []bodyExtra
	jointData  []any
	springData []any
	waterDefs  []WaterDef
	fieldDefs  []FieldDef
	softs      []softExtra
	moulds     [8]mould `snap:"-"`
}

// NewWorld returns an empty world.
func NewWorld(config Config) *World {
	w := &World{config: config, desk: vet.Desk{OnMisuse: config.OnMisuse}}
	c := w.check("NewWorld")
	c.config(&w.config)
	w.sim = sim.New(w.rules())
	return w
}

// Step moves the world on by dt seconds, up to 1, in one step. A dt of less
// than a microsecond moves nothing. Keep dt the same from call to call, or use
// [World.Advance].
func (w *World) Step(dt float64) {
	if !w.idle("World.Step") {
		return
	}
	w.events.clear()
	c := w.check("World.Step")
	moves := c.Within("dt", dt, 0, 1) >= 1e-6
	if moves {
		w.step(dt)
		w.clock.Behind = 0
	}
	w.sim.Forces.EndFrame(moves)
}

// Advance moves the world on by the seconds elapsed since the last frame, and
// returns the number of steps that it took. Each is [StepTime] long, and time
// left over is kept for the next call, so the motion is the same on any display.
// A frame longer than [Config.MaxFrame] counts as that long.
//
// A force applied before the call acts in each of its steps. If there are none
// the force waits, unless the thing is given another in the next frame. So a
// force applied once a frame does the same on any display too.
func (w *World) Advance(elapsed float64) int {
	if !w.idle("World.Advance") {
		return 0
	}
	w.events.clear()
	c := w.check("World.Advance")
	if c.Size("elapsed", elapsed) == 0 {
		w.sim.Forces.EndFrame(false)
		return 0
	}
	steps := w.clock.Frame(min(elapsed, w.config.MaxFrame))
	for range steps {
		w.step(StepTime)
	}
	w.sim.Forces.EndFrame(steps > 0)
	return steps
}

func (w *World) step(dt float64) {
	w.removing(func() {
		w.sim.Step(float32(dt))
		w.clock.Time += dt
		w.collectEvents()
		w.sweepBundles()
		w.cloths.former = w.cloths.former[:0]
	})
}

// removing calls a function, and drops the user data of the springs, joints, grabs and cloths that it removed.
func (w *World) removing(remove func()) {
	springs, joints, grabs, cloths := &w.sim.Springs.Slots, &w.sim.Joints.Slots, &w.sim.Grabs.Slots, &w.sim.Cloths.Slots
	defer slot.Forget(w.springData, springs, springs.Len())
	defer slot.Forget(w.jointData, joints, joints.Len())
	defer slot.Forget(w.grabData, grabs, grabs.Len())
	defer slot.Forget(w.cloths.data, cloths, cloths.Len())
	remove()
}

// Time returns the seconds simulated so far.
func (w *World) Time() float64 { return w.clock.Time }

// Hash returns a digest of the pose, velocity and sleep of every body and
// particle, and of its material's state. Worlds that were given the same calls have the same hash.
func (w *World) Hash() uint64 { return w.sim.Hash() }

// Clear removes every body, soft or rigid, and every rope, cloth, particle, spring,
// joint, grab, field and water. The rules and the time stay.
func (w *World) Clear() {
	for b := range w.Bodies() {
		b.Remove()
	}
	for s := range w.Springs() {
		s.Remove()
	}
	for c := range w.Cloths() {
		c.Remove()
	}
	for p := range w.Particles() {
		p.Remove()
	}
	for f := range w.Fields() {
		f.Remove()
	}
	for water := range w.Waters() {
		water.Remove()
	}
	w.sweepBundles()
}

// idle reports whether the world may be changed. It may not during a step,
// which a field's function could try.
func (w *World) idle(call string) bool {
	if w.sim.Stepping() {
		c := w.check(call)
		c.Busy()
		return false
	}
	return true
}

// edit starts a call that changes a thing. The check has failed already if the
// handle is stale or the world is busy.
func (w *World) edit(call string, valid bool) check {
	c := w.check(call)
	c.Failed = !w.live(call, valid) || !w.idle(call)
	return c
}

// handle is what every kind of handle holds.
type handle struct {
	w  *World
	id slot.ID
}

// handles lists the things in a pool. Any may be added or removed meanwhile.
func handles[H ~struct{ handle }](w *World, pool *slot.Pool, keep func(H) bool) iter.Seq[H] {
	return func(yield func(H) bool) {
		for i := range pool.All() {
			if h := (H{handle{w, pool.ID(i)}}); keep(h) && !yield(h) {
				return
			}
		}
	}
}
