package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Lengths, in steps. Those of a flake are standard deviations.
const (
	sight       = 10.0 // how far a flake looks
	narrowest   = 0.62
	thickness   = 0.1
	sag         = 0.45 // the farthest that the surface may fall away under a flake
	probeRadius = 2.0  // of the circle on which a border is sought
)

const (
	tail   = 2.1  // the standard deviations from a flake's centre to what it must keep off
	spread = 0.65 // a flake's standard deviation, as a share of the distance between flakes

	// A neighbor is across a border if its contrast is more than this, and a slighter one limits a flake's size.
	border, tint = 0.13, 0.045
	// Likewise for how far its normal is turned: 40 degrees, and 17 or, if highlights would show it, 11.
	crease, bend, shinyBend = 0.234, 0.044, 0.018
)

// A flake is an ellipse in the plane that touches the surface at a site.
type flake struct {
	site          int
	at            geom.Vec3
	normal, u, v  geom.Vec3
	coat          Coat
	center, along geom.Vec2 // on the axes u and v
	length, width float64
	hidden        float64 // the share of its sky
}

func newFlake(s *site) flake {
	other := geom.Vec3{Y: 1}
	if math.Abs(s.normal.Y) > 0.9 {
		other = geom.Vec3{X: 1}
	}
	u := other.Cross(s.normal).Unit()
	return flake{at: s.at, normal: s.normal, u: u, v: s.normal.Cross(u), coat: s.coat}
}

func (f *flake) inSpace(p geom.Vec2) geom.Vec3 { return f.u.Scale(p.X).Add(f.v.Scale(p.Y)) }

// own returns a point of the plane on the ellipse's axes.
func (f *flake) own(p geom.Vec2) geom.Vec2 {
	p = p.Sub(f.center)
	return geom.V(p.Dot(f.along), f.along.Cross(p))
}

// alpha is a little less than the flake's Gaussian, at a point of its plane.
func (f *flake) alpha(p geom.Vec2) float32 {
	p = f.own(p)
	p = geom.V(p.X/f.length, p.Y/f.width)
	a := 1 - float64(p.Dot(p)/32)
	if a < 0.75 {
		return 0
	}
	a *= a
	a *= a
	a *= a
	return float32(a * a)
}

// stark reports whether a neighbor is across a border or a crease.
func (n *neighbor) stark() bool {
	return n.contrast > border || n.turn > crease || math.Abs(n.height) > sag
}

// unlike reports whether the flake would look at all wrong over a neighbor.
func (f *flake) unlike(n *neighbor) bool {
	shiny := f.coat.Finish == splat.Glossy || f.coat.Finish == splat.Metal
	return n.contrast > tint || n.turn > bend || shiny && n.turn > shinyBend || math.Abs(n.height) > sag
}

// fit makes the flake the largest ellipse that keeps off the neighbors unlike it. Where even
// the narrowest cannot, it lies along the border, and keeps off only the stark ones.
func (f *flake) fit(s Solid, seen []neighbor, widest float64) {
	room := f.aim(seen, widest)
	least := narrowest / math.Sqrt(facing(f.normal))
	if room < least*tail {
		f.trace(s)
		f.width = least
		f.length = max(f.stretch(seen, clamp(room, 0.5, 0.9), (*neighbor).stark)/tail, least)
	} else {
		for _, share := range [...]float64{1, 0.85, 0.65} {
			width := max(share*room/tail, least)
			length := min(f.stretch(seen, width*tail, f.unlike)/tail, widest)
			if length*width > f.length*f.width {
				f.length, f.width = length, width
			}
		}
	}
	f.length = max(min(f.length, widest), f.width)
}

// aim turns the flake's side to the neighbors that are unlike it, and returns the distance to the nearest.
func (f *flake) aim(seen []neighbor, widest float64) float64 {
	nearest := float64(widest * tail * widest * tail)
	var doubled geom.Vec2 // with angles doubled, opposite directions add up
	for i := range seen {
		if n := &seen[i]; f.unlike(n) {
			square := n.at.Dot(n.at)
			if square < nearest {
				nearest = square
			}
			fall := square + 3
			doubled = doubled.Add(geom.V(float64(n.at.X*n.at.X)-float64(n.at.Y*n.at.Y), 2*n.at.X*n.at.Y).Scale(1 / (fall * fall * fall)))
		}
	}
	if f.along = geom.V(doubled.X+doubled.Len(), doubled.Y).Unit().Perp(); f.along == (geom.Vec2{}) {
		f.along = geom.V(1, 0)
	}
	return math.Sqrt(nearest)
}

// stretch returns the half length of the longest ellipse, of some half width, that holds no neighbor to be avoided.
func (f *flake) stretch(seen []neighbor, halfWidth float64, avoid func(*neighbor) bool) float64 {
	square := sight * sight
	for i := range seen {
		p := f.own(seen[i].at)
		if left := 1 - p.Y*p.Y/(halfWidth*halfWidth); left > 1e-9 && p.X*p.X < square*left && avoid(&seen[i]) {
			square = p.X * p.X / left
		}
	}
	return math.Sqrt(square)
}

// trace finds where a border crosses a small circle round the flake, and if it does so
// just twice, lays the flake beside the line between them. So borders do not show the lattice.
func (f *flake) trace(s Solid) {
	const inset = 0.55
	within := func(way geom.Vec2) bool {
		p := f.at.Add(f.inSpace(way.Scale(probeRadius)))
		if math.Abs(s.distance(p)) > sag {
			return false
		}
		coat := coatAt(s, p)
		return f.coat.contrast(&coat) < border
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
		f.along, f.center = along, along.Perp().Scale(max(inset-float64(gap), 0))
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
