package display

import (
	"slices"

	"github.com/jostle/jostle/geom"
)

// Sand is a grid of grains and walls, in the plane or in space. There are too many
// to list for each frame, so a simulation keeps its Sand, refills it when its grains
// have changed, and puts it in each frame with [List.ShowSand] or [List3.ShowSand].
// One that has not been touched since the last frame costs nothing to send.
type Sand struct {
	Grid
	Grains    []Grain // those to draw, in order of ID
	Walls     []Run
	WallColor Color

	// Revision grows with each change of the grains, and WallRevision of the walls.
	Revision, WallRevision int

	scale float64 // steps to a unit of length
	last  [3]float64
	runs  []Run // spare memory
}

// Grid is where a sand's cells are.
type Grid struct {
	Origin   geom.Vec3 // its least corner
	CellSize float64
	Cells    [3]int // along each axis; in the plane, the last is 1
	Steps    int    // how many places a grain has on its way across a cell
}

// A Grain is a square or a cube the size of a cell.
type Grain struct {
	ID    int32
	At    [3]uint16 // its least corner, in [Grid.Steps] from the origin
	Wet   bool
	Color Color // its alpha is ignored
}

// A Run is a row of cells of wall, along x.
type Run struct {
	From   [3]uint16 // its first cell
	Length uint16
}

// MaxCells is the most that a sand shows along one axis.
const MaxCells = 1<<16 - 1

// NewSand returns an empty sand. In the plane, origin.Z is 0 and depth is 1.
func NewSand(origin geom.Vec3, cellSize float64, width, height, depth int) *Sand {
	s := &Sand{Grid: Grid{origin, cellSize, [3]int{width, height, depth}, 32}}
	for axis, n := range s.Cells {
		s.Cells[axis] = min(max(n, 1), MaxCells)
	}
	for s.Steps*slices.Max(s.Cells[:]) > MaxCells {
		s.Steps /= 2
	}
	for axis, n := range s.Cells {
		s.last[axis] = float64((n - 1) * s.Steps)
	}
	s.scale = float64(s.Steps) / cellSize
	return s
}

// Bounds returns the box that the cells fill.
func (g Grid) Bounds() geom.Box {
	size := geom.V3(float64(g.Cells[0]), float64(g.Cells[1]), float64(g.Cells[2])).Scale(g.CellSize)
	return geom.Box{Min: g.Origin, Max: g.Origin.Add(size)}
}

// Clear takes away the grains, ready for [Sand.Add], and keeps the walls.
func (s *Sand) Clear() {
	s.Grains = s.Grains[:0]
	s.Revision++
}

// Add adds a grain, whose centre is kept within the grid. An ID names the same grain
// from frame to frame. They count up from 0, and one that comes out of order is left out.
func (s *Sand) Add(id int, center geom.Vec3, color Color, wet bool) {
	if n := len(s.Grains); id < 0 || id != int(int32(id)) || n > 0 && int32(id) <= s.Grains[n-1].ID {
		return
	}
	p := center.Sub(s.Origin)
	s.Grains = append(s.Grains, Grain{int32(id), [3]uint16{s.place(p.X, 0), s.place(p.Y, 1), s.place(p.Z, 2)}, wet, color})
	s.Revision++
}

// place returns the step nearest to the corner of a grain whose centre is so far along an axis.
func (s *Sand) place(along float64, axis int) uint16 {
	switch step := along*s.scale - float64(s.Steps-1)/2; {
	case step >= s.last[axis]:
		return uint16(s.last[axis])
	case step > 0:
		return uint16(step)
	}
	return 0
}

// SetWalls makes walls of the cells whose centres isWall accepts. It asks about
// every cell, so call it only when they may have changed.
func (s *Sand) SetWalls(color Color, isWall func(center geom.Vec3) bool) {
	runs := s.runs[:0]
	for z := range s.Cells[2] {
		for y := range s.Cells[1] {
			within := false
			for x := range s.Cells[0] {
				wall := isWall(s.Origin.Add(geom.V3(float64(x)+0.5, float64(y)+0.5, float64(z)+0.5).Scale(s.CellSize)))
				if wall && within {
					runs[len(runs)-1].Length++
				} else if wall {
					runs = append(runs, Run{[3]uint16{uint16(x), uint16(y), uint16(z)}, 1})
				}
				within = wall
			}
		}
	}
	if color != s.WallColor || !slices.Equal(runs, s.Walls) {
		s.WallRevision++
	}
	s.WallColor, s.Walls, s.runs = color, runs, s.Walls
}

// drawable reports whether s is a sand that is somewhere, and has a size.
func (s *Sand) drawable() bool {
	return s != nil && s.CellSize > 0 && finite(s.scale) && finite3(s.Origin, s.Bounds().Max)
}

// Sand2 is the one sand that a frame in the plane may show.
type Sand2 struct {
	*Sand     // nil means none
	Over  int // how many of the frame's shapes are painted before it
}

// ShowSand puts a sand in the frame, in place of any other: over the shapes added so far, and under the rest.
func (l *List) ShowSand(s *Sand) {
	if s.drawable() {
		l.Sand = Sand2{s, len(l.Shapes)}
	}
}

// Sand3 is the one sand that a frame in space may show. A point p of it is drawn at At + Rotation(p).
type Sand3 struct {
	*Sand    // nil means none
	At       geom.Vec3
	Rotation geom.Rotation
}

// ShowSand puts a sand in the frame, in place of any other. It is rotated about the
// point that it calls (0, 0, 0), which is put at a point, as a [Model] is.
func (l *List3) ShowSand(s *Sand, at geom.Vec3, rotation geom.Rotation) {
	q := rotation.Unit()
	if !s.drawable() || !finite3(at) || !finite(q.X+q.Y+q.Z+q.W) {
		return
	}
	l.Sand = Sand3{s, at, q}
	// A ball round it keeps the shadow map still while it turns.
	box := s.Bounds()
	middle := at.Add(q.Rotate(box.Center()))
	l.extend(geom.Box{Min: middle, Max: middle}.Grow(box.Size().Len() / 2))
}
