package stage2

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type lattice struct {
	phys2d.Lattice
	links  []*spring       // in the order of Springs
	colors []display.Color // by row
}

func (s *Stage) addLattice(spec *scenefile.Lattice) error {
	made, err := s.world.AddLattice(phys2d.LatticeDef{
		From: spec.From, To: spec.To, Columns: spec.Columns, Rows: spec.Rows,
		Mass: spec.Mass, K: spec.K, Damping: stage.Optional(spec.Damping), Radius: spec.Radius, Filter: s.Filters.Filter(spec.Filter),
	})
	if err != nil {
		return stage.Blame(spec.Source, err)
	}
	springs, particles := made.Springs(), made.Particles()
	def := springs[0].Def()
	link := scenefile.Link{K: def.K, Damping: def.Damping, Color: spec.Color, ColorByStrain: spec.ColorByStrain}
	if len(link.Color) == 0 {
		link.Color = []scenefile.Color{scenefile.Color(s.NextColor())}
	}
	block := &lattice{Lattice: made, links: weave(springs, &link, spec.Weave)}
	for row := range made.Rows() {
		block.colors = append(block.colors, stage.Blend(link.Color, stage.Share(row, made.Rows())))
	}
	for _, p := range particles {
		p.SetVelocity(spec.Velocity)
	}
	s.lattices = append(s.lattices, block)
	return s.enrolWoven(spec.Name, particles, block.links)
}

// drawLattice shows every spring and mass, over a wash that gives the block a body.
func (s *Stage) drawLattice(l *display.List, block *lattice) {
	if !block.Valid() {
		return
	}
	columns, rows := block.Columns(), block.Rows()
	if s.points = block.appendRim(s.points[:0]); len(s.points) > 2 && !slices.ContainsFunc(block.links, stage.Gone) {
		l.Polygon(s.points, 0, display.Style{Fill: block.colors[rows/2].Fade(0.16)})
	}
	square := 2*rows*columns - rows - columns // the rest run across cells
	line := func(links []*spring, width, strength float64) {
		for link := range stage.Valid(links) {
			a, b := link.Ends()
			l.Line(a.Position(), b.Position(), width*l.Unit(), link.Shade().Fade(strength))
		}
	}
	line(block.links[square:], 1, 0.5)
	line(block.links[:square], 2, 1)
	for i := range columns * rows {
		if p := block.At(i%columns, i/columns); p.Valid() {
			l.Dot(p.Position(), p.Radius(), block.colors[i/columns].Mix(display.Chalk, 0.55))
		}
	}
}

// appendRim appends the places of the outermost masses that are left, in order.
func (block *lattice) appendRim(dst []geom.Vec2) []geom.Vec2 {
	x, y := 0, 0
	sides := [...]int{block.Columns() - 1, block.Rows() - 1}
	for i, way := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		for range sides[i%2] {
			if p := block.At(x, y); p.Valid() {
				dst = append(dst, p.Position())
			}
			x, y = x+way[0], y+way[1]
		}
	}
	return dst
}
