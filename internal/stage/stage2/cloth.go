package stage2

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type cloth struct {
	phys2d.Cloth
	threads  []*spring // in the order of Springs
	net      bool
	cellArea float64 // at rest, and signed as [geom.Polygon.Area] is
}

func (s *Stage) addCloth(spec *scenefile.Cloth2) error {
	made, err := s.world.AddCloth(phys2d.ClothDef{
		From: spec.From, To: spec.To, Columns: spec.Columns, Rows: spec.Rows, PinEvery: spec.PinEvery,
		Mass: spec.Mass, Radius: spec.Radius, Shear: spec.Shear,
		Link: stage.LinkDef(&spec.Link), Filter: s.Filters.Filter(spec.Filter),
	})
	if err != nil {
		return stage.Blame(spec.Source, err)
	}
	size := spec.To.Sub(spec.From)
	c := &cloth{Cloth: made, net: spec.Net, cellArea: size.X * size.Y / float64((spec.Columns-1)*(spec.Rows-1))}
	c.threads = weave(made.Springs(), &spec.Link, spec.Weave)
	s.cloths = append(s.cloths, c)
	return s.enrolWoven(spec.Name, made.Particles(), c.threads)
}

// weave adopts the springs of a cloth or a lattice, each coloured by how far down it is.
func weave(springs []phys2d.Spring, link *scenefile.Link, w scenefile.Weave) (threads []*spring) {
	for _, thread := range springs {
		a, b := thread.Ends()
		middle := a.Position().Lerp(b.Position(), 0.5)
		threads = append(threads, newSpring(thread, link, (middle.Y-w.From.Y)/(w.To.Y-w.From.Y)))
	}
	return threads
}

// along and down return the thread from a particle to the next in its row, and
// to the next in its column.
func (c *cloth) along(x, y int) *spring { return c.threads[y*(c.Columns()-1)+x] }
func (c *cloth) down(x, y int) *spring  { return c.threads[c.Rows()*(c.Columns()-1)+y*c.Columns()+x] }

// draw puts the cells over the threads, which show at the hem and where it is torn.
func (c *cloth) draw(l *display.List) {
	if !c.Valid() {
		return
	}
	woven := 2*c.Rows()*c.Columns() - c.Rows() - c.Columns() // the rest run across cells
	for thread := range stage.Valid(c.threads[:woven]) {
		a, b := thread.Ends()
		l.Line(a.Position(), b.Position(), 1.5*l.Unit(), thread.Shade())
	}
	for y := 0; !c.net && y < c.Rows()-1; y++ {
		for x := range c.Columns() - 1 {
			c.drawCell(l, x, y)
		}
	}
}

// drawCell fills a cell unless it is torn.
func (c *cloth) drawCell(l *display.List, x, y int) {
	top, bottom, left, right := c.along(x, y), c.along(x, y+1), c.down(x, y), c.down(x+1, y)
	if !top.Valid() || !bottom.Valid() || !left.Valid() || !right.Valid() {
		return
	}
	color := left.Color
	if left.HotStrain > 0 {
		color = display.Heat(max(top.Heat()+bottom.Heat(), left.Heat()+right.Heat()) / 2)
	}
	draw2.Cell(l, c.Cloth, x, y, c.cellArea, color)
}
