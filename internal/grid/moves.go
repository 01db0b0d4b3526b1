package grid

// Census counts the boxes in each layer, and those of them that have moved.
type Census struct {
	Filed, Moved [LayerCount]int
	Occupied     uint8 // a bit for each layer that has any
}

// Census counts the boxes as they are now.
func (g *Grid[B]) Census() (c Census) {
	for l := range g.Levels(1<<LayerCount - 1) {
		c.Filed[l.layer] += len(l.Members)
		c.Occupied |= 1 << l.layer
	}
	for _, id := range g.Moved.Items {
		c.Moved[g.Layer(id)]++
	}
	return c
}

// Layer returns that of a box that is in.
func (g *Grid[B]) Layer(id int32) uint8 { return g.places[id].level.layer }

// Occupied reports whether there is any box in the layers that have a bit set.
func (g *Grid[B]) Occupied(layers uint8) bool {
	for range g.Levels(layers) {
		return true
	}
	return false
}

// Settle takes each box to have been where it is now.
func (g *Grid[B]) Settle() {
	for _, id := range g.Moved.Items {
		g.Was[id] = g.Entries[id].Box
	}
	g.Moved.Clear()
}
