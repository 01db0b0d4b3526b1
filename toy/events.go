package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/enum"
	"github.com/jostle/jostle/phys3d"
)

// EventKind says what happened to a toy.
type EventKind int

// The kinds of event.
const (
	Tapped  EventKind = iota // a pointer tapped a part
	Hit                      // a part struck something, or a joint its stop
	Clicked                  // a dial or a layer came to a detent, or a rope or a cloth peeled a little
	Snapped                  // a piece broke off, a slider came unstuck or out, or a rope or a cloth tore
	Seated                   // a piece went back in its socket
	Sprang                   // a finger let go of a stretch
)

// String returns the kind's name in lower case.
func (k EventKind) String() string { return enum.Name(k, "tapped hit clicked snapped seated sprang") }

// Event is something that happened to a part.
type Event struct {
	Kind EventKind
	Part Part
	// Soft is the rope or the cloth that it happened to, if any. Part is then its own part.
	Soft Soft
	// Point is where it happened.
	Point geom.Vec3
	// Speed is that of a Hit, or of what Sprang back, in radii a second.
	Speed float64
}

// Events returns what happened during the last Step or Advance, and to pointers just
// before it. The slice is reused.
func (t *Toy) Events() []Event { return t.events }

// report notes an event, with a speed in the toy's units.
func (t *Toy) report(kind EventKind, p *part, at geom.Vec3, speed float64) {
	const most = 1024 // a toy that is tapped and never stepped must not grow
	if len(t.coming) < most {
		t.coming = append(t.coming, Event{Kind: kind, Part: Part{t, p}, Point: at, Speed: speed / t.radius})
	}
}

func (t *Toy) publish() { t.events, t.coming = t.coming, t.events[:0] }

// feelBlows acts on what the world's step has to tell.
func (t *Toy) feelBlows() {
	events := t.world.Events()
	t.countTouches(events.Begin, 1)
	t.countTouches(events.End, -1)
	for _, hit := range events.Hits {
		a, b := t.partOf(hit.A), t.partOf(hit.B)
		if a == nil || b != nil && b.size < a.size {
			a, b = b, a // the smaller is the one that is heard
		}
		if a == nil {
			continue
		}
		t.report(Hit, a, hit.Point, hit.Speed)
		if body := t.parts[0]; b == nil && a.root() == body && math.Abs(hit.Normal.Y) > 0.5 {
			t.squash.strike(t.def.Softness, hit.Speed/t.radius)
		}
		if b != nil {
			t.knocked(a, hit.Speed)
			t.knocked(b, hit.Speed)
		}
	}
}

func (t *Toy) countTouches(touches []phys3d.Touch, change int) {
	for _, touch := range touches {
		for _, b := range [...]phys3d.Body{touch.A, touch.B} {
			if p := t.partOf(b); p != nil {
				p.touches += change
			}
		}
	}
}
