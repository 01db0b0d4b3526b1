package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Lattice is a block of point masses, each on springs to its eight neighbours.
type Lattice struct {
	Source        *document.Node `json:"-"`
	Name          Name           `json:"name"`
	From          geom.Vec2      `json:"from" need:"yes"`
	To            geom.Vec2      `json:"to" need:"yes"`
	Columns       int            `json:"columns" range:"2..1000"`
	Rows          int            `json:"rows" range:"2..1000"`
	Velocity      geom.Vec2      `json:"velocity"`
	Mass          float64        `json:"mass" range:"positive"`
	K             float64        `json:"k" range:"positive"`
	Damping       *float64       `json:"damping" range:"size"`
	Radius        float64        `json:"radius" range:"positive"`
	Color         Some[Color]    `json:"color"`
	ColorByStrain float64        `json:"color_by_strain" range:"positive"`
	Filter
}

// Check wants an area, and fills in the counts.
func (l *Lattice) Check() error {
	l.Columns, l.Rows = cmp.Or(l.Columns, 8), cmp.Or(l.Rows, 8)
	if l.From.X == l.To.X || l.From.Y == l.To.Y {
		return l.Source.Get("to").Errorf(`must be the corner opposite "from", so that the lattice has an area`)
	}
	return l.Source.AtMostOneOf("color", "color_by_strain")
}
