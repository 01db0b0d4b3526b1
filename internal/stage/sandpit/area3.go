package sandpit

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

type place3 = place[geom.Vec3, sand.Region3D]

func (*Space) box(b scenefile.Span[geom.Vec3]) sand.Region3D { return sand.Box(b) }

func (*Space) ball(center geom.Vec3, radius float64) sand.Region3D {
	return sand.Sphere(center, radius)
}

// locate finds where an area is, with its shapes moved by an offset.
func (s *Space) locate(a *scenefile.Area3, offset geom.Vec3) (at place3, err error) {
	if a.HasShape() {
		if at, err = s.solidOf(a, phys3d.Pose{Position: a.At.Add(offset), Rotation: a.Rotation.Rotation}); err != nil {
			return at, stage.Blame(a.Source, err)
		}
		if err := checkReach(a.Source, at.box); err != nil {
			return at, err
		}
	}
	at = s.confine(&a.Area, at)
	for i := range a.Except {
		hole, err := s.locate(&a.Except[i], offset)
		if err != nil {
			return at, err
		}
		at.region = at.region.Except(hole.region)
	}
	return at, nil
}

// solidOf returns the place of an area's shape at a pose.
func (s *Space) solidOf(a *scenefile.Area3, pose phys3d.Pose) (at place3, err error) {
	surface := a.Model()
	switch h := a.Hourglass; {
	case h != nil:
		half := geom.V3(h.Width, h.Height, h.Width).Scale(0.5)
		at.region = sand.Hourglass(pose.Position, half.X, h.Height, h.Neck/2)
		at.box = geom.Box{Min: pose.Position.Sub(half), Max: pose.Position.Add(half)}
		return at, nil
	case a.Figure() != nil:
		if surface, err = prism(a.Figure().Outline, a.Thickness); err != nil {
			return at, err
		}
	case a.Mesh == "":
		shape := s.shapeOf(&scenefile.Solid{Convex3: a.Convex3})
		at.region = sand.Where3D(func(p geom.Vec3) bool { return shape.Contains(pose.ToLocal(p)) })
		at.box = shape.Bounds(pose)
		return at, shape.Err()
	}
	surface = surface.Rotate(pose.Rotation).Translate(pose.Position)
	return place3{region: sand.Mesh(surface), box: surface.Bounds()}, nil
}

// prism returns the surface of an outline that is given a thickness along z.
func prism(o geom.Outline, thickness float64) (m geom.Mesh, err error) {
	add := func(a, b, c geom.Vec3) {
		n := len(m.Points)
		m.Points, m.Triangles = append(m.Points, a, b, c), append(m.Triangles, [3]int{n, n + 1, n + 2})
	}
	front := func(p geom.Vec2) geom.Vec3 { return geom.V3(p.X, p.Y, thickness/2) }
	back := func(p geom.Vec2) geom.Vec3 { return geom.V3(p.X, p.Y, -thickness/2) }
	var job polygon.Job
	for _, t := range job.Triangulate(o) {
		add(front(t[0]), front(t[1]), front(t[2]))
		add(back(t[2]), back(t[1]), back(t[0]))
	}
	for _, ring := range o.Rings() {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			add(back(a), back(b), front(b))
			add(back(a), front(b), front(a))
		}
	}
	return m, job.Err()
}
