package display

import "github.com/jostle/jostle/geom"

// Sphere adds a ball. Only a [Marked] one shows its rotation.
func (l *List3) Sphere(center geom.Vec3, rotation geom.Rotation, radius float64, look Look) {
	l.place(l.pill(radius, look), center, rotation, geom.Vec3{}, radius, look)
}

// Capsule adds everything within radius of the segment from a to b. A thin one is a rod.
func (l *List3) Capsule(a, b geom.Vec3, radius float64, look Look) {
	l.span(l.pill(radius, look), a, b, radius, look)
}

// Box adds a block of the given full size, with softened edges.
func (l *List3) Box(center geom.Vec3, rotation geom.Rotation, size geom.Vec3, look Look) {
	l.bevelled(forms().block, center, rotation, size.Scale(0.5), look)
}

// Cylinder adds a cylinder of the given full height, whose axis is y before it is rotated.
func (l *List3) Cylinder(center geom.Vec3, rotation geom.Rotation, radius, height float64, look Look) {
	l.bevelled(forms().drum, center, rotation, geom.V3(radius, height/2, radius), look)
}

// Model adds a copy of a model, rotated about its origin, which is put at a point.
func (l *List3) Model(m *Model, at geom.Vec3, rotation geom.Rotation, look Look) {
	l.ScaledModel(m, at, rotation, 1, look)
}

// ScaledModel is [List3.Model] for a copy that is enlarged by scale.
func (l *List3) ScaledModel(m *Model, at geom.Vec3, rotation geom.Rotation, scale float64, look Look) {
	if len(m.Indices) > 0 {
		l.place(m, at, rotation, geom.V3(scale, scale, scale), 0, look)
	}
}

// Dot adds an unlit spot that never gets smaller than a pixel.
func (l *List3) Dot(at geom.Vec3, radius float64, color Color) {
	l.Sphere(at, geom.Rotation{}, radius, Look{color, Flat})
}

// Line adds an unlit line that never gets thinner than a pixel. Its width is in world units.
func (l *List3) Line(a, b geom.Vec3, width float64, color Color) {
	l.span(forms().wire, a, b, width/2, Look{color, Flat})
}

// Polyline adds a [List3.Line] from each of the points to the next.
func (l *List3) Polyline(points []geom.Vec3, width float64, color Color) {
	for i := 1; i < len(points); i++ {
		l.Line(points[i-1], points[i], width, color)
	}
}

// pill returns the model for a sphere or a capsule: a coarse one if it is small, or one of a crowd.
func (l *List3) pill(radius float64, look Look) *Model {
	const small, crowd = 10, 200
	if i, ok := l.batchOf[batchKey{forms().pill, look.Color.A < 0xff}]; ok && len(l.Batches[i].Instances) >= crowd || radius < small*l.Unit() {
		return forms().bead
	}
	return forms().pill
}

// span lays a model's y axis from a to b.
func (l *List3) span(m *Model, a, b geom.Vec3, radius float64, look Look) {
	l.place(m, a.Lerp(b, 0.5), geom.TurnBetween(geom.Vec3{Y: 1}, b.Sub(a)), geom.Vec3{Y: a.Dist(b) / 2}, radius, look)
}

// bevelled places a model with edges round enough to catch the light, which parts it from its neighbours.
func (l *List3) bevelled(m *Model, center geom.Vec3, rotation geom.Rotation, half geom.Vec3, look Look) {
	bevel := min(0.16*min(half.X, half.Y, half.Z), 2.5*l.Unit())
	l.place(m, center, rotation, half.Sub(geom.V3(bevel, bevel, bevel)), bevel, look)
}

func (l *List3) place(m *Model, at geom.Vec3, rotation geom.Rotation, size geom.Vec3, radius float64, look Look) {
	q := rotation.Unit()
	if look.Color.A == 0 || radius < 0 || !finite(radius) || !finite(q.X+q.Y+q.Z+q.W) || !finite3(at, size) {
		return
	}
	b := l.batch(m, look.Color)
	b.Instances = append(b.Instances, Instance{
		narrow3(at), narrow3(size), [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}, float32(radius), look,
	})
	if look.Finish != Flat {
		reach := geom.V3(size.X*m.reach.X, size.Y*m.reach.Y, size.Z*m.reach.Z).Len() + radius
		l.extend(geom.Box{Min: at, Max: at}.Grow(reach))
	}
}
