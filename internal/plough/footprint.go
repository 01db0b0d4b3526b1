package plough

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/phys2d"
)

// thinnest is half the least thickness of a footprint, in cells. One that is thinner can hop clean over a grain.
const thinnest = 1.0

// appendFootprint appends the cells whose middles are in a shape.
func (p *Plough) appendFootprint(dst []grains.Cell, shape phys2d.Shape, at phys2d.Pose) []grains.Cell {
	size := p.Grid.Size()
	within := func(from, to float64, cells int) (first, last int) {
		return int(min(max(math.Ceil(from-0.5), 0), float64(cells))), int(min(max(math.Floor(to-0.5), -1), float64(cells-1)))
	}
	for part := range shape.Parts() {
		if part.Def().Sensor {
			continue
		}
		p.points = part.AppendPoints(p.points[:0], at)
		for i, point := range p.points {
			p.points[i] = p.toGrid(point)
		}
		corners := geom.Polygon(p.points)
		radius := max(part.Radius()/p.CellSize, thinnest-halfWidth(corners))
		box := corners.Bounds().Grow(radius)
		y0, y1 := within(box.Min.Y, box.Max.Y, size[1])
		for y := y0; y <= y1; y++ {
			left, right := span(corners, radius, float64(y)+0.5)
			x0, x1 := within(left, right, size[0])
			for x := x0; x <= x1; x++ {
				dst = append(dst, p.Grid.At(x, y, 0))
			}
		}
	}
	return dst
}

// halfWidth is exact for a long strip, and otherwise too small.
func halfWidth(corners geom.Polygon) float64 {
	perimeter := 0.0
	for i, a := range corners {
		perimeter += a.Dist(corners[(i+1)%len(corners)])
	}
	if len(corners) < 3 || perimeter == 0 {
		return 0
	}
	return math.Abs(corners.Area()) / perimeter
}

// span returns where a level line enters and leaves a convex polygon that is grown by a radius. Its
// outline is made of circles round the corners, and of the edges moved out to either side.
func span(corners geom.Polygon, radius, y float64) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	for i, a := range corners {
		if rise := math.Abs(y - a.Y); rise <= radius {
			run := math.Sqrt((radius - rise) * (radius + rise))
			left, right = min(left, a.X-run), max(right, a.X+run)
		}
		b := corners[(i+1)%len(corners)]
		out := b.Sub(a).Unit().Perp().Scale(radius)
		for _, out := range [...]geom.Vec2{out, out.Scale(-1)} {
			if a, b := a.Add(out), b.Add(out); (a.Y <= y) != (b.Y <= y) {
				x := a.Lerp(b, (y-a.Y)/(b.Y-a.Y)).X
				left, right = min(left, x), max(right, x)
			}
		}
	}
	return left, right
}
