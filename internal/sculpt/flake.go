package sculpt

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Lengths, in steps. Those of a flake are standard deviations.
const (
	sight       = 8.5 // how far a flake looks
	narrowest   = 0.62
	thickness   = 0.005 // so that even a glancing ray meets a flake in its plane
	sag         = 0.45  // the farthest that the surface may fall away under a flake
	probeRadius = 2.0   // of the circle on which a border is sought
)

const (
	tail   = 2.1  // the standard deviations from a flake's centre to what it must keep off
	spread = 0.65 // a flake's standard deviation, as a share of the distance between flakes
)

// A flake is an ellipse in the plane that touches the surface at a site.
type flake struct {
	site          int32
	onEdge        bool
	at            geom.Vec3
	normal, u, v  geom.Vec3
	coat          Coat
	center, along geom.Vec2 // on the axes u and v
	length, width float64
	hidden        float64 // the share of its sky
}

func newFlake(solid Solid, s *site, index int32) flake {
	other := geom.Vec3{Y: 1}
	if math.Abs(s.normal.Y) > 0.9 {
		other = geom.Vec3{X: 1}
	}
	u := other.Cross(s.normal).Unit()
	f := flake{site: index, at: s.at, normal: s.normal, u: u, v: s.normal.Cross(u), coat: s.coat}
	// On an edge, the surface falls away at once.
	const near = 0.1
	fall := -4 * solid.distance(f.at)
	for _, way := range [...]geom.Vec3{f.u, f.v} {
		fall += solid.distance(f.at.Add(way.Scale(near))) + solid.distance(f.at.Sub(way.Scale(near)))
	}
	f.onEdge = fall > 0.4*near
	return f
}

func (f *flake) inSpace(p geom.Vec2) geom.Vec3 { return f.u.Scale(p.X).Add(f.v.Scale(p.Y)) }

// own returns a point of the plane on the ellipse's axes.
func (f *flake) own(p geom.Vec2) geom.Vec2 {
	p = p.Sub(f.center)
	return geom.V(p.Dot(f.along), f.along.Cross(p))
}

// straight returns the least cosine between the flake's normal and that of a neighbor like it.
func (f *flake) straight() float64 {
	if f.coat.Finish == splat.Glossy || f.coat.Finish == splat.Metal {
		return shinyBend
	}
	return bend
}

// fit makes the flake the largest ellipse that keeps off the neighbors unlike it. Where even
// the narrowest cannot, it lies along the border, and keeps off only the stark ones.
func (f *flake) fit(b *brick, w *view, widest float64) {
	room := f.aim(w.unlike, widest*tail)
	least := narrowest / math.Sqrt(facing(f.normal))
	if f.onEdge {
		least *= 0.7
	}
	if room < least*tail || f.onEdge {
		if !f.onEdge && slices.ContainsFunc(w.unlike, func(n neighbor) bool { return n.stark && n.at.Dot(n.at) < probeRadius*probeRadius }) {
			f.trace(b.solid)
		}
		f.width = least
		f.length = f.stretch(w.unlike, clamp(room, 0.5, 0.9), true) / tail
	} else {
		for _, share := range [...]float64{1, 0.75} {
			width := max(share*room/tail, least)
			length := min(f.stretch(w.unlike, width*tail, false)/tail, widest)
			if length*width > f.length*f.width {
				f.length, f.width = length, width
			}
		}
	}
	f.length = f.trim(b.inSight, f.along, min(f.length, widest), least)
	f.width = f.trim(b.inSight, f.along.Perp(), f.width, least)
}

// aim turns the flake's side to the neighbors that are unlike it, and returns the distance to the nearest, up to some limit.
func (f *flake) aim(unlike []neighbor, limit float64) float64 {
	nearest := float64(limit * limit)
	var doubled geom.Vec2 // with angles doubled, opposite directions add up
	for i := range unlike {
		p := unlike[i].at
		square := p.Dot(p)
		if square < nearest {
			nearest = square
		}
		fall := square + 3
		doubled = doubled.Add(geom.V(float64(p.X*p.X)-float64(p.Y*p.Y), 2*p.X*p.Y).Scale(1 / (fall * fall * fall)))
	}
	if f.along = geom.V(doubled.X+doubled.Len(), doubled.Y).Unit().Perp(); f.along == (geom.Vec2{}) {
		f.along = geom.V(1, 0)
	}
	return math.Sqrt(nearest)
}

// stretch returns the half length of the longest ellipse of some half width that holds none of the neighbors.
func (f *flake) stretch(unlike []neighbor, halfWidth float64, onlyStark bool) float64 {
	square, narrowing := sight*sight, 1/(halfWidth*halfWidth)
	for i := range unlike {
		p := f.own(unlike[i].at)
		if left := 1 - float64(p.Y*p.Y*narrowing); left > 1e-9 && p.X*p.X < square*left && (unlike[i].stark || !onlyStark) {
			square = p.X * p.X / left
		}
	}
	return math.Sqrt(square)
}

// trim shortens one of the flake's axes until both ends have surface under them. Past
// a knife's edge there are no sites to stop it.
func (f *flake) trim(s Solid, way geom.Vec2, size, least float64) float64 {
	center, reach := f.at.Add(f.inSpace(f.center)), f.inSpace(way).Scale(tail)
	for ; size > least; size = float64(size * 0.8) {
		if s.distance(center.Add(reach.Scale(size))) < sag && s.distance(center.Sub(reach.Scale(size))) < sag {
			return size
		}
	}
	return least
}

// trace finds where a border crosses a small circle round the flake, and if it does so
// just twice, lays the flake beside the line between them. So borders do not show the lattice.
func (f *flake) trace(s Solid) {
	inset, nearer := 0.55, 0.0 // from the border, and how far it may move toward that
	within := func(way geom.Vec2) bool {
		p := f.at.Add(f.inSpace(way.Scale(probeRadius)))
		if d := s.distance(p); math.Abs(d) > sag {
			if d < 0 { // sites stop short of a wall
				nearer = 0.4
			} else { // and the ground has not fallen away until a little past an edge
				inset = 0.9
			}
			return false
		}
		coat := coatAt(s, p)
		return f.coat.contrast2(&coat) < border*border
	}
	var crossings [2]geom.Vec2 // going out, and coming in
	found, a := 0, compass[len(compass)-1]
	was := within(a)
	for _, b := range compass {
		if now := within(b); now != was {
			if found++; found > 2 {
				return
			}
			if was = now; now {
				crossings[1] = bisect(b, a, within)
			} else {
				crossings[0] = bisect(a, b, within)
			}
		}
		a = b
	}
	along := crossings[1].Sub(crossings[0]).Unit()
	if gap := probeRadius * crossings[0].Cross(along); found == 2 && gap > -0.2 {
		f.along, f.center = along, along.Perp().Scale(max(inset-float64(gap), -nearer))
	}
}

var compass = [...]geom.Vec2{
	{X: 1}, {X: math.Sqrt2 / 2, Y: math.Sqrt2 / 2}, {Y: 1}, {X: -math.Sqrt2 / 2, Y: math.Sqrt2 / 2},
	{X: -1}, {X: -math.Sqrt2 / 2, Y: -math.Sqrt2 / 2}, {Y: -1}, {X: math.Sqrt2 / 2, Y: -math.Sqrt2 / 2},
}

// bisect returns the direction, between one that is within something and one that is not, where that changes.
func bisect(in, out geom.Vec2, within func(geom.Vec2) bool) geom.Vec2 {
	for range 4 {
		if middle := in.Add(out).Unit(); within(middle) {
			in = middle
		} else {
			out = middle
		}
	}
	return in.Add(out).Unit()
}
