package splat

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

const (
	// leastCover is how much of the background the splats on a ray must hide to be picked.
	leastCover = 0.2
	// faintest is the least opacity that shows in a byte.
	faintest = 1.0 / 255
	// thinnest is the least that a splat is taken to measure along an axis, as a share of its largest.
	thinnest = 1e-3
	// backing is how far behind its neighbours a flake that shows its back is drawn, in its own size.
	backing = 4
)

// Hit is a place on a posed model.
type Hit struct {
	// Splat indexes the splat that was struck, and Part is the one that it is on.
	Splat, Part int
	// Point is where it is now, and Rest is the same place in the model at rest.
	Point, Rest geom.Vec3
	// Distance is from the ray's origin to Point, in the model's units.
	Distance float64
}

// Pick returns what is seen along a ray in a pose. It blends the splats on the ray from front
// to back, as they are drawn. If they hide a fifth of the background or more, the hit is the
// point of the ray by which half of that is hidden.
//
// The first call sorts the splats into trees. Later ones look only at those near the ray.
func (m *Model) Pick(pose *Pose, origin, direction geom.Vec3) (Hit, bool) {
	pose = pose.orRest()
	r := ray{origin, direction.Unit()}
	if r.direction == (geom.Vec3{}) {
		return Hit{}, false
	}
	var layers []layer
	m.along(pose, r, 0, func(splats []int32) {
		for _, i := range splats {
			if l, ok := m.cross(int(i), pose, r); ok {
				layers = append(layers, l)
			}
		}
	})
	return m.surface(layers, r)
}

// PickNear is [Model.Pick] for a pointer with some width, so that a finger can catch a string.
// Where the ray itself finds nothing, it takes the nearest thing within a cone round the ray,
// whose radius is spread times the distance along it. The hit is then off the ray.
func (m *Model) PickNear(pose *Pose, origin, direction geom.Vec3, spread float64) (Hit, bool) {
	pose = pose.orRest()
	if hit, ok := m.Pick(pose, origin, direction); ok || !(spread > 0) {
		return hit, ok
	}
	type aim struct {
		toward geom.Vec3
		off    float64
	}
	var aims []aim
	r, box := ray{origin, direction.Unit()}, m.PosedBounds(pose)
	farthest := origin.Dist(box.Center()) + float64(box.Size().Len()/2)
	m.along(pose, r, float64(spread*farthest), func(splats []int32) {
		for _, i := range splats {
			toward := m.Place(int(i), pose).Sub(origin)
			if off, t := toward.Cross(r.direction).Len(), toward.Dot(r.direction); off < spread*t {
				aims = append(aims, aim{toward, off / t})
			}
		}
	})
	slices.SortStableFunc(aims, func(a, b aim) int { return cmp.Compare(a.off, b.off) })
	// The nearest splats may be specks, or a capture's faint fringe, so look ever further in.
	for k := 0; k < len(aims); k = 2*k + 1 {
		if hit, ok := m.Pick(pose, origin, aims[k].toward); ok {
			return hit, true
		}
	}
	return Hit{}, false
}

// layer is where a ray passes through the densest of a splat that it meets.
type layer struct {
	splat           int
	distance, alpha float64
	order           float64 // the distance at which it is drawn
	rest            geom.Vec3
}

// cross returns what a ray sees of splat i.
//
// Measured in the splat's own axes, each a standard deviation long, the Gaussian is a ball,
// and the ray is o + t d. It comes nearest at t = -o·d / d·d, and there the splat's
// opacity has fallen by exp(-|o + t d|² / 2).
func (m *Model) cross(i int, pose *Pose, r ray) (layer, bool) {
	s := &m.Splats[i]
	r = m.carrier(i, pose).undo(pose.Squash.undo(r))
	rest, radius := s.Center(), float64(s.extent().radius)
	from := r.origin.Sub(pose.pulled(rest))
	if len(pose.Pulls) == 0 && from.Cross(r.direction).Len() > radius*r.direction.Len() {
		return layer{}, false
	}
	turn := s.turn().Unit()
	var made, axes [3]geom.Vec3
	for k, unit := range [3]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		made[k] = turn.Rotate(unit).Scale(max(math.Abs(float64(s.Scale[k])), radius*(thinnest/sigmas)))
		axes[k] = pose.stretched(rest, made[k])
	}
	x, y, z := axes[1].Cross(axes[2]), axes[2].Cross(axes[0]), axes[0].Cross(axes[1])
	measure := func(v geom.Vec3) geom.Vec3 { return geom.V3(x.Dot(v), y.Dot(v), z.Dot(v)).Scale(1 / z.Dot(axes[2])) }
	o, d := measure(from), measure(r.direction)
	t := -o.Dot(d) / d.Dot(d)
	near := ray{o, d}.at(t)
	if !(t >= 0 && near.Dot(near) <= sigmas*sigmas) {
		return layer{}, false
	}
	alpha := float64(s.Opacity) * (1 - pose.part(m.part(i)).Fade) * exact.Exp(-near.Dot(near)/2)
	rest = rest.Add(made[0].Scale(near.X)).Add(made[1].Scale(near.Y)).Add(made[2].Scale(near.Z))
	order := t
	if s.Finish != Captured && z.Dot(r.direction) > 0 {
		order += backing * radius / sigmas / r.direction.Len()
	}
	return layer{i, t, min(alpha, 1), order, rest}, alpha >= faintest
}

// surface blends the layers on a ray, and returns the one by which half of what they hide is hidden.
func (m *Model) surface(layers []layer, r ray) (Hit, bool) {
	slices.SortFunc(layers, func(a, b layer) int { return cmp.Or(cmp.Compare(a.order, b.order), a.splat-b.splat) })
	through := 1.0
	for _, l := range layers {
		through = float64(through * (1 - l.alpha))
	}
	if 1-through < leastCover {
		return Hit{}, false
	}
	left := 1.0
	for _, l := range layers {
		if left *= 1 - l.alpha; left <= (1+through)/2 {
			return Hit{l.splat, m.part(l.splat), r.at(l.distance), l.rest, l.distance}, true
		}
	}
	return Hit{}, false
}
