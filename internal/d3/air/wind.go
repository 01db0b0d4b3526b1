package air

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/fields"
)

// WindAt returns the mean of the winds at a point, weighed by their strengths.
func WindAt(all []fields.Field[vec.V, vec.Box], at vec.V, layers uint32) vec.V {
	var sum vec.V
	var strength float32
	for i := range all {
		if f := &all[i]; f.Ignore&layers == 0 && (f.Region == vec.Box{} || f.Region.Holds(vec.Box{Min: at, Max: at})) {
			sum, strength = sum.Plus(f.Drag, f.Velocity), strength+f.Drag
		}
	}
	return sum.Scale(f32.Inverse(strength))
}
