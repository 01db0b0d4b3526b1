package scenefile

import "github.com/jostle/jostle/geom"

// Rope3 is a rope in space.
type Rope3 struct {
	Rope[geom.Vec3]
	Bend  float64 `json:"bend" range:"0..1"`
	Beads *Name   `json:"beads"`
	Holds *Name   `json:"holds"`
}
