package pairs

import "github.com/jostle/jostle/internal/slot"

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Begin EventKind = iota
	End
	Hit
)

// Event is something that happened between two bodies.
type Event[V any] struct {
	Kind     EventKind
	A, B     slot.ID
	Particle bool // B is one
	Soft     bool // B is the emblem of a soft body
	Sensor   bool // A's part is one
	// For a hit:
	Point, Normal V
	Speed         float32
}

// TakeEvents returns the events since it was last called. The result lasts
// until the ledger next changes.
func (l *Ledger[M, V]) TakeEvents() []Event[V] {
	events := l.events
	l.events = events[:0]
	return events
}

// Leave has a pair's touch end at the next EndPartings. So touches begin before
// any end, and a body rolling from one of its parts to the next reports neither.
func (l *Ledger[M, V]) Leave(id int32) { l.parting = append(l.parting, id) }

// EndPartings ends the touches that were left.
func (l *Ledger[M, V]) EndPartings() {
	for _, id := range l.parting {
		l.SetTouching(id, false)
	}
	l.parting = l.parting[:0]
}

// Sense reports on the pairs with a sensor.
func (l *Ledger[M, V]) Sense() {
	sensing := &l.Lists[Sensor]
	for k := len(sensing.Items) - 1; k >= 0; k-- {
		id := sensing.Items[k]
		switch touching := l.Pairs[id].Touching; {
		case !touching && l.space.Parted(id):
			l.RemovePair(id)
		case l.space.Senses(id):
			l.SetTouching(id, true)
		case touching:
			l.Leave(id)
		}
		if l.space.Still(id) {
			sensing.Remove(id)
		}
	}
	l.EndPartings()
}

// SetTouching reports a change, unless other parts of the two bodies touch.
func (l *Ledger[M, V]) SetTouching(id int32, touching bool) {
	p := &l.Pairs[id]
	if p.Touching == touching {
		return
	}
	p.Touching = touching
	a, b := l.Bodies(id)
	if !l.onePart(a) || !l.onePart(b) {
		for other := range l.Graph.Between(a, b) {
			first, _ := l.Bodies(other)
			if o := &l.Pairs[other]; other != id && o.Touching && o.Role == p.Role && (p.Role == Solid || first == a) {
				return
			}
		}
	}
	event := Event[V]{Kind: End, Sensor: p.Role == Sensor}
	if touching {
		event.Kind = Begin
	}
	if l.swapped(a, b, event.Sensor) {
		a, b = b, a
	}
	l.report(event, a, b)
}

func (l *Ledger[M, V]) onePart(i int32) bool { return l.nextPart[l.FirstPart[i]] == None }

// ReportHit reports a collision, given its normal from a to b and the reverse.
func (l *Ledger[M, V]) ReportHit(a, b int32, point, normal, reverse V, speed float32) {
	if l.swapped(a, b, false) {
		a, b, normal = b, a, reverse
	}
	l.report(Event[V]{Kind: Hit, Point: point, Normal: normal, Speed: speed}, a, b)
}

// swapped puts two bodies in the same order in all their events: a sensor first,
// a particle last, and otherwise by slot.
func (l *Ledger[M, V]) swapped(a, b int32, sensor bool) bool {
	return l.bodies.Info[a].Particle || !l.bodies.Info[b].Particle && !sensor && a > b
}

func (l *Ledger[M, V]) report(e Event[V], a, b int32) {
	if l.bodies.Info[a].Particle {
		return // so both are
	}
	if e.Particle, e.Soft = l.bodies.Info[b].Particle, l.bodies.Info[b].Soft; e.Soft {
		b = l.space.Part(l.FirstPart[b]).Emblem
	}
	e.A, e.B = l.bodies.Slots.ID(a), l.bodies.Slots.ID(b)
	l.events = append(l.events, e)
}
