package collide

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Sweeps and casts are conservative advancement (Mirtich, 1996). Two convex
// shapes cannot meet before they have closed the gap along any one normal, so
// it is safe to move on by that much, and look again.
const maxAdvances = 32

// sweep places b where the pair first overlap by half of the trip's depth, or else
// at the end. It returns their parting there, the share of the way, and whether
// they come within the margin at all.
func (f *Finder) sweep(t *trip) (p parting, when float32, near bool) {
	swing := float32(1.6 * t.swing) // an arc is longer than its chord
	reach := t.margin + t.move.Len() + swing
	f.place(t.From)
	for i := range maxAdvances {
		p = f.partQuickly(reach)
		gap, closing := f.surfaceGap(&p), swing-t.move.Dot(p.normal)
		switch {
		case i == 0 && f.rolls(t, &p):
			when = 1
		case gap+gap < -t.depth || i == maxAdvances-1:
			return p, when, true
		case max(float32(closing*(1-when)), 0) < gap-t.margin:
			return p, when, false
		case float32(closing*(1-when)) <= gap+t.depth:
			when = 1
		case swing > t.depth:
			when = f.advance(t, p.normal, when+(gap+t.depth)/closing)
		default:
			when += (gap + t.depth) / closing
		}
		if when >= 1 {
			break
		}
		f.place(t.From.Lerp(t.To, when))
	}
	f.place(f.ending(t))
	return f.partQuickly(reach), 1, true
}

// advance goes on from a share of the trip that is known to be safe, for as long as
// a normal still parts the pair. The bound on what turning can do is loose, and
// would have a thin thing creep, so this measures what it does (Catto, 2013).
func (f *Finder) advance(t *trip, normal vec.V, safe float32) float32 {
	// The normal may as well turn with b, if that parts them better.
	own := f.at.Q.Unrotate(normal)
	rear := f.own.Support(own.Neg())
	gapAt := func(share float32) float32 {
		at := t.From.Lerp(t.To, share)
		turned := at.Q.Rotate(own)
		return max(f.gapAlong(normal, at), turned.Dot(at.ToWorld(rear).Sub(f.a.Support(turned)))-f.a.Radius-f.b.Radius)
	}
	// Between looks, an arc strays from its chord by less than the depth.
	step := max(f32.Sqrt(t.depth*f.own.Reach)*2/t.swing, 1.0/16)
	next := min(safe+step, 1)
	for gapAt(next) > -t.depth {
		if safe, next = next, min(next+step, 1); safe == 1 {
			return 1
		}
	}
	for range 12 {
		middle := float32((safe + next) / 2)
		switch gap := gapAt(middle); {
		case gap < -t.depth:
			next = middle
		case gap+gap < -t.depth:
			return middle
		default:
			safe = middle
		}
	}
	return safe
}

// gapAlong returns the distance between the surfaces along a normal, were b at a pose.
func (f *Finder) gapAlong(normal vec.V, at vec.Pose) float32 {
	rear := at.ToWorld(f.own.Support(at.Q.Unrotate(normal.Neg())))
	return normal.Dot(rear.Sub(f.a.Support(normal))) - f.a.Radius - f.b.Radius
}
