// Package lattice fills a mesh with cells, to make jelly of it.
//
// The cells start as cubes in a grid. Those that the mesh mostly fills are kept,
// with enough others to reach its thin parts, and then the corners on the outside
// are drawn onto the mesh, so that no steps are left.
//
// Each cell has eight corners, numbered by three bits: 1 for the far side in x, 2
// in y and 4 in z.
package lattice

import (
	"errors"
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

const (
	// faces is about how many cells' faces cover a mesh, unless a spacing is given.
	faces = 170
	// maxSites and maxPoints are the most cells in the grid, and points in a lattice.
	maxSites, maxPoints = 250_000, 50_000
	// thinnest is the least thickness of a mesh, as a share of its length.
	thinnest = 1e-3
)

// ErrFlat is the error for a mesh with no inside.
var ErrFlat = errors.New("the mesh is flat or wide open, so it has no inside to fill")

var errTooFine = errors.New("the lattice would have over 50,000 particles: use a wider spacing")

// Lattice is a solid made of cells, in the units and the frame of its mesh.
type Lattice struct {
	Points []geom.Vec3 // those on the surface come first
	Shares []float64   // of the mass, by point; they add up to 1
	Cells  [][8]int32
	// Surface is closed, and anticlockwise from outside. It lies about Skin within the mesh.
	Surface [][3]int32
	Skin    float64

	Spacing float64 // the side of a cube as large as a cell of the grid
	Volume  float64 // of the mesh, with overlaps counted once
	Coat    Coat
}

// New fills a mesh with cells of about a size, or of a size to suit it if that is
// zero. The mesh may have small holes, pieces that overlap or lie apart, and
// triangles that face the wrong way.
func New(m geom.Mesh, spacing float64) (*Lattice, error) {
	m = oriented(m)
	g, err := newGrid(m, spacing)
	if err != nil {
		return nil, err
	}
	local := geom.Mesh{Triangles: m.Triangles}
	for _, p := range m.Points {
		local.Points = append(local.Points, g.toGrid(p))
	}
	if effort(local) > maxEffort {
		return nil, errors.New("the mesh has too many large triangles to fill: simplify it, or use a wider spacing")
	}
	inside := newSolid(local, g.cells)
	if inside.count == 0 {
		return nil, ErrFlat
	}
	if inside.volume() > maxPoints {
		return nil, errTooFine
	}
	samples := inside.samples(local)
	c := newCage(g.cells, chooseCells(inside, samples))
	if len(c.points) > maxPoints {
		return nil, errTooFine
	}
	cell := g.side.X * g.side.Y * g.side.Z
	l := &Lattice{Cells: c.cells, Spacing: exact.Pow(cell, 1.0/3)}
	l.Skin = min(l.Spacing/16, min(g.side.X, g.side.Y, g.side.Z)/8)
	c.fit(samples)
	c.inset(g, l.Skin)
	l.Surface, l.Shares = c.triangulate(), c.shares()
	for _, p := range c.points {
		l.Points = append(l.Points, g.fromGrid(p))
	}
	// A count of voxels is rough, and the mesh's own figure is exact or else far out.
	if l.Volume = float64(inside.volume() * cell); math.Abs(math.Abs(m.Volume())/l.Volume-1) < 0.03 {
		l.Volume = math.Abs(m.Volume())
	}
	l.Coat = newCoat(m, g, c, l.Points)
	return l, nil
}

// grid is a block of cells that fits a mesh's bounds exactly. In its own units each
// cell is a cube of side 1.
type grid struct {
	origin, side geom.Vec3
	cells        extent
}

func newGrid(m geom.Mesh, spacing float64) (grid, error) {
	bounds := m.Bounds()
	size := bounds.Size()
	longest := max(size.X, size.Y, size.Z)
	if !(min(size.X, size.Y, size.Z) > thinnest*longest) {
		return grid{}, ErrFlat
	}
	if spacing == 0 {
		area := 0.0
		for _, t := range m.Triangles {
			area += float64(normal(m.Points[t[0]], m.Points[t[1]], m.Points[t[2]]).Len() / 2)
		}
		spacing = min(max(math.Sqrt(area/faces), longest/40), longest/4)
	}
	count := func(length float64) float64 { return max(math.Round(length/spacing), 1) }
	n := geom.V3(count(size.X), count(size.Y), count(size.Z))
	if n.X*n.Y*n.Z > maxSites {
		return grid{}, fmt.Errorf("the mesh would be %.0f by %.0f by %.0f cells, and 250,000 is the most: use a wider spacing", n.X, n.Y, n.Z)
	}
	return grid{bounds.Min, geom.V3(size.X/n.X, size.Y/n.Y, size.Z/n.Z), extent{int(n.X), int(n.Y), int(n.Z)}}, nil
}

func (g grid) perSide(v geom.Vec3) geom.Vec3 {
	return geom.V3(v.X/g.side.X, v.Y/g.side.Y, v.Z/g.side.Z)
}

func (g grid) toGrid(p geom.Vec3) geom.Vec3 { return g.perSide(p.Sub(g.origin)) }

func (g grid) fromGrid(p geom.Vec3) geom.Vec3 {
	return g.origin.Add(geom.V3(float64(p.X*g.side.X), float64(p.Y*g.side.Y), float64(p.Z*g.side.Z)))
}

// normal returns that of a triangle, with twice its area for a length.
func normal(a, b, c geom.Vec3) geom.Vec3 { return b.Sub(a).Cross(c.Sub(a)) }
