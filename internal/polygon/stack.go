package polygon

import "github.com/jostle/jostle/geom"

// Layer is an outline that lies on the plane with some depth. Its pieces may overlap,
// and count twice where they do.
type Layer struct {
	Outline geom.Outline
	Depth   int32
}

// Stack returns the places where the layers add up to at least a depth.
func (j *Job) Stack(layers []Layer, depth int32) geom.Outline {
	operands := make([]operand, len(layers))
	for i, layer := range layers {
		operands[i] = operand{layer.Outline.Rings(), winding{layer.Depth}}
	}
	return j.overlayAll(operands, func(w winding) bool { return w[0] >= depth }).outline()
}
