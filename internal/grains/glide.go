package grains

import "sync/atomic"

const (
	// flock is how many grains, with consecutive IDs, start and stop gliding together.
	flock = 64
	// arrived is the square of the distance, in cells, within which a grain is drawn in its cell.
	arrived = 1.0 / (128 * 128)
)

// glide draws each grain a share of the way nearer to its cell in each step: a low-pass filter.
type glide struct {
	grid  *Grid `snap:"-"`
	share float32
	busy  bool
	// gliding is not 0 for a flock that has not arrived. Workers that move grains set it.
	gliding []uint32
	some    atomic.Bool `snap:"-"`
}

// cover makes room for a new ID.
func (l *glide) cover(id int32) {
	if int(id/flock) == len(l.gliding) {
		l.gliding = append(l.gliding, 0)
	}
}

func (l *glide) start(id int32) {
	if flag := &l.gliding[uint32(id)/flock]; atomic.LoadUint32(flag) == 0 {
		atomic.StoreUint32(flag, 1)
	}
}

func (g *Grid) smooth() {
	l := &g.glide
	if l.busy || g.sleep.disturbed {
		l.some.Store(false)
		g.pool.Do(l, len(l.gliding), 256)
		l.busy = l.some.Load()
	}
}

// Run implements [worker.Job].
func (l *glide) Run(_, from, to int) {
	some := false
	for f := from; f < to; f++ {
		switch {
		case l.gliding[f] == 0:
		case l.approach(f, l.share) > arrived:
			some = true
		default:
			l.approach(f, 1)
			l.gliding[f] = 0
		}
	}
	if some {
		l.some.Store(true)
	}
}

// approach moves a flock by a share of the way, and returns the sum of the squares of the whole ways.
func (l *glide) approach(f int, share float32) (far float32) {
	g := l.grid
	cells := g.cells[f*flock : min((f+1)*flock, len(g.cells))]
	drawn := g.drawn[f*flock:][:len(cells)]
	stay := 1 - share
	for i, c := range cells {
		if c < 0 {
			continue
		}
		x, y, z := g.Place(Cell(c))
		p, cx, cy, cz := &drawn[i], float32(x)+0.5, float32(y)+0.5, float32(z)+0.5
		dx, dy, dz := p[0]-cx, p[1]-cy, p[2]-cz
		*p = [3]float32{cx + float32(dx*stay), cy + float32(dy*stay), cz + float32(dz*stay)}
		far += float32(dx*dx) + float32(dy*dy) + float32(dz*dz)
	}
	return far
}
