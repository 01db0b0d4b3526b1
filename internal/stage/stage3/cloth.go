package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type cloth struct {
	phys3d.Cloth
	spec    *scenefile.Cloth3
	plain   display.Color
	spacing [2]float64      // along a row, and between rows
	colors  []display.Color // scratch, for drawing
}

func (s *Stage) addCloth(spec *scenefile.Cloth3) error {
	def := phys3d.ClothDef{
		From: spec.From, Along: spec.Along, Across: spec.Across, Columns: spec.Columns, Rows: spec.Rows, PinEvery: spec.PinEvery,
		Mass: spec.Mass, Radius: spec.Radius, Link: stage.LinkDef(&spec.Link), Shear: spec.Shear, Bend: spec.Bend,
		Damping: stage.Optional(spec.LinearDamping), InnerDamping: stage.Optional(spec.InnerDamping), AirDensity: stage.Optional(spec.AirDensity),
		SelfCollision: spec.SelfCollision, Friction: stage.Optional(spec.Friction), Filter: s.Filters.Filter(spec.Filter),
	}
	for _, hem := range spec.Pinned {
		def.Pins |= [...]phys3d.Pins{phys3d.FirstRow, phys3d.LastRow, phys3d.FirstColumn, phys3d.LastColumn, phys3d.Corners, phys3d.Sides}[hem]
	}
	made, err := s.world.AddCloth(def)
	if err != nil {
		return stage.Blame(spec.Source, err)
	}
	particles := made.Particles()
	if err := stage.Pin(particles, spec.Pins); err != nil {
		return err
	}
	s.cloths = append(s.cloths, &cloth{
		Cloth: made, spec: spec, plain: s.Paint(spec.Color, 0, 1, display.Color{}),
		spacing: [2]float64{spec.Along.Len() / float64(spec.Columns-1), spec.Across.Len() / float64(spec.Rows-1)},
	})
	var threads []*spring
	for _, thread := range made.Springs() {
		threads = append(threads, newSpring(thread, &spec.Link, 0))
	}
	return s.Enrol(spec.Name, stage.Group{Things: s.adopt(particles), Links: stage.Things(threads), Numbered: true})
}

func (s *Stage) drawCloth(l *display.List3, c *cloth) {
	s.surface = c.AppendSurface(geom.Mesh{Points: s.surface.Points[:0], Triangles: s.surface.Triangles[:0]})
	c.colors = c.colors[:0]
	for _, t := range s.surface.Triangles {
		// A cell's first column and row are the least of its triangle's.
		columns := c.spec.Columns
		c.colors = append(c.colors, c.shade(s.surface.Points, min(t[0]%columns, t[1]%columns, t[2]%columns), min(t[0], t[1], t[2])/columns))
	}
	l.Surface(display.Surface{Mesh: s.surface, FaceColors: c.colors}, display.Look{Color: c.plain, Finish: display.Woven})
}

// shade returns the colour of a cell.
func (c *cloth) shade(points []geom.Vec3, column, row int) display.Color {
	spec := c.spec
	switch first := row*spec.Columns + column; {
	case spec.ColorByStrain > 0:
		stretch := max(points[first].Dist(points[first+1])/c.spacing[0], points[first].Dist(points[first+spec.Columns])/c.spacing[1])
		return display.Heat(max(stretch-1, 0) / spec.ColorByStrain)
	case len(spec.Color) < 2:
		return c.plain
	case spec.Stripes > 0:
		return display.Color(spec.Color[row/spec.Stripes%len(spec.Color)])
	case spec.Checks > 0:
		return display.Color(spec.Color[(row/spec.Checks+column/spec.Checks)%len(spec.Color)])
	}
	return stage.Blend(spec.Color, stage.Share(row, spec.Rows-1))
}
