package polygon

import "github.com/jostle/jostle/geom"

// Weld closes every crack and hole in o that is narrower than gap, and perhaps
// some up to twice that, by growing o and shrinking it back. Shapes that were
// drawn edge to edge seldom meet exactly.
func (j *Job) Weld(o geom.Outline, gap float64) geom.Outline {
	reach := powerOfTwoAbove(gap / 2) // so that upright edges return to just where they were
	return j.offset(j.offset(o, reach), -reach)
}

// offset moves every edge of o outwards by a distance, or inwards if it is negative.
func (j *Job) offset(o geom.Outline, distance float64) geom.Outline {
	pen := Pen{MiterLimit: 8}
	rings := o.Rings()
	for i, ring := range rings {
		rings[i] = pen.appendLoop(nil, ring, distance)
	}
	return j.Fill(rings, positive)
}
