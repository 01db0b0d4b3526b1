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

// Check traces the outlines, and refuses a scene that is too large. A few lines
// can ask for billions of things, so they are counted before any is made.
func (f *File) Check() error {
	if err := f.trace(); err != nil {
		return err
	}
	var t tally
	for i := range f.Bodies {
		b := &f.Bodies[i]
		t.addBodies(&b.Shaping, b.Repeat.Count(), 0, b.Trail)
	}
	for i := range f.SoftBodies {
		b := &f.SoftBodies[i]
		t.addBodies(&b.Shaping, b.Repeat.Count(), 0, b.Trail)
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
	for _, l := range f.Lattices {
		t.add(l.Source, l.Columns*l.Rows, 1, 0)
	}
	for _, r := range f.Ropes {
		t.add(r.Source, r.Links+1, 1, 0)
	}
	for _, a := range f.Actions {
		// The newest are made before the oldest go.
		switch s := a.Spawn; {
		case s == nil:
		case s.Body != nil:
			t.addBodies(&s.Body.Shaping, s.Body.Repeat.Count(), s.Keep, s.Body.Trail)
		case s.SoftBody != nil:
			t.addBodies(&s.SoftBody.Shaping, s.SoftBody.Repeat.Count(), s.Keep, s.SoftBody.Trail)
		default:
			t.add(s.Source, s.Keep+s.Particle.Repeat.Count(), 1, s.Particle.Trail)
		}
	}
	f.spare = maxThings - int(min(t.things, maxThings))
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

// addBodies counts some copies of an entry, and some more single bodies of it.
func (t *tally) addBodies(s *Shaping, copies, more int, trail float64) {
	most := make([]int, len(s.Members(0))) // the points of each member, in its largest variant
	for i := range s.Variants() {
		for k, member := range s.Members(i) {
			points := 0
			for _, part := range member.Parts {
				points += part.points()
			}
			most[k] = max(most[k], points)
		}
	}
	for _, points := range most {
		t.add(s.Entry, copies+(more+len(most)-1)/len(most), points, trail)
	}
}

func (f *Form) points() int {
	switch {
	case f.figure != nil:
		return f.figure.Corners()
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
