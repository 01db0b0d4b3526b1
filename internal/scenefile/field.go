package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/internal/document"
)

// Field pushes on things from afar.
type Field[V Vector[V]] struct {
	Source   *document.Node `json:"-"`
	Name     Name           `json:"name"`
	Type     FieldType      `json:"type" need:"yes"`
	At       V              `json:"at"`
	Strength *float64       `json:"strength" range:"size"`
	Radius   float64        `json:"radius" range:"positive"`
	Velocity V              `json:"velocity"`
	Region   Region[V]      `json:"region"`
	Ignore   Some[Name]     `json:"ignore"`
	Color    *Color         `json:"color"`
}

// Check refuses what this type of field has no use for.
func (f *Field[V]) Check() error {
	wind := f.Type.Words()[f.Type] == "wind"
	return cmp.Or(
		f.Source.OnlyIf(wind, "wind", "velocity"),
		f.Source.OnlyIf(!wind, "an attractor or a repulsor", "at", "radius"),
	)
}
