package polygon

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jostle/jostle/geom"
)

// The number of cells in a [Fracture]: the usual, and the most.
const (
	UsualCells = 12
	MaxCells   = 1000
)

// Fracture is a pattern of cracks.
type Fracture struct {
	Cells  int
	Seed   uint64
	Impact geom.Vec2
	// Crowding runs from 0, for cells of one size, to 1, for cells whose size is
	// nearly in proportion to their distance from the impact.
	Crowding float64
}

// Shatter cuts a tidy outline along the borders of Voronoi cells whose sites are
// inside it. A cell that spans a gap gives several shards.
func (j *Job) Shatter(o geom.Outline, f Fracture) (shards []geom.Piece) {
	sites, rings := f.sites(j.Triangulate(o), o.Bounds()), o.Rings()
	room := o.Bounds().Grow(float64(o.Bounds().Size().Len() / 64))
	for _, site := range sites {
		cell := cellOf(site, sites, room)
		window := cell.Bounds()
		window = window.Grow(float64(window.Size().Len() / 64))
		near := make([]geom.Polygon, len(rings))
		for i, ring := range rings {
			if !j.spend(4 * int64(len(ring))) {
				return nil
			}
			near[i] = Crop(ring, window)
		}
		both := j.overlay(near, []geom.Polygon{cell}, func(w winding) bool { return w[0] > 0 && w[1] > 0 })
		shards = append(shards, both.outline()...)
	}
	return shards
}

// sites scatters points over some triangles. Each is the best of a few tries: the
// farthest from the others, for the size that cells should have there (Mitchell).
func (f Fracture) sites(triangles []geom.Polygon, bounds geom.Rect) (sites []geom.Vec2) {
	const tries, finest = 6, 0.03
	if len(triangles) == 0 {
		return nil
	}
	d := newDarts(triangles, f.Seed)
	impact, reach := f.Impact, bounds.Size().Len()
	size := func(p geom.Vec2) float64 {
		return 1 - f.Crowding + float64(f.Crowding*(finest+p.Dist(impact)/reach))
	}
	for range f.Cells {
		var best geom.Vec2
		most := 0.0
		for range tries {
			p := d.throwNear(impact, f.Crowding)
			if room := nearest(p, sites) / size(p); room > most {
				best, most = p, room
			}
		}
		if most > 0 {
			sites = append(sites, best)
		}
	}
	return sites
}

func nearest(p geom.Vec2, others []geom.Vec2) float64 {
	least := math.Inf(1)
	for _, q := range others {
		least = min(least, q.Sub(p).Dot(q.Sub(p)))
	}
	return math.Sqrt(least)
}

// darts picks points in a set of triangles.
type darts struct {
	triangles []geom.Polygon
	areas     []float64 // of each and all before it
	random    *rand.Rand
}

func newDarts(triangles []geom.Polygon, seed uint64) darts {
	d := darts{triangles: triangles, random: rand.New(rand.NewPCG(seed, 0))}
	total := 0.0
	for _, t := range triangles {
		total += t.Area()
		d.areas = append(d.areas, total)
	}
	return d
}

// throw returns a point, with the same chance for every place.
func (d darts) throw() geom.Vec2 {
	i, _ := slices.BinarySearch(d.areas, d.random.Float64()*d.areas[len(d.areas)-1])
	t := d.triangles[i]
	return t[0].Lerp(t[1].Lerp(t[2], d.random.Float64()), math.Sqrt(d.random.Float64()))
}

// throwNear returns the nearest to a target of several throws: only one if the
// pull is 0, and up to 256 if it is 1.
func (d darts) throwNear(target geom.Vec2, pull float64) geom.Vec2 {
	p := d.throw()
	for range 1<<int(9*pull*d.random.Float64()) - 1 {
		if q := d.throw(); q.Dist(target) < p.Dist(target) {
			p = q
		}
	}
	return p
}

// cellOf returns the part of a room that is nearer to one site than to any other.
func cellOf(site geom.Vec2, sites []geom.Vec2, room geom.Rect) geom.Polygon {
	cell := geom.Polygon{room.Min, geom.V(room.Max.X, room.Min.Y), room.Max, geom.V(room.Min.X, room.Max.Y)}
	var kept geom.Polygon
	for _, other := range sites {
		middle, toward := site.Lerp(other, 0.5), other.Sub(site)
		for i, p := range cell {
			q := cell[(i+1)%len(cell)]
			here, next := p.Sub(middle).Dot(toward), q.Sub(middle).Dot(toward)
			if here <= 0 {
				kept = append(kept, p)
			}
			if (here <= 0) != (next <= 0) {
				kept = append(kept, p.Lerp(q, here/(here-next)))
			}
		}
		cell, kept = kept, cell[:0]
	}
	return cell
}
