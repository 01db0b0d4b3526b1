package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

const (
	// flush is the cosine within which a face is taken to lie across a parting.
	flush = 0.999
	// slight is a slope, in radians, that rounding can account for.
	slight = 0.001
)

// patch is a manifold, and what is known of how long it will last.
type patch struct {
	Manifold
	// slack is how far the shapes can move before some other point matters.
	slack   float32
	start   float32 // the gap when the step begins
	rolling bool    // its points are a cylinder's through the step, and none can be spared
	when    float32 // the share of the path at which it was made
}

// touch makes the patch of the pair in hand from their parting. It has no points
// where only an edge that should not be felt is near.
func (f *Finder) touch(m *patch, p parting) {
	*m = patch{slack: far}
	a, b := &f.a, &f.b
	exposure := shape.Border
	if f.mesh != nil {
		if exposure = f.expose(&p); exposure == shape.Hidden {
			f.touchFace(m, p)
			return
		}
	}
	switch {
	case a.Form == shape.HalfPlane:
		b.Facing(&f.facets[1], p.normal.Neg())
		f.lay(m, false, p.normal, a.Center, f.facets[1].Points)
		m.allow(f.facets[1].Clear)
	case a.Core == shape.Point || b.Core == shape.Point:
		f.touchPoint(m, &p, exposure)
		m.Round = a.Core == b.Core
	case exposure == shape.Border && f.skims(&p):
	case !f.touchFaces(m, &p) && !p.vague:
		f.touchPoint(m, &p, exposure)
	}
}

// skims reports whether the pair would slide past each other along some other
// face, but for the bluntness of their edges.
func (f *Finder) skims(p *parting) bool {
	a, b := &f.a, &f.b
	least := a.Radius + b.Radius - min(Blunt, float32((a.Inner+b.Inner)/10))
	return p.gap > least && (bestFace(a, b, least, p.normal).gap > least || bestFace(b, a, least, p.normal.Neg()).gap > least)
}

// touchFaces lays one core on a face of the other, or an edge along an edge, and
// reports whether they do lie so.
func (f *Finder) touchFaces(m *patch, p *parting) bool {
	reference, other, cut := &f.facets[0], &f.facets[1], &f.b
	f.a.Facing(reference, p.normal)
	f.b.Facing(other, p.normal.Neg())
	// Between equals a stays the reference, so that the choice does not flicker.
	ofA, ofB := reference.Normal.Dot(p.normal), -other.Normal.Dot(p.normal)
	flip := ofB > ofA+1e-5
	if max(ofA, ofB) < flush {
		return f.touchEdges(m, p)
	}
	if flip {
		reference, other, cut = other, reference, &f.a
	}
	if cut.Core == shape.Cylinder {
		cut.Facing(other, reference.Normal.Neg())
	}
	points := f.clip(reference, other.Points)
	f.lay(m, flip, reference.Normal, reference.Points[0], points)
	if !p.vague && (m.Count == 0 || m.Gap > f.surfaceGap(p)+float32(Blunt/2)) {
		// The nearest point is just off the face, or on a rim between two corners.
		if m.Count == 0 {
			return false
		}
		point := p.point
		if flip {
			point = point.Plus(-p.gap, p.normal)
		}
		f.lay(m, flip, reference.Normal, reference.Points[0], append(points, point))
	}
	m.allow(other.Clear)
	return true
}

// touchEdges gives two points to edges that lie along each other.
func (f *Finder) touchEdges(m *patch, p *parting) bool {
	a0, a1 := foremostEdge(f.facets[0].Points, p.normal)
	b0, b1 := foremostEdge(f.facets[1].Points, p.normal.Neg())
	along, length := a1.Sub(a0).Split()
	ends, ok := clipSegment([2]vec.V{b0, b1}, a0, along.Neg())
	if ok {
		ends, ok = clipSegment(ends, a1, along)
	}
	if !ok || length == 0 || f32.Abs(along.Dot(p.normal)) > 0.05 {
		return false
	}
	normal, _ := p.normal.Plus(-p.normal.Dot(along), along).Split()
	side, stray := normal.Cross(along), f.graze()+Blunt
	if max(f32.Abs(side.Dot(ends[0].Sub(a0))), f32.Abs(side.Dot(ends[1].Sub(a0)))) > stray || squared(ends[1].Sub(ends[0])) < stray*stray {
		return false
	}
	if f.lay(m, false, normal, a0, ends[:]); m.Gap > f.surfaceGap(p)+float32(Blunt/2) {
		m.Count = 0
		return false
	}
	f.curve(m, f.mesh == nil)
	return true
}

// foremostEdge returns the side of a facet that is farthest in a direction.
func foremostEdge(points []vec.V, direction vec.V) (from, to vec.V) {
	n, top := len(points), 0
	for i, p := range points {
		if p.Sub(points[top]).Dot(direction) > 0 {
			top = i
		}
	}
	before, _ := points[(top+n-1)%n].Sub(points[top]).Split()
	if after, _ := points[(top+1)%n].Sub(points[top]).Split(); before.Dot(direction) > after.Dot(direction) {
		return points[(top+n-1)%n], points[top]
	}
	return points[min(top, (top+1)%n)], points[max(top, (top+1)%n)]
}

// touchPoint makes a patch of the nearest points alone. A ball has no use for a
// plane, so the other shape is given it.
func (f *Finder) touchPoint(m *patch, p *parting, exposure shape.Exposure) {
	onA := p.point.Plus(-p.gap, p.normal)
	if f.a.Core == shape.Point && f.b.Core != shape.Point {
		f.lay(m, true, p.normal.Neg(), p.point, f.a.Points[:1])
	} else {
		f.lay(m, false, p.normal, onA, []vec.V{p.point})
	}
	if !p.flat {
		f.curve(m, exposure == shape.Border)
	}
}

// curve suits a patch to a place where the normal turns as the shapes move. An
// edge that something round could roll on to from a flush neighbour is blunted.
func (f *Finder) curve(m *patch, border bool) {
	m.slack = max(float32(f.graze()/2), 2*Blunt)
	sharp := func(s *shape.Shape) bool { return s.Girth() == 0 && s.Core > shape.Line }
	if border && sharp(&f.a) != sharp(&f.b) {
		by := min(Blunt, float32((f.a.Girth()+f.b.Girth())/20))
		m.Radius, m.Gap = m.Radius-by, m.Gap+by
	}
}

// graze returns how far the pair's curves keep close to a tangent.
func (f *Finder) graze() float32 { return f32.Sqrt((f.a.Girth() + f.b.Girth()) * Blunt) }

// allow notes that points which are not in the patch lie so far behind its deepest.
func (m *patch) allow(behind float32) { m.slack = min(m.slack, max(m.Gap, 0)+behind+Blunt) }

// lay sets a patch to a plane on one core and some points on the other, all of
// them given in a's frame.
func (f *Finder) lay(m *patch, flip bool, normal, onPlane vec.V, points []vec.V) {
	if m.Count = 0; len(points) == 0 {
		return
	}
	reference, other := &f.a, &f.b
	if flip {
		reference, other = other, reference
	}
	f.spots, m.Gap = f.spots[:0], far
	for _, p := range points {
		gap := normal.Dot(p.Sub(onPlane))
		f.spots, m.Gap = append(f.spots, spot{p, gap}), min(m.Gap, gap)
	}
	m.Flip, m.Radius, m.OtherRadius = flip, reference.Radius, other.Radius
	m.Gap -= m.Radius + m.OtherRadius
	if len(points) > len(m.Others) {
		f.spots = reduce(f.spots, normal, false)
	}
	m.Normal, m.Point, m.Count = normal, f.spots[0].point.Plus(-f.spots[0].gap, normal), len(f.spots)

	// A cylinder on its side is met by its axis, which stays put as it rolls.
	if onSide(reference, normal) && m.Count <= 2 {
		m.Point, m.Radius = m.Point.Plus(-reference.Half.X, normal), m.Radius+reference.Half.X
	}
	var inward float32
	if onSide(other, normal) {
		inward = other.Half.X
		m.OtherRadius += inward
	}
	for i, s := range f.spots {
		if m.Others[i] = s.point.Plus(inward, normal); !flip {
			m.Others[i] = f.at.ToLocal(m.Others[i])
		}
	}
	if flip {
		m.Normal, m.Point = f.at.Q.Unrotate(m.Normal), f.at.ToLocal(m.Point)
	} else if f.b.Core == shape.Point {
		m.Others[0] = f.own.Center
	}
}

func onSide(s *shape.Shape, normal vec.V) bool {
	return s.Core == shape.Cylinder && f32.Abs(s.Axes.Y.Dot(normal)) < 0.002
}

func sign(x float32) float32 {
	if x < 0 {
		return -1
	}
	return 1
}
