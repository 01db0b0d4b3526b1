package display

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Slow motion shows moments between two steps. A list does not say which of its shapes
// is which, so those that look alike are paired in order, and one with no likely partner
// stays as it is.

// leap is the farthest, in units, that a shape is believed to move in one step.
const leap = 80

// partner returns which of some shapes in the frame before became the ith of so many
// now, or -1. If the counts differ, shapes came or went either before it or after it.
func partner(i, now, before int, limit float64, distance func(j int) float64) int {
	best := -1
	for _, j := range [...]int{i, i + before - now} {
		if j >= 0 && j < before && distance(j) <= limit {
			best, limit = j, distance(j)
		}
	}
	return best
}

// Rewind moves l's shapes a share of the way back to where they were a step before.
func (l *List) Rewind(before *List, share float64) {
	t, limit, earlier := float32(share), leap*l.Unit(), before.byLook()
	for look, now := range l.byLook() {
		then := earlier[look]
		for i, shape := range now {
			points := l.Corners(shape)
			j := partner(i, len(now), len(then), limit, func(j int) float64 {
				p := before.Points[then[j].First]
				return math.Hypot(float64(p.X-points[0].X), float64(p.Y-points[0].Y))
			})
			for k := 0; j >= 0 && k < len(points); k++ {
				points[k] = points[k].towards(before.Corners(then[j])[k], t)
			}
		}
	}
	for i := 0; len(l.Labels) == len(before.Labels) && i < len(l.Labels); i++ {
		l.Labels[i].At = l.Labels[i].At.towards(before.Labels[i].At, t)
	}
}

// byLook sorts the shapes by all that stays the same as they move.
func (l *List) byLook() map[Shape][]Shape {
	alike := map[Shape][]Shape{}
	for _, shape := range l.Shapes {
		look := Shape{Kind: shape.Kind, Count: shape.Count, Radius: shape.Radius}
		if shape.Kind == Solid || shape.Kind == Wheel { // lines and facets change colour with strain
			look.Style = shape.Style
		}
		alike[look] = append(alike[look], shape)
	}
	return alike
}

func (p Point) towards(q Point, t float32) Point { return Point{mix(p.X, q.X, t), mix(p.Y, q.Y, t)} }

func (p Point3) towards(q Point3, t float32) Point3 {
	return Point3{mix(p[0], q[0], t), mix(p[1], q[1], t), mix(p[2], q[2], t)}
}

func (p Point3) wide() geom.Vec3 { return geom.V3(float64(p[0]), float64(p[1]), float64(p[2])) }

func mix[T float32 | float64](a, b, t T) T { return a + T((b-a)*t) }

// Rewind is [List.Rewind] in space.
func (l *List3) Rewind(before *List3, share float64) {
	t, limit := float32(share), leap*l.Unit()
	for _, b := range l.Batches {
		var then []Instance
		if k, ok := before.batchOf[batchKey{b.Model, b.Translucent}]; ok {
			then = before.Batches[k].Instances
		}
		for i := range b.Instances {
			in := &b.Instances[i]
			if j := partner(i, len(b.Instances), len(then), limit, func(j int) float64 { return in.At.wide().Dist(then[j].At.wide()) }); j >= 0 {
				in.rewind(&then[j], share)
			}
		}
	}
	for k, m := range l.loose {
		then := before.loose[k].Vertices
		for i := 0; len(m.Vertices) == len(then) && i < len(then); i++ {
			if at := &m.Vertices[i].Position; at.wide().Dist(then[i].Position.wide()) <= limit {
				*at = at.towards(then[i].Position, t)
			}
		}
	}
	for i := 0; len(l.Labels) == len(before.Labels) && i < len(l.Labels); i++ {
		l.Labels[i].At = l.Labels[i].At.towards(before.Labels[i].At, t)
	}
	// A sand keeps pace with its glass. Its grains move a step at a time.
	if s, then := &l.Sand, before.Sand; s.Sand != nil && s.Sand == then.Sand && s.At.Dist(then.At) <= limit {
		s.At, s.Rotation = s.At.Lerp(then.At, share), turnTowards(s.Rotation, then.Rotation, share)
	}
	if l.Splats.Model == before.Splats.Model {
		rewindPose(&l.Splats.Pose, &before.Splats.Pose, share)
	}
}

func (in *Instance) rewind(then *Instance, share float64) {
	wide := func(q [4]float32) geom.Rotation {
		return geom.Rotation{X: float64(q[0]), Y: float64(q[1]), Z: float64(q[2]), W: float64(q[3])}
	}
	q := turnTowards(wide(in.Rotation), wide(then.Rotation), share)
	in.At, in.Size = in.At.towards(then.At, float32(share)), in.Size.towards(then.Size, float32(share))
	in.Rotation = [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}
}

func rewindPose(now, then *splat.Pose, t float64) {
	for i := 0; len(now.Parts) == len(then.Parts) && i < len(now.Parts); i++ {
		if p, q := &now.Parts[i], then.Parts[i]; p.Pivot == q.Pivot && p.Fade < 1 && q.Fade < 1 {
			p.Rotation, p.Offset, p.Scale = turnTowards(p.Rotation, q.Rotation, t), p.Offset.Lerp(q.Offset, t), mix(p.Scale, q.Scale, t)
		}
	}
	for i := 0; len(now.Nodes) == len(then.Nodes) && i < len(now.Nodes); i++ {
		p, q := &now.Nodes[i], then.Nodes[i]
		p.Rotation, p.Position = turnTowards(p.Rotation, q.Rotation, t), p.Position.Lerp(q.Position, t)
	}
	for i := 0; len(now.Pulls) == len(then.Pulls) && i < len(now.Pulls); i++ {
		if p, q := &now.Pulls[i], then.Pulls[i]; p.At == q.At {
			p.By = p.By.Lerp(q.By, t)
		}
	}
}

// turnTowards turns a share of the way from one rotation to another, the short way round.
func turnTowards(from, to geom.Rotation, share float64) geom.Rotation {
	axis, angle := from.Inverse().Then(to).AxisAngle()
	if angle == 0 {
		return from
	}
	return from.Then(geom.Turn(axis, share*angle)).Unit()
}
