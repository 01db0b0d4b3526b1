package pairs

import (
	"github.com/jostle/jostle/internal/crowd"
	"github.com/jostle/jostle/internal/grid"
	"github.com/jostle/jostle/internal/worker"
)

// Boxes is what a ledger needs of a world's grid, which has a box for each part.
// Layers are given by their bits.
type Boxes interface {
	Census() grid.Census
	// Search adds the boxes in the given layers that one of the moved boxes has come to
	// overlap, for a range of those. The layers are by that of the moved box.
	Search(met *worker.Bins[[2]int32], chunk, from, to int, layers *[grid.LayerCount]uint8)
	AppendMembers(dst []crowd.Member, layers uint8) []crowd.Member
	Settle()
}

// finder holds the room that finding pairs takes.
type finder struct {
	boxes    Boxes
	crowd    crowd.Crowd
	searched [grid.LayerCount]uint8
	meetings worker.Bins[[2]int32]
	met      [][2]int32 // all of them
}

// FindPairs makes a pair of each two parts whose boxes have come to overlap. Those
// that overlapped before, which is most, have their pair already or can have none.
func (l *Ledger[M, V]) FindPairs() {
	f, workers := &l.finder, &l.bodies.Workers
	census := f.boxes.Census()
	crowded := l.Rules.crowded(&census)
	if crowded != 0 {
		f.crowd.Members = f.boxes.AppendMembers(f.crowd.Members[:0], crowded)
		f.crowd.Find(workers, &f.meetings)
	}
	f.met = append(f.met[:0], f.meetings.Take()...)

	moved, searching := 0, false
	for layer, count := range census.Moved {
		seeks := l.Rules.Seeks(Layer(layer)) & census.Occupied
		if crowded&(1<<layer) != 0 {
			seeks &^= crowded
		}
		f.searched[layer], moved, searching = seeks, moved+count, searching || count > 0 && seeks != 0
	}
	if searching {
		workers.Do(f, moved, 64)
		f.met = append(f.met, f.meetings.Take()...)
	}
	f.boxes.Settle()

	workers.Do((*vetting[M, V])(l), len(f.met), 64)
	l.addPairs(f.met)
}

// Run is for [worker.Pool].
func (f *finder) Run(chunk, from, to int) { f.boxes.Search(&f.meetings, chunk, from, to, &f.searched) }

// crowded returns the layers that are quicker to sweep whole than to search. A sweep is
// worth it for a layer that meets itself, once enough of it has moved, and it may as
// well take in any smaller layers that that one meets.
func (r *Rules) crowded(c *grid.Census) (layers uint8) {
	const fewest, perSearch = 64, 6 // a search costs as much as sweeping so many boxes
	for layer, moved := range c.Moved {
		seeks := r.Seeks(Layer(layer))
		if seeks&(1<<layer) == 0 || moved < fewest || c.Filed[layer] > perSearch*moved {
			continue
		}
		for other, filed := range c.Filed {
			if other == layer || filed <= moved {
				layers |= seeks & (1 << other)
			}
		}
	}
	return layers
}

type vetting[M, V any] Ledger[M, V]

// Run puts the parts that have met in order, or strikes them out if they are to make no new pair.
func (l *vetting[M, V]) Run(_, from, to int) {
	for k := from; k < to; k++ {
		parts := &l.finder.met[k]
		switch a, b := min(parts[0], parts[1]), max(parts[0], parts[1]); {
		case !l.space.Allowed(a, b) || l.index.has(keyOf(a, b)):
			parts[0] = None
		case l.space.Leads(b, a):
			*parts = [2]int32{b, a}
		default:
			*parts = [2]int32{a, b}
		}
	}
}
