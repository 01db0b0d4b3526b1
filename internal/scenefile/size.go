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
	maxTriangles   = 4_000_000 // of meshes, in each copy that is drawn
)

// tally counts what a scene holds, and blames the first entry to pass a limit. A
// few lines can ask for billions of things, so they are counted before any is made.
type tally struct {
	things, shapePoints, trailPoints, triangles float64
	err                                         error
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

// admit returns the first limit that a scene passes, and notes the room that is left.
func (h *Header) admit(t *tally) error {
	h.spare = maxThings - int(min(t.things, maxThings))
	return t.err
}
