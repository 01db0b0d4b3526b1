package busy

import (
	"errors"
	"fmt"
	"hash/fnv"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

const (
	// Within crashSteps, a crash has had its most contacts and something has fallen asleep.
	crashSteps = 420
	// aftermath is how many steps a restored crash must match for.
	aftermath = 600
)

// A crash is a ram that hits a wall of 60 boxes.
type crash interface {
	scene
	// census says whether the ram has struck, and counts the contacts and the sleepers.
	census() (struck bool, contacts, asleep int)
	// events writes out those of the last step.
	events() string
	// blank returns the same kind of crash with nothing in it.
	blank() crash
}

// survive runs a crash, saves it at the step with most contacts and again once something sleeps, and
// holds a fresh world that is restored from each to the same hashes and events. It returns a digest of those.
func (k kind) survive(workers int) ([]string, error) {
	type moment struct {
		steps int
		files [][]byte
	}
	var thickest, calmer moment
	var history []string
	c, most := k.crash(workers), 0
	for n := range crashSteps + aftermath {
		if history = append(history, advance(c, n)); n >= crashSteps || calmer.files != nil {
			continue
		}
		switch struck, contacts, asleep := c.census(); {
		case struck && asleep > 0:
			calmer = moment{n + 1, c.save()}
		case struck && contacts > most:
			thickest, most = moment{n + 1, c.save()}, contacts
		}
	}

	for _, m := range []moment{thickest, calmer} {
		if m.files == nil {
			return nil, errors.New("the ram never struck, or nothing slept")
		}
		restored := c.blank()
		if err := restored.restore(m.files); err != nil {
			return nil, err
		}
		for n := m.steps; n < m.steps+aftermath; n++ {
			if advance(restored, n) != history[n] {
				return nil, fmt.Errorf("restored after step %d, it differs in step %d", m.steps, n+1)
			}
		}
	}
	return history, c.fault()
}

// advance takes a step, and returns a digest of the state and the events.
func advance(c crash, n int) string {
	c.step(n)
	digest := fnv.New64a()
	_, _ = fmt.Fprint(digest, c.hash(), c.events()) // a hash takes all
	return fmt.Sprintf("%016x", digest.Sum64())
}

// brick returns the middle of one of the 60 boxes, in half-metre boxes from the foot of the wall.
func brick(i int) (along, up float64) { return float64(i%6) / 2, float64(i/6*2+1) / 4 }

type planeWreck struct {
	*plane
	struck bool
}

func planeCrash(workers int) crash {
	w := &planeWreck{plane: newPlane(workers)}
	w.build()
	return w
}

func (w *planeWreck) build() {
	w.SetGravity(geom.V(0, -10))
	w.SetBounds(geom.R(-6, 0, 10, 8))
	for i := range 60 {
		w.AddBody(phys2d.Box(0.5, 0.5), phys2d.BodyDef{Position: geom.V(brick(i))})
	}
	w.AddBody(phys2d.Box(1.5, 0.6), phys2d.BodyDef{Position: geom.V(-4, 1.6), Velocity: geom.V(14, 0), Mass: 20})
}

func (w *planeWreck) step(int)     { w.Step(phys2d.StepTime) }
func (w *planeWreck) blank() crash { return &planeWreck{plane: newPlane(w.Config().Workers)} }

func (w *planeWreck) census() (struck bool, contacts, asleep int) {
	w.struck = w.struck || len(w.Events().Hits) > 0
	for b := range w.Bodies() {
		if b.Asleep() {
			asleep++
		}
	}
	return w.struck, len(w.AppendContacts(nil)), asleep
}

func (w *planeWreck) events() string {
	var all []any
	e := w.Events()
	for _, touches := range [][]phys2d.Touch{e.Begin, e.End} {
		for _, t := range touches {
			all = append(all, t.A.ID(), t.B.ID())
		}
		all = append(all, ";")
	}
	for _, h := range e.Hits {
		all = append(all, h.A.ID(), h.B.ID(), h.Point, h.Normal, h.Speed)
	}
	return fmt.Sprint(all...)
}

type spaceWreck struct {
	*space
	struck bool
}

func spaceCrash(workers int) crash {
	w := &spaceWreck{space: newSpace(workers)}
	w.SetGravity(v3(0, -10, 0))
	w.SetBounds(geom.Box{Min: v3(-6, 0, -6), Max: v3(10, 8, 8)})
	for i := range 60 {
		along, up := brick(i)
		w.AddBody(phys3d.Box(0.5, 0.5, 0.5), phys3d.BodyDef{Position: v3(0, up, along)})
	}
	w.AddBody(phys3d.Box(1.5, 0.6, 1.8), phys3d.BodyDef{Position: v3(-4, 1.2, 1.1), Velocity: v3(14, 0, 0), Mass: 20})
	return w
}

func (w *spaceWreck) step(int)     { w.Step(phys3d.StepTime) }
func (w *spaceWreck) blank() crash { return &spaceWreck{space: newSpace(w.Config().Workers)} }

func (w *spaceWreck) census() (struck bool, contacts, asleep int) {
	w.struck = w.struck || len(w.Events().Hits) > 0
	for b := range w.Bodies() {
		if b.Asleep() {
			asleep++
		}
	}
	return w.struck, len(w.AppendContacts(nil)), asleep
}

func (w *spaceWreck) events() string {
	var all []any
	e := w.Events()
	for _, touches := range [][]phys3d.Touch{e.Begin, e.End} {
		for _, t := range touches {
			all = append(all, t.A.ID(), t.B.ID())
		}
		all = append(all, ";")
	}
	for _, h := range e.Hits {
		all = append(all, h.A.ID(), h.B.ID(), h.Point, h.Normal, h.Speed)
	}
	return fmt.Sprint(all...)
}

// A sandWreck is the plane's crash, into a bank of sand behind the wall, beside a heap in space that is blasted.
type sandWreck struct {
	*sands
	wreck planeWreck
}

func newSandWreck(s *sands) *sandWreck { return &sandWreck{s, planeWreck{plane: s.bodies}} }

func sandCrash(workers int) crash {
	w := newSandWreck(newSands(workers))
	w.wreck.build()
	w.layOut(
		sand.Config2D{Width: 30, Height: 16, CellSize: 0.125, Origin: geom.V(3.5, 0), Gravity: geom.V(0, -10)},
		sand.Config3D{Width: 12, Height: 12, Depth: 12, CellSize: 0.1, Gravity: v3(0, -10, 0)},
	)
	w.pit.Fill(sand.Rect(geom.R(4, 0, 6, 1)), sand.FillDef{})
	w.vessel.Fill(sand.Sphere(v3(0.6, 0.6, 0.6), 0.4), sand.FillDef{})
	return w
}

func (w *sandWreck) step(n int) {
	if n%100 == 10 {
		w.vessel.Blast(v3(0.6, 0, 0.6), 0.3, 3)
	}
	w.advance()
}

func (w *sandWreck) blank() crash   { return newSandWreck(newSands(w.workers)) }
func (w *sandWreck) events() string { return w.wreck.events() }

// census counts still sand as a sleeper, since what lies on sand stays awake.
func (w *sandWreck) census() (struck bool, contacts, asleep int) {
	if struck, contacts, asleep = w.wreck.census(); w.vessel.Still() {
		asleep++
	}
	return struck, contacts, asleep
}
