package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Place scales a solid along each axis, then turns it, then moves it.
func Place(s Solid, scale geom.Vec3, turn geom.Rotation, at geom.Vec3) Solid {
	f := &frame{origin: at, least: min(math.Abs(scale.X), math.Abs(scale.Y), math.Abs(scale.Z)), rows: [3]geom.Vec3{
		turn.Rotate(geom.Vec3{X: 1 / scale.X}), turn.Rotate(geom.Vec3{Y: 1 / scale.Y}), turn.Rotate(geom.Vec3{Z: 1 / scale.Z}),
	}}
	if inner, ok := s.(*placed); ok {
		return &placed{inner.solid, inner.within(f)}
	}
	return &placed{s, f}
}

// frame maps a point to a solid's own axes.
type frame struct {
	origin geom.Vec3
	rows   [3]geom.Vec3
	least  float64 // that any of the solid's distances is multiplied by
}

func (f *frame) local(p geom.Vec3) geom.Vec3 {
	p = p.Sub(f.origin)
	return geom.V3(f.rows[0].Dot(p), f.rows[1].Dot(p), f.rows[2].Dot(p))
}

// within returns the one frame that does what f does inside another.
func (f *frame) within(outer *frame) *frame {
	r := &outer.rows
	back := r[1].Cross(r[2]).Scale(f.origin.X).Add(r[2].Cross(r[0]).Scale(f.origin.Y)).Add(r[0].Cross(r[1]).Scale(f.origin.Z))
	both := &frame{origin: outer.origin.Add(back.Scale(1 / r[0].Dot(r[1].Cross(r[2])))), least: f.least * outer.least}
	for i, row := range f.rows {
		both.rows[i] = r[0].Scale(row.X).Add(r[1].Scale(row.Y)).Add(r[2].Scale(row.Z))
	}
	return both
}

type placed struct {
	solid Solid
	*frame
}

func (s *placed) distance(p geom.Vec3) float64 {
	return float64(s.solid.distance(s.local(p)) * s.least)
}

func (s *placed) coat(p geom.Vec3) (Coat, bool) { return s.solid.coat(s.local(p)) }

func (s *placed) near(b ball) Solid {
	return rewrap(s, s.solid, ball{s.local(b.center), b.radius / s.least, b.work}, func(inner Solid) Solid { return &placed{inner, s.frame} })
}

// Straighten returns a map of the space round a path, which lays the path up the y axis with no twist.
func Straighten(path []geom.Vec3) func(geom.Vec3) geom.Vec3 {
	type stretch struct {
		edge
		gone          float64
		upright       geom.Rotation
		leave, arrive geom.Vec3 // the normals of the planes that part it from the stretches on each side
	}
	var stretches []stretch
	gone, way, upright := 0.0, geom.Vec3{Y: 1}, geom.Rotation{}
	for i := 1; i < len(path); i++ {
		if span := path[i].Sub(path[i-1]); span != (geom.Vec3{}) {
			mitre := span.Unit()
			if last := len(stretches) - 1; last >= 0 {
				mitre = mitre.Add(way.Unit()).Unit()
				stretches[last].arrive = mitre
			}
			upright, way = geom.TurnBetween(span, way).Then(upright), span
			stretches = append(stretches, stretch{edge{start: path[i-1], span: span}, gone, upright, mitre, span.Unit()})
			gone += span.Len()
		}
	}
	return func(p geom.Vec3) geom.Vec3 {
		least, nearest := far, &stretch{}
		for i := range stretches {
			if way, _ := stretches[i].from(p); way.Dot(way) < least {
				least, nearest = way.Dot(way), &stretches[i]
			}
		}
		p = p.Sub(nearest.start)
		straight := nearest.upright.Rotate(p)
		if past, short := p.Dot(nearest.leave), nearest.span.Sub(p).Dot(nearest.arrive); past+short > 0 {
			straight.Y = nearest.span.Len() * past / (past + short)
		}
		return straight.Add(geom.Vec3{Y: nearest.gone})
	}
}
