package slot

// List is a set of slots that is quick to change and to run through.
type List struct {
	// Items is for reading. Removal moves the last item into the gap.
	Items  []int32
	places []int32 // by slot: one more than its index in Items, or zero
}

// Has reports whether a slot is in the list.
func (l *List) Has(i int32) bool { return int(i) < len(l.places) && l.places[i] != 0 }

// Add appends a slot, unless it is there already.
func (l *List) Add(i int32) {
	if !l.Has(i) {
		l.Items = append(l.Items, i)
		Put(&l.places, i, int32(len(l.Items)))
	}
}

// Remove takes a slot out, if it is there.
func (l *List) Remove(i int32) {
	if !l.Has(i) {
		return
	}
	place, last := l.places[i], l.Items[len(l.Items)-1]
	l.Items[place-1], l.places[last] = last, place
	l.Items, l.places[i] = l.Items[:len(l.Items)-1], 0
}

// Clear empties the list.
func (l *List) Clear() {
	for _, i := range l.Items {
		l.places[i] = 0
	}
	l.Items = l.Items[:0]
}
