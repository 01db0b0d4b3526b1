package mesh

import (
	"errors"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

const (
	// maxCorners is the most that a face may have.
	maxCorners = 20_000
	// maxTests is the most times that a file may have a corner tested against an ear.
	maxTests = 1 << 27
)

var errIntricate = errors.New("the mesh is too intricate: export its faces as triangles")

// clipper cuts faces into triangles by clipping ears. It keeps every corner, even
// one in line with its neighbours, so that a closed mesh stays closed.
type clipper struct {
	ring  []corner
	dents []int // the corners that are not convex: only they can lie in an ear
	tests int
}

// corner is one of a face's, in the face's plane.
type corner struct {
	at         geom.Vec2
	last, next int
}

// face adds a polygon, which may be concave and need not be quite flat.
func (b *builder) face(points []geom.Vec3) error {
	if len(points) < 3 {
		return nil
	}
	if len(points) > maxCorners {
		return errors.New("a face has over 20,000 corners")
	}
	i := 1
	if len(points) > 3 {
		b.flatten(points)
		for left, tried := len(points), 0; left > 3; {
			c := b.ring[i]
			if b.tests > maxTests {
				return errIntricate
			}
			// A face that crosses itself runs out of ears, and is then cut anyhow.
			if tried++; tried <= left && !b.isEar(i) {
				i = c.next
				continue
			}
			if err := b.triangle(points[c.last], points[i], points[c.next]); err != nil {
				return err
			}
			b.ring[c.last].next, b.ring[c.next].last, b.ring[i].next = c.next, c.last, -1
			i, left, tried = c.next, left-1, 0
		}
		return b.triangle(points[b.ring[i].last], points[i], points[b.ring[i].next])
	}
	return b.triangle(points[0], points[1], points[2])
}

// flatten lays a face out anticlockwise, as seen along the axis nearest its normal.
func (c *clipper) flatten(points []geom.Vec3) {
	var normal geom.Vec3
	for i, p := range points[2:] {
		normal = normal.Add(points[i+1].Sub(points[0]).Cross(p.Sub(points[0])))
	}
	x, y, z := math.Abs(normal.X), math.Abs(normal.Y), math.Abs(normal.Z)
	n := len(points)
	c.ring, c.dents = c.ring[:0], c.dents[:0]
	for i, p := range points {
		at := geom.V(p.X, float64(p.Y*math.Copysign(1, normal.Z)))
		if x > max(y, z) {
			at = geom.V(p.Y, float64(p.Z*math.Copysign(1, normal.X)))
		} else if y > z {
			at = geom.V(p.Z, float64(p.X*math.Copysign(1, normal.Y)))
		}
		c.ring = append(c.ring, corner{at, (i + n - 1) % n, (i + 1) % n})
	}
	for i, k := range c.ring {
		if turn(c.ring[k.last].at, k.at, c.ring[k.next].at) <= 0 {
			c.dents = append(c.dents, i)
		}
	}
}

func turn(p, q, r geom.Vec2) float64 { return q.Sub(p).Cross(r.Sub(q)) }

// isEar reports whether a corner can be cut off without covering any other.
func (c *clipper) isEar(i int) bool {
	p, q, r := c.ring[c.ring[i].last].at, c.ring[i].at, c.ring[c.ring[i].next].at
	if c.tests++; turn(p, q, r) <= 0 {
		return p == q || q == r // a repeated corner costs nothing to drop
	}
	return !slices.ContainsFunc(c.dents, func(k int) bool {
		c.tests++
		d := c.ring[k].at
		return c.ring[k].next >= 0 && d != p && d != q && d != r && turn(p, q, d) >= 0 && turn(q, r, d) >= 0 && turn(r, p, d) >= 0
	})
}
