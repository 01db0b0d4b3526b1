package pairs

import "iter"

// Pair is two parts whose boxes overlap. They are tested in the frame of part A;
// see [Part.Rank].
type Pair[M any] struct {
	A, B     int32
	Role     Role
	Near     bool // it is seated, or was when it fell asleep
	Touching bool // as reported
	Memo     M
}

// Role says how a pair is dealt with.
type Role uint8

// The roles.
const (
	Solid    Role = iota
	Sensor        // part A is one
	Brush         // part A is a solid spring
	Embraced      // part B is a soft body
	roles
)

// Bodies returns those of a pair's parts.
func (l *Ledger[M, V]) Bodies(id int32) (a, b int32) { return l.Graph.Ends(id) }

// PairOf returns the pair of two parts, or None.
func (l *Ledger[M, V]) PairOf(a, b int32) int32 {
	for id := range l.Graph.Between(l.space.Part(a).Body, l.space.Part(b).Body) {
		if p := &l.Pairs[id]; keyOf(p.A, p.B) == keyOf(a, b) {
			return id
		}
	}
	return None
}

func roleOf(a, b *Part) Role {
	switch {
	case a.Layer == Edges && b.Layer != Skins:
		return Brush
	case a.Sensor:
		return Sensor
	case b.Layer == Skins:
		return Embraced
	}
	return Solid
}

// list has a pair tested in every step.
func (l *Ledger[M, V]) list(id int32) {
	if role := l.Pairs[id].Role; role == Solid {
		l.loose.Add(id)
	} else {
		l.Lists[role].Add(id)
	}
}

// RemovePair removes a pair, and ends its touch.
func (l *Ledger[M, V]) RemovePair(id int32) {
	p := &l.Pairs[id]
	if p.Near {
		l.space.Unseat(id)
		l.space.Forget(id)
	}
	l.SetTouching(id, false)
	l.loose.Remove(id)
	l.Lists[p.Role].Remove(id)
	l.Graph.Remove(id)
	l.index.remove(keyOf(p.A, p.B))
	l.PairSlots.Remove(id)
}

// Loosen has a pair tested afresh.
func (l *Ledger[M, V]) Loosen(id int32) {
	l.space.Unseat(id)
	l.list(id)
}

// Review has each pair of a body tested afresh, and removes those no longer allowed.
func (l *Ledger[M, V]) Review(i int32) {
	for id := range l.Graph.At(i) {
		if p := &l.Pairs[id]; l.space.Allowed(p.A, p.B) {
			l.Loosen(id)
		} else {
			l.RemovePair(id)
		}
	}
}

// Separate takes account of a new veto between two bodies.
func (l *Ledger[M, V]) Separate(a, b int32) {
	for id := range l.Graph.Between(a, b) {
		if p := &l.Pairs[id]; !l.space.Allowed(p.A, p.B) {
			l.RemovePair(id)
		}
	}
}

// Wake has the dormant pairs of a body tested again, within this step if it is
// colliding now.
func (l *Ledger[M, V]) Wake(i int32) {
	for id := range l.Graph.At(i) {
		switch role := l.Pairs[id].Role; {
		case role == Sensor || role == Embraced:
			l.Lists[role].Add(id)
		case role == Solid && !l.space.Seated(id) && !l.loose.Has(id):
			l.loose.Add(id)
			l.Work = append(l.Work, id)
		}
	}
}

// Sleep makes the pairs of a sleeping body dormant, unless they have an end that
// is moving.
func (l *Ledger[M, V]) Sleep(i int32) {
	for id := range l.Graph.At(i) {
		if l.space.Unseat(id); !l.space.Stirring(id) {
			l.loose.Remove(id)
		}
	}
}

// Pressing lists the bodies that a body touches or soon may, perhaps with repeats.
func (l *Ledger[M, V]) Pressing(i int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for id, other := range l.Graph.At(i) {
			if l.Pairs[id].Near && !yield(other) {
				return
			}
		}
	}
}

// Touches reports whether a body touches anything solid.
func (l *Ledger[M, V]) Touches(i int32) bool {
	for id := range l.Graph.At(i) {
		if p := &l.Pairs[id]; p.Touching && p.Role != Sensor {
			return true
		}
	}
	return false
}

// Presses reports whether two bodies touch or soon may.
func (l *Ledger[M, V]) Presses(a, b int32) bool {
	for id := range l.Graph.Between(a, b) {
		if l.Pairs[id].Near {
			return true
		}
	}
	return false
}
