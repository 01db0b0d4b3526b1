package collide

import (
	"math"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Two polyhedra are parted best by a face of one, or by the direction across an
// edge of each: the separating axis theorem.

// parallel is the squared sine under which two edges have no direction across them.
const parallel = 1e-6

// separate parts two polyhedra that overlap, or all but. A pair of edges can beat
// the best faces only if each comes nearer the other's face than they overlap, which
// leaves few to try.
func (f *Finder) separate() parting {
	a, b := &f.a, &f.b
	ofA, ofB := bestFace(a, b, -far, vec.V{}), bestFace(b, a, -far, vec.V{})
	best := ofA
	if ofB.gap > ofA.gap {
		best = ofB.reversed()
	}
	rounding := float32(1e-5 * min(a.Outer, b.Outer))
	depth := max(-best.gap, 0) + rounding
	f.edges[0], f.edges[1] = a.AppendEdges(f.edges[0][:0], ofB.reach(depth)), b.AppendEdges(f.edges[1][:0], ofA.reach(depth))

	var onA, onB *shape.Edge
	for i := range f.edges[0] {
		for j := range f.edges[1] {
			if normal, gap, ok := across(&f.edges[0][i], &f.edges[1][j]); ok && gap > best.gap+rounding {
				best.normal, best.gap, onA, onB = normal, gap, &f.edges[0][i], &f.edges[1][j]
			}
		}
	}
	if onA != nil {
		_, best.point = shape.BetweenSegments(onA.From, onA.Along, onB.From, onB.Along)
		best.vague = false
	}
	return best
}

// reach returns the plane, facing a face, that lies a distance in front of it.
func (p *parting) reach(distance float32) shape.Plane {
	return shape.Plane{Normal: p.normal.Neg(), Offset: p.gap - p.normal.Dot(p.point) - distance}
}

// reversed returns the same parting, with a and b changed over.
func (p *parting) reversed() parting {
	return parting{normal: p.normal.Neg(), gap: p.gap, point: p.point.Plus(-p.gap, p.normal), vague: p.vague}
}

// across parts two edges, if there is a direction in which one is foremost and the
// other rearmost: that is, if their arcs on the Gauss map cross (Gregorius, 2013).
func across(a, b *shape.Edge) (normal vec.V, gap float32, ok bool) {
	normal = a.Along.Cross(b.Along)
	p, q, r, s := normal.Dot(a.Wings[0]), normal.Dot(a.Wings[1]), normal.Dot(b.Wings[0]), normal.Dot(b.Wings[1])
	// Each sign is hard to predict, but that all three suit is rare.
	if (math.Float32bits(float32(p*q)+0)|math.Float32bits(float32(r*s)+0)|math.Float32bits(0-float32((p+q)*(r+s))))>>31 != 0 {
		return normal, 0, false
	}
	if p+q > r+s {
		normal = normal.Neg()
	}
	length := normal.Len()
	if length*length <= parallel*squared(a.Along)*squared(b.Along) {
		return normal, 0, false
	}
	normal = normal.Scale(1 / length)
	return normal, normal.Dot(b.From.Sub(a.From)), true
}

// bestFace returns the face of a that has all of b farthest in front of it, if that
// is more than a least gap; or else no normal. It passes over faces that look
// roughly in a direction to avoid.
//
// No face can do better than it does for any one point of b, so most are turned
// down by b's middle, or by the point that was rearmost for the last face tried.
func bestFace(a, b *shape.Shape, least float32, avoid vec.V) parting {
	const roughly = 0.9
	var room [6]shape.Plane
	planes, best := a.Planes(&room), parting{gap: least, vague: true}
	if len(planes) == 0 {
		return best
	}
	own := func(p vec.V) vec.V { return a.Axes.Unrotate(p.Sub(a.Center)) }
	middle, inner := own(b.Center), b.Inner-b.Radius
	rear, avoid := own(b.Support(a.Center.Sub(b.Center))), a.Axes.Unrotate(avoid)
	try := func(plane shape.Plane) {
		if plane.Normal.Dot(avoid) > roughly {
			return
		}
		normal := a.Axes.Rotate(plane.Normal)
		point := b.Support(normal.Neg())
		if gap := plane.Height(own(point)); gap > best.gap {
			best.normal, best.gap, best.point, rear = normal, gap, point, own(point)
		}
	}
	var hopes [2 * shape.MaxCorners]float32
	likeliest, most := 0, float32(-far)
	for i, plane := range planes {
		if hopes[i] = plane.Height(rear); hopes[i] > most {
			likeliest, most = i, hopes[i]
		}
	}
	if most <= least {
		return best
	}
	try(planes[likeliest])
	for i, hope := range hopes[:len(planes)] {
		if hope > best.gap && i != likeliest && min(planes[i].Height(rear), planes[i].Height(middle)-inner) > best.gap {
			try(planes[i])
		}
	}
	return best
}

// bestFaces is bestFace for the faces of both.
func bestFaces(a, b *shape.Shape, least float32) parting {
	ofA := bestFace(a, b, least, vec.V{})
	if ofB := bestFace(b, a, ofA.gap, vec.V{}); ofB.gap > ofA.gap {
		return ofB.reversed()
	}
	return ofA
}

// partBlocks tries the fifteen axes of two boxes (Gottschalk and others, 1996).
func partBlocks(a, b *shape.Shape, within float32) parting {
	axesA, axesB := [3]vec.V{a.Axes.X, a.Axes.Y, a.Axes.Z}, [3]vec.V{b.Axes.X, b.Axes.Y, b.Axes.Z}
	halfA, halfB := numbers(a.Half), numbers(b.Half)
	apart := b.Center.Sub(a.Center)
	var cos, abs [3][3]float32 // between axis i of a and axis j of b
	var t [3]float32           // apart, along a's axes
	best := parting{gap: -far, vague: true}
	for i, axis := range axesA {
		row := b.Axes.Unrotate(axis)
		cos[i], abs[i], t[i] = numbers(row), numbers(row.Abs()), axis.Dot(apart)
		if gap := f32.Abs(t[i]) - halfA[i] - row.Abs().Dot(b.Half); gap > best.gap {
			best.normal, best.gap = axis, gap
		}
	}
	for j, axis := range axesB {
		column := vec.V{X: abs[0][j], Y: abs[1][j], Z: abs[2][j]}
		if gap := f32.Abs(axis.Dot(apart)) - halfB[j] - column.Dot(a.Half); gap > best.gap {
			best.normal, best.gap = axis, gap
		}
	}

	// An edge must win clearly, since its axis is less exact.
	edgeA, edgeB, least := -1, -1, best.gap+float32(1e-4*min(a.Inner, b.Inner))
	for i := 0; i < 3 && best.gap <= within; i++ {
		i1, i2 := (i+1)%3, (i+2)%3
		for j := range 3 {
			j1, j2 := (j+1)%3, (j+2)%3
			sin := f32.Sqrt(float32(cos[i1][j]*cos[i1][j]) + float32(cos[i2][j]*cos[i2][j]))
			gap := f32.Abs(float32(t[i2]*cos[i1][j])-float32(t[i1]*cos[i2][j])) -
				float32(halfA[i1]*abs[i2][j]) - float32(halfA[i2]*abs[i1][j]) -
				float32(halfB[j1]*abs[i][j2]) - float32(halfB[j2]*abs[i][j1])
			if gap > least*sin && sin > 0.01 {
				edgeA, edgeB, least = i, j, gap/sin
			}
		}
	}
	if edgeA >= 0 {
		best.normal, _ = axesA[edgeA].Cross(axesB[edgeB]).Split()
	}
	if best.normal.Dot(apart) < 0 {
		best.normal = best.normal.Neg()
	}
	if edgeA >= 0 {
		p, u := blockEdge(a, axesA[edgeA], halfA[edgeA], best.normal)
		q, v := blockEdge(b, axesB[edgeB], halfB[edgeB], best.normal.Neg())
		_, best.point = shape.BetweenSegments(p, u, q, v)
		best.gap, best.vague = least, false
	}
	return best
}

// blockEdge returns the edge of a box, along one of its axes, that is foremost in a direction.
func blockEdge(s *shape.Shape, axis vec.V, half float32, direction vec.V) (from, along vec.V) {
	return s.Support(direction.Sub(axis)), axis.Scale(half + half)
}

func numbers(v vec.V) [3]float32 { return [3]float32{v.X, v.Y, v.Z} }
