package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Cloth2 is a rectangle of particles on springs.
type Cloth2 struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Weave
	PinEvery int     `json:"pin_every" range:"1..1000"`
	Mass     float64 `json:"mass" range:"positive"`
	Radius   float64 `json:"radius" range:"size"`
	Shear    bool    `json:"shear"`
	Net      bool    `json:"net"`
	Filter
	Link
}

// Check wants an area, and fills in the number of columns and rows.
func (c *Cloth2) Check() error { return cmp.Or(c.check(c.Source, "cloth", 16), checkLink(c.Source)) }

// Weave is the rectangle of particles of a cloth or a lattice.
type Weave struct {
	From    geom.Vec2 `json:"from" need:"yes"`
	To      geom.Vec2 `json:"to" need:"yes"`
	Columns int       `json:"columns" range:"2..1000"`
	Rows    int       `json:"rows" range:"2..1000"`
}

func (w *Weave) check(n *document.Node, what string, usual int) error {
	w.Columns, w.Rows = cmp.Or(w.Columns, usual), cmp.Or(w.Rows, usual)
	if w.From.X == w.To.X || w.From.Y == w.To.Y {
		return n.Get("to").Errorf(`must be the corner opposite "from", so that the %s has an area`, what)
	}
	return nil
}
