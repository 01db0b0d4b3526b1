package broad

import (
	"github.com/jostle/jostle/internal/crowd"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/grid"
	"github.com/jostle/jostle/internal/worker"
)

// Search adds what each of a range of the moved boxes has come to overlap, in the layers
// that are given for its own. Of two that have both moved, the later finds the earlier.
func (g *Grid) Search(met *worker.Bins[[2]int32], chunk, from, to int, layers *[grid.LayerCount]uint8) {
	for _, id := range g.Moved.Items[from:to] {
		for _, other := range g.Find(chunk, g.Box(id), layers[g.Layer(id)]) {
			if !g.Was[id].Overlaps(g.Was[other]) && (other < id || !g.Moved.Has(other)) {
				met.Add(chunk, [2]int32{other, id})
			}
		}
	}
}

// AppendMembers appends every box in the layers that have a bit set.
func (g *Grid) AppendMembers(dst []crowd.Member, layers uint8) []crowd.Member {
	for l := range g.Levels(layers) {
		for _, id := range l.Members {
			dst = append(dst, crowd.Member{ID: id})
			m := &dst[len(dst)-1]
			set(&m.Now, &g.Entries[id].Box)
			set(&m.Was, &g.Was[id])
		}
	}
	return dst
}

func set(to *crowd.Box, from *vec.Box) {
	to.Min[0], to.Min[1], to.Min[2] = from.Min.X, from.Min.Y, from.Min.Z
	to.Max[0], to.Max[1], to.Max[2] = from.Max.X, from.Max.Y, from.Max.Z
}
