package scenefile

import (
	"github.com/jostle/jostle/internal/document"
)

// Water is a sea up to a level, or a pool in a region.
type Water[V Vector[V]] struct {
	Source      *document.Node `json:"-"`
	Name        Name           `json:"name"`
	Level       *float64       `json:"level"`
	Region      Region[V]      `json:"region"`
	Density     float64        `json:"density" range:"positive"`
	Drag        *float64       `json:"drag" range:"size"`
	AngularDrag *float64       `json:"angular_drag" range:"size"`
	Current     V              `json:"current"`
	Ignore      Some[Name]     `json:"ignore"`
	Color       *Color         `json:"color"`
}
