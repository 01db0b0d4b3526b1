package skin

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

const (
	// Tolerance is how far two things can move against each other before their
	// touches must be found again.
	Tolerance = 0.02
	// margin covers what forces add to the motion that was seen.
	margin = 0.01
	// stride is the longest move that the nearest edge is a good guide to. Longer
	// ones are traced, so that a near miss passes.
	stride = 0.04
)

// Touch is a place where body B meets a skin or soon may, a share of the way from
// particle A0 to A1. Where it meets A0 alone, A1 is the ground.
type Touch struct {
	// Key names the point that touches. A search gives keys in rising order.
	Key       int32
	A0, A1, B int32
	Along     float32
	Normal    vec.V // from the skin to B
	Offset    vec.V // of the place on B, from its centre
	Gap       float32
	Thickness float32 // of the skin, or of both
}

// Approach is how one thing is coming at a skin.
type Approach struct {
	Speed float32 // no two of their points close faster
	Time  float32 // for which touches must last, however fast that is
	Until float32 // past which they will not be used, however slow
	// Way, unless zero, says that they are tangled, and is the way for the other
	// thing to go. Then nothing holds it back from going that way.
	Way vec.V
}

func (a *Approach) travel() float32 { return float32(a.Speed * a.Time) }

// near is how far beyond touching to look round a point, and far how far along its path.
func (a *Approach) near() float32 { return margin + f32.Clamp(a.travel(), Tolerance, stride) }
func (a *Approach) far() float32  { return margin + max(a.travel(), Tolerance) }

// aim returns the line that keeps a point a distance from a corner, given where
// it is from there and its velocity. The line at the nearest place would stop a
// point that is only going by, as over a seam; so that one gets the line where it
// will come closest.
func (a *Approach) aim(from, velocity vec.V, distance, leeway float32) (normal vec.V, apart float32) {
	time := f32.Clamp(Tolerance*f32.Inverse(a.Speed), a.Time, max(a.Until, a.Time))
	when := f32.Clamp(-from.Dot(velocity)*f32.Inverse(velocity.Dot(velocity)), 0, time+time)
	normal, closest := from.Plus(when, velocity).Split()
	if closest < distance-leeway {
		return from.Split()
	}
	return normal, from.Dot(normal)
}

// Finder finds touches. It is scratch space, so each goroutine needs its own.
type Finder struct {
	// Touches has each search's results appended.
	Touches []Touch

	outer, inner, crossed []int32 // leaves
	feet                  []foot
}

// probe is a round point that may meet a skin.
type probe struct {
	at, velocity vec.V
	distance     float32 // from the outline, when it touches
	overhang     float32 // how far past its ends an edge counts, when a path is traced
}

// meet returns the places on the inner leaves of a skin that must hold a probe off.
func (f *Finder) meet(k *Skin, p probe, a *Approach) []foot {
	tangled := a.Way != vec.V{}
	if tangled {
		if out, inside := f.exit(k, p.at, a.Way); inside {
			f.feet = append(f.feet[:0], out)
			return f.feet
		}
	}
	f.feet = facing(k.appendFeet(f.feet[:0], f.inner, p.at, p.distance+a.near()))
	for n := range f.feet {
		if at := &f.feet[n]; at.along == 0 && at.distance > 0 {
			e := &k.edges[at.edge]
			at.normal, at.distance = a.aim(p.at.Sub(e.at), p.velocity.Sub(e.velocity), p.distance, k.leeway())
		}
	}
	if a.travel() > stride {
		first, ok := k.strike(f.inner, p, a.Time)
		if ok && !slices.ContainsFunc(f.feet, func(o foot) bool { return o.edge == first.edge }) {
			f.feet = append(f.feet, first)
		}
	}
	if tangled {
		f.feet = slices.DeleteFunc(f.feet, func(o foot) bool { return o.normal.Dot(a.Way) <= 0 })
	}
	return f.feet
}

// touch returns the touch of a body whose surface is a gap from the skin at a foot.
func (k *Skin) touch(key int32, at foot, b int32, gap, thickness float32) Touch {
	return Touch{
		Key: key, A0: k.Particles[at.edge], A1: k.Particles[k.edges[at.edge].next], B: b,
		Along: at.along, Normal: at.normal, Gap: gap, Thickness: thickness,
	}
}

// Skins finds the touches of two skins.
func (f *Finder) Skins(k, other *Skin, a Approach) {
	f.particles(k, other, 0, &a)
	a.Way = a.Way.Neg()
	f.particles(other, k, int32(len(other.edges)), &a)
}

// particles finds where another skin's particles meet a skin.
func (f *Finder) particles(k, other *Skin, firstKey int32, a *Approach) {
	thickness := k.Radius + other.Radius
	reach := thickness + a.far()
	f.outer = other.appendLeaves(f.outer[:0], k.Box().Grow(reach))
	for _, n := range f.outer {
		if f.inner = k.appendLeaves(f.inner[:0], other.leafBoxes()[n].Grow(reach)); len(f.inner) == 0 && a.Way == (vec.V{}) {
			continue
		}
		for i := other.leaves[n].from; i < other.leaves[n].to; i++ {
			for _, at := range f.meet(k, probe{other.edges[i].at, other.edges[i].velocity, thickness, thickness / 2}, a) {
				f.Touches = append(f.Touches, k.touch(firstKey+i, at, other.Particles[i], at.distance-thickness, thickness))
			}
			if a.Way == (vec.V{}) {
				continue
			}
			// Thin strokes can cross with no particle of either inside the other.
			if at, crossed := k.crossing(f.inner, other, i); crossed {
				at.normal = a.Way
				f.Touches = append(f.Touches, k.touch(firstKey+i, at, other.Particles[i], -stride, thickness))
			}
		}
	}
}

// Merged reports whether two outlines share any point.
func (f *Finder) Merged(k, other *Skin) bool {
	f.outer = other.appendLeaves(f.outer[:0], k.Box())
	for _, n := range f.outer {
		f.inner = k.appendLeaves(f.inner[:0], other.leafBoxes()[n])
		for i := other.leaves[n].from; i < other.leaves[n].to; i++ {
			if _, crossed := k.crossing(f.inner, other, i); crossed {
				return true
			}
		}
	}
	return f.holdsRing(k, other) || f.holdsRing(other, k)
}

// holdsRing reports whether a skin has a ring of another inside it, given that none cross.
func (f *Finder) holdsRing(k, other *Skin) bool {
	return slices.ContainsFunc(other.Rings, func(r body.Ring) bool { return f.Contains(k, other.edges[r.From].at) })
}
