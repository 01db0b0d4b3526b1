package plough

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/phys2d"
)

// The high bits of a cell's covers are flags.
const (
	borrowed = 1 << 15 // it was made a wall for a body, and must be given back
	marked   = 1 << 14 // for a moment
	counted  = marked - 1
)

// stamp moves a body's footprint to a pose, which should be within a cell of the last.
// Cells that stay covered are not touched, so the sand round a body that hardly moves can sleep.
func (p *Plough) stamp(b *body, to phys2d.Pose) {
	from, old := b.pose, b.footprint
	shift := p.ride(b, to)
	stamped := phys2d.Pose{Position: to.Position.Add(b.slip.Scale(p.CellSize)), Angle: to.Angle}
	b.pose, b.footprint, p.cells = to, p.appendFootprint(p.cells[:0], b.Shape(), stamped), old

	for _, c := range b.footprint {
		p.covers[c]++
	}
	p.release(old)
	p.carry(shift)

	p.mark(old)
	for _, c := range b.footprint {
		if _, ok := p.Grid.Grain(c); ok {
			at := p.center(c)
			push := to.ToWorld(from.ToLocal(at)).Sub(at)
			p.Grid.Evict(p.Grid.Lift(c), p.wayOut(c, push), p.behind(c, push))
		}
	}
	p.unmark(old)
	for _, c := range b.footprint {
		if !p.Grid.Wall(c) {
			p.Grid.SetWall(c, true)
			p.covers[c] |= borrowed
		}
	}
	p.Grid.Rehouse()
}

func (p *Plough) mark(cells []grains.Cell) {
	for _, c := range cells {
		p.covers[c] |= marked
	}
}

func (p *Plough) unmark(cells []grains.Cell) {
	for _, c := range cells {
		p.covers[c] &^= marked
	}
}

func (p *Plough) release(footprint []grains.Cell) {
	for _, c := range footprint {
		if p.covers[c]--; p.covers[c] == borrowed {
			p.covers[c] = 0
			p.Grid.SetWall(c, false)
		}
	}
}

// wayOut returns the nearest cell that a body has not covered, to a grain that it just has. The way does not
// cross the body's last footprint, which is marked, so the grain stays on its own side however thin the body is.
func (p *Plough) wayOut(from grains.Cell, push geom.Vec2) grains.Cell {
	const farthest = 64 // cells looked at; a grain that is deeper in gets out where it can
	sides := p.sides()
	slices.SortStableFunc(sides[:], func(a, b side) int { return cmp.Compare(b.way.Dot(push), a.way.Dot(push)) })
	p.trail = append(p.trail[:0], from)
	for next := 0; next < len(p.trail) && next < farthest; next++ {
		for _, s := range sides {
			switch c := p.trail[next] + s.step; {
			case p.Grid.Wall(c) || p.covers[c]&marked != 0:
			case p.covers[c] == 0:
				return c
			case !slices.Contains(p.trail, c):
				p.trail = append(p.trail, c)
			}
		}
	}
	return from
}

// behind returns the step that a pushed grain should not take in its search for room, or sand would
// leak backwards under a blade. Only what is pressed down squeezes out against the push.
func (p *Plough) behind(c grains.Cell, push geom.Vec2) (step grains.Cell) {
	most := 0.0
	for _, s := range p.sides() {
		if along := s.way.Dot(push); along > most {
			step, most = s.step, along
		}
	}
	if step == p.Grid.Down(c) {
		return 0
	}
	return -step
}

// ride lists the grains that go with a body to a pose, and returns by how many cells.
//
// While it has any, its footprint moves by whole cells too, and so slips by up to half of one. Left to
// move row by row, a slanted footprint would churn its load until that spilled.
func (p *Plough) ride(b *body, to phys2d.Pose) (shift geom.Vec2) {
	const least, most = 0.005, 1.01 // cells; friction cannot keep up with more
	center := b.Shape().Centroid()
	move := p.toGrid(to.ToWorld(center)).Sub(p.toGrid(b.pose.ToWorld(center)))
	p.riders = p.riders[:0]
	if far := move.Len(); far > least && far < most && len(b.footprint) > 0 {
		p.findRiders(b.footprint)
	}
	if len(p.riders) == 0 {
		b.slip = geom.Vec2{}
		return geom.Vec2{}
	}
	lag := move.Sub(b.slip)
	shift = geom.V(min(max(math.Round(lag.X), -1), 1), min(max(math.Round(lag.Y), -1), 1))
	b.slip = shift.Sub(lag)
	return shift
}

// findRiders lists the grains that are piled on a footprint.
func (p *Plough) findRiders(footprint []grains.Cell) {
	up := -p.Grid.Down(footprint[0])
	for _, c := range footprint {
		for c += up; !p.Grid.Free(c) && !p.Grid.Wall(c); c += up {
			p.riders = append(p.riders, c)
		}
	}
	slices.Sort(p.riders)
	p.riders = slices.Compact(p.riders)
}

// carry shifts each rider that has room, the foremost first. It is drawn there at once, as the body is.
func (p *Plough) carry(shift geom.Vec2) {
	by := grains.Cell(shift.X)*p.Grid.Stride(0) + grains.Cell(shift.Y)*p.Grid.Stride(1)
	if by > 0 {
		slices.Reverse(p.riders)
	}
	for _, c := range p.riders {
		if p.Grid.Free(c+by) && p.covers[c+by] == 0 {
			id := p.Grid.Lift(c)
			p.Grid.Put(id, c+by)
			// One that is drawn behind its cell could be carried out of the grid.
			at, size := p.Grid.Drawn(id), p.Grid.Size()
			at.X, at.Y = min(max(at.X+shift.X, 0.5), float64(size[0])-0.5), min(max(at.Y+shift.Y, 0.5), float64(size[1])-0.5)
			p.Grid.DrawAt(id, at)
		}
	}
}
