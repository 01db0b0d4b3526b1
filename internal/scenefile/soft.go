package scenefile

// Softness is what a soft body is made of, in either dimension.
type Softness struct {
	Density     float64  `json:"density" range:"positive"`
	Spacing     float64  `json:"spacing" range:"positive"`
	Stiffness   *float64 `json:"stiffness" range:"share"`
	Pressure    *float64 `json:"pressure" range:"size"`
	ShapeMemory *float64 `json:"shape_memory" range:"share"`
	Inflation   float64  `json:"inflation" range:"0.02..50"`
	Friction    *float64 `json:"friction" range:"size"`
	Filter
}

// surfaceKeys are those of a part that a soft body, having one surface, cannot heed.
var surfaceKeys = []string{
	"density", "friction", "static_friction", "restitution", "rolling_resistance", "sensor", "one_way", "layers", "ignore", "group",
}
