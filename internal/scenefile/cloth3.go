package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Cloth3 is a rectangle of cloth in space.
type Cloth3 struct {
	Source  *document.Node `json:"-"`
	Name    Name           `json:"name"`
	From    geom.Vec3      `json:"from" need:"yes"`
	Along   geom.Vec3      `json:"along" need:"yes"`
	Across  geom.Vec3      `json:"across" need:"yes"`
	Columns int            `json:"columns" range:"2..1000"`
	Rows    int            `json:"rows" range:"2..1000"`

	PinEvery int              `json:"pin_every" range:"1..1000"`
	Pinned   Some[Hem]        `json:"pinned"`
	Pins     []Pin[geom.Vec3] `json:"pins" count:"0..100"`

	Mass          float64  `json:"mass" range:"positive"`
	Radius        float64  `json:"radius" range:"positive"`
	Shear         bool     `json:"shear"`
	Bend          float64  `json:"bend" range:"0..1"`
	LinearDamping *float64 `json:"linear_damping" range:"size"`
	InnerDamping  *float64 `json:"inner_damping" range:"size"`
	AirDensity    *float64 `json:"air_density" range:"size"`
	SelfCollision bool     `json:"self_collision"`
	Friction      *float64 `json:"friction" range:"size"`
	Filter
	Link

	Stripes int `json:"stripes" range:"1..1000"`
	Checks  int `json:"checks" range:"1..1000"`
}

// Check wants an area, and fills in the number of columns and rows.
func (c *Cloth3) Check() error {
	c.Columns, c.Rows = cmp.Or(c.Columns, 16), cmp.Or(c.Rows, 16)
	if c.Along.Cross(c.Across) == (geom.Vec3{}) {
		return c.Source.Get("across").Errorf(`must lead another way than "along", so that the cloth has an area`)
	}
	return cmp.Or(checkLink(c.Source), c.Source.AtMostOneOf("stripes", "checks"),
		c.Source.OnlyIf(len(c.Color) > 1, "a cloth with a list of colours", "stripes", "checks"))
}

// Hem names a part of a cloth's rim.
type Hem int

// Words implements [document.Choice].
func (Hem) Words() []string {
	return []string{"first_row", "last_row", "first_column", "last_column", "corners", "sides"}
}
