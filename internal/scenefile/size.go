package scenefile

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
)

// The most that a scene may hold, with its repeats and all that it may spawn.
const (
	maxThings      = 100_000   // bodies and particles
	maxShapePoints = 1_000_000 // a circle has one, a box four
	maxTrailPoints = 1_000_000
)

// Check refuses a scene that is too large. A few lines can ask for billions of
// things, so they are counted before any is made.
func (f *File) Check() error {
	var t tally
	for i := range f.Bodies {
		t.addBodies(&f.Bodies[i], f.Bodies[i].Repeat.Count())
	}
	for _, p := range f.Particles {
		t.add(p.Source, p.Repeat.Count(), 1, p.Trail)
	}
	for _, c := range f.Chains {
		t.add(c.Source, c.Links, 2, 0)
	}
	for _, c := range f.Cloths {
		t.add(c.Source, c.Columns*c.Rows, 1, 0)
	}
	for _, r := range f.Ropes {
		t.add(r.Source, r.Links+1, 1, 0)
	}
	for _, a := range f.Actions {
		// The newest are made before the oldest go.
		switch s := a.Spawn; {
		case s == nil:
		case s.Body != nil:
			t.addBodies(s.Body, s.Keep+s.Body.Repeat.Count())
		default:
			t.add(s.Source, s.Keep+s.Particle.Repeat.Count(), 1, s.Particle.Trail)
		}
	}
	return t.err
}

// tally counts what a scene holds, and blames the first entry to pass a limit.
type tally struct {
	things, shapePoints, trailPoints float64
	err                              error
}

func (t *tally) add(entry *document.Node, copies, points int, trail float64) {
	t.things += float64(copies)
	t.shapePoints += float64(float64(copies) * float64(points))
	t.trailPoints += float64(float64(copies) * trail * display.Rate)
	switch {
	case t.err != nil:
	case t.things > maxThings:
		t.err = entry.Errorf("this takes the scene past the limit of %d bodies and particles", maxThings)
	case t.shapePoints > maxShapePoints:
		t.err = entry.Errorf("this takes the scene past the limit of %d points in all its shapes", maxShapePoints)
	case t.trailPoints > maxTrailPoints:
		t.err = entry.Errorf("this takes the scene past the limit of %d points in all its trails, at %d a second", maxTrailPoints, display.Rate)
	}
}

func (t *tally) addBodies(b *Body, copies int) {
	most := 0
	for i := range max(len(b.Mix), 1) {
		points := 0
		for _, part := range b.Parts(i) {
			points += part.points()
		}
		most = max(most, points)
	}
	t.add(b.Source, copies, most, b.Trail)
}

func (f *Form) points() int {
	switch {
	case f.Circle > 0:
		return 1
	case f.Capsule.X > 0:
		return 2
	case f.Box.X > 0:
		return 4
	case f.Regular != nil:
		return f.Regular.Sides
	}
	return len(f.Polygon) + len(f.Segment) + len(f.Chain) + len(f.Loop)
}
