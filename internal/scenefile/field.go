package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Field pushes on things from afar.
type Field struct {
	Source   *document.Node `json:"-"`
	Name     Name           `json:"name"`
	Type     FieldType      `json:"type" need:"yes"`
	At       geom.Vec2      `json:"at"`
	Strength *float64       `json:"strength" range:"size"`
	Radius   float64        `json:"radius" range:"positive"`
	Velocity geom.Vec2      `json:"velocity"`
	Region   Rect           `json:"region"`
	Ignore   Some[Name]     `json:"ignore"`
	Color    *Color         `json:"color"`
}

// Check refuses what this type of field has no use for.
func (f *Field) Check() error {
	wind := f.Type.Words()[f.Type] == "wind"
	return cmp.Or(
		f.Source.OnlyIf(wind, "wind", "velocity"),
		f.Source.OnlyIf(!wind, "an attractor or a repulsor", "at", "radius"),
	)
}
