// Package plough joins the rigid bodies of a 2D world to a flat grid of sand, through the world's public API.
//
// To the sand a body is a wall that moves. It takes along the grains that ride on it, and pushes those in its way to
// the nearest free cells. To a body the sand is many small contacts, each of which gives way past some force.
package plough

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/phys2d"
)

// Field says where the sand is and what it is like, in the world's units.
type Field struct {
	World    *phys2d.World `snap:"-"`
	Filter   phys2d.Filter
	Grid     *grains.Grid `snap:"-"`
	Bounds   geom.Rect
	CellSize float64
	// GrainMass is in kilograms.
	GrainMass float64
}

// Plough keeps a grid and a world in step.
type Plough struct {
	Field
	bodies  []*body               // in the order in which they came
	known   map[phys2d.Body]*body `snap:"-"`
	spare   []*body               `snap:"-"`
	covers  []uint16              // for each cell, how many parts cover it, and some flags
	stepped uint64                // the grid's revision when the sleepers' contacts were last looked at

	near     []phys2d.Body `snap:"-"` // scratch, as are the rest
	points   []geom.Vec2   `snap:"-"`
	cells    []grains.Cell `snap:"-"`
	riders   []grains.Cell `snap:"-"`
	trail    []grains.Cell `snap:"-"`
	contacts []contact     `snap:"-"`
}

// body is what is remembered of one that is over the grid.
type body struct {
	phys2d.Body `snap:"-"`
	id          phys2d.ID // of the Body
	present     bool
	pose        phys2d.Pose
	slip        geom.Vec2     // from there to where it is stamped, in cells
	footprint   []grains.Cell // a cell is listed for each part that covers it
	bearing
}

// New returns a plough that has yet to look at the bodies.
func New(f Field) *Plough {
	return &Plough{Field: f, known: map[phys2d.Body]*body{}, covers: make([]uint16, f.Grid.Cells())}
}

// Copied follows the copying of the plough from a snapshot, and finds its bodies in its own world.
func (p *Plough) Copied() {
	clear(p.known)
	for _, b := range p.bodies {
		b.Body = p.World.Body(b.id)
		p.known[b.Body] = b
	}
}

// Follow moves the bodies' footprints to where the bodies are now.
func (p *Plough) Follow() {
	p.near = p.World.AppendBodiesIn(p.near[:0], p.Bounds, p.Filter)
	for _, handle := range p.near {
		if handle.Sensor() {
			continue
		}
		b := p.known[handle]
		if b == nil {
			b = p.admit(handle)
		}
		b.present = true
	}
	p.bodies = slices.DeleteFunc(p.bodies, func(b *body) bool {
		if b.present {
			return false
		}
		p.release(b.footprint)
		delete(p.known, b.Body)
		p.spare = append(p.spare, b)
		return true
	})
	for _, b := range p.bodies {
		b.present = false
		p.move(b, b.Pose())
	}
}

func (p *Plough) admit(handle phys2d.Body) *body {
	var b *body
	if last := len(p.spare) - 1; last >= 0 {
		b, p.spare = p.spare[last], p.spare[:last]
	} else {
		b = new(body)
	}
	*b = body{Body: handle, id: handle.ID(), pose: handle.Pose(), footprint: b.footprint[:0]}
	p.known[handle], p.bodies = b, append(p.bodies, b)
	p.stamp(b, b.pose)
	return b
}

// move takes a body to a pose half a cell at a time, so that it sweeps up what lies between.
func (p *Plough) move(b *body, to phys2d.Pose) {
	const mostHops, jump = 24, 48 // cells; a longer move is a jump, and sweeps nothing
	from := b.pose
	if from == to && b.slip == (geom.Vec2{}) {
		return
	}
	turn := math.Remainder(to.Angle-from.Angle, 2*math.Pi)
	box := b.Shape().Bounds(phys2d.Pose{})
	reach := geom.V(max(-box.Min.X, box.Max.X), max(-box.Min.Y, box.Max.Y)).Len()
	travel := (from.Position.Dist(to.Position) + float64(math.Abs(turn)*reach)) / p.CellSize
	if travel < jump {
		hops := min(math.Ceil(2*travel), mostHops)
		for hop := 1.0; hop < hops; hop++ {
			p.stamp(b, phys2d.Pose{Position: from.Position.Lerp(to.Position, hop/hops), Angle: from.Angle + float64(turn*(hop/hops))})
		}
	}
	p.stamp(b, to)
}

// Withdraw takes the bodies out of the grid, so that its own walls can be changed.
func (p *Plough) Withdraw() {
	for _, b := range p.bodies {
		p.release(b.footprint)
		b.footprint = b.footprint[:0]
	}
}

// Restore puts back the bodies that were withdrawn.
func (p *Plough) Restore() {
	for _, b := range p.bodies {
		if b.Valid() {
			p.stamp(b, b.pose)
		}
	}
}

// Borrowed reports whether a cell is a wall only because a body is there.
func (p *Plough) Borrowed(c grains.Cell) bool { return p.covers[c]&borrowed != 0 }

// center returns the middle of a cell, in the world.
func (p *Plough) center(c grains.Cell) geom.Vec2 {
	at := p.Grid.Center(c)
	return p.Bounds.Min.Add(geom.V(at.X, at.Y).Scale(p.CellSize))
}

// toGrid returns a point of the world in cells.
func (p *Plough) toGrid(point geom.Vec2) geom.Vec2 {
	return point.Sub(p.Bounds.Min).Scale(1 / p.CellSize)
}

// A side is a step from a cell to one of its four neighbours.
type side struct {
	step grains.Cell
	way  geom.Vec2
}

func (p *Plough) sides() [4]side {
	x, y := p.Grid.Stride(0), p.Grid.Stride(1)
	return [4]side{{x, geom.V(1, 0)}, {y, geom.V(0, 1)}, {-x, geom.V(-1, 0)}, {-y, geom.V(0, -1)}}
}
