// Package sandpit puts a scene file's sand on a stage: it builds the grid, pours from
// taps, carries out actions, and lets pointers paint a [Plane] or turn a [Space].
package sandpit

import (
	"cmp"
	"image"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/sand"
)

const stepTime = sand.StepTime

// A region is either world's.
type region[R any] interface {
	Within(R) R
	Except(R) R
}

// A world is either one.
type world[V, R any] interface {
	Fill(R, sand.FillDef) int
	Dig(R) int
	Blast(center V, radius, speed float64) int
	AddWall(R)
	CellSize() float64
	Count() int
}

// A geometry is what a pit needs of its dimension.
type geometry[V, R any] interface {
	box(scenefile.Span[V]) R
	ball(center V, radius float64) R
	// canvas returns the width and the height that a picture would be stretched to.
	canvas() geom.Vec2
	paint(front, back image.Image, seconds float64) error
}

// A pit is all that the two dimensions share.
type pit[V stage.Vector[V], R region[R]] struct {
	core  *stage.Core[V]
	world world[V, R]
	geometry[V, R]
	meter float64
	yDown bool

	extent   scenefile.Span[V] // of the container, or until that is known, of what it may take
	inside   *mask             `snap:"const"`
	surveyed float64           // the cells that all its places reach over
	taps     []*tap[V]

	caption      string
	captionSince float64
}

// A grid is the cells that cover a container.
type grid[V any] struct {
	origin V
	cell   float64
	cells  [3]int
}

// layOut centres a grid on the container. Unless the file says otherwise, it has so many cells along its longest side.
func (p *pit[V, R]) layOut(spec *scenefile.Sand[V], cells int) (g grid[V], err error) {
	size, longest, total := p.extent.Max.Sub(p.extent.Min), 0.0, 1.0
	sides := scenefile.Axes(&size)
	for _, side := range sides {
		longest = max(longest, *side)
	}
	g.cell = cmp.Or(spec.Cell, longest/float64(cmp.Or(spec.Cells, cells)))
	blamed := cmp.Or(spec.Source.Get("cell"), spec.Source.Get("cells"), spec.Source)
	for axis, side := range sides {
		n := max(math.Round(*side/g.cell), 1)
		if !(n <= grains.MaxSide) {
			return g, blamed.Errorf("makes the grid %.0f cells along %s, more than the limit of %d", n, scenefile.AxisNames[axis], grains.MaxSide)
		}
		g.cells[axis], *side, total = int(n), n*g.cell, total*n
	}
	if total > grains.MaxCells {
		return g, blamed.Errorf("makes a grid of %.0f cells, more than the limit of %d", total, grains.MaxCells)
	}
	g.origin = p.middle().Sub(size.Scale(0.5))
	return g, nil
}

// middle returns that of the container.
func (p *pit[V, R]) middle() V { return p.extent.Min.Lerp(p.extent.Max, 0.5) }

// open ends the building, once the walls are up and the fills are in.
func (p *pit[V, R]) open(spec *scenefile.Sand[V], self stage.Thing) error {
	if err := p.core.EnrolOne(scenefile.Name{Source: spec.Source, Text: "sand"}, self); err != nil {
		return err
	}
	for i := range spec.Taps {
		if err := p.addTap(&spec.Taps[i]); err != nil {
			return err
		}
	}
	p.show(&spec.Pictures, 0)
	return nil
}

// Valid implements [stage.Thing].
func (*pit[V, R]) Valid() bool { return true }

// blast throws the grains round a point, and returns the speed. Left out, that is enough to clear the crater.
func (p *pit[V, R]) blast(at V, charge scenefile.Charge) (speed float64) {
	speed = cmp.Or(charge.Speed, math.Sqrt(50*p.meter*charge.Radius))
	p.world.Blast(at, charge.Radius, speed)
	return speed
}

func (p *pit[V, R]) drawCaption(h *display.Heading) {
	if p.caption != "" {
		h.Type(p.caption, p.core.Time()-p.captionSince)
	}
}
