package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Lattice is a block of point masses, each on springs to its eight neighbours.
type Lattice struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Weave
	Velocity      geom.Vec2   `json:"velocity"`
	Mass          float64     `json:"mass" range:"positive"`
	K             float64     `json:"k" range:"positive"`
	Damping       *float64    `json:"damping" range:"size"`
	Radius        float64     `json:"radius" range:"positive"`
	Color         Some[Color] `json:"color"`
	ColorByStrain float64     `json:"color_by_strain" range:"positive"`
	Filter
}

// Check wants an area, and fills in the counts.
func (l *Lattice) Check() error {
	return cmp.Or(l.check(l.Source, "lattice", 8), l.Source.AtMostOneOf("color", "color_by_strain"))
}
