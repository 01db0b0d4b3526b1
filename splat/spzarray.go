package splat

import (
	"io"
	"math"
)

// spzArray is one property of every splat, in so many bytes each.
type spzArray struct {
	size int
	set  func(s *Splat, harmonics [][3]float32, row []byte)
}

func (a spzArray) read(r io.Reader, c Cloud) error {
	n := c.coefficients()
	return eachRow(r, len(c.Splats), a.size, func(i int, row []byte) { a.set(&c.Splats[i], c.Harmonics[i*n:][:n], row) })
}

// arrays lists those of a file, in order.
func (h *spzHeader) arrays() []spzArray {
	step := float32(math.Ldexp(1, -int(h.FractionBits)))
	var colors, scales byteTable
	for b := range 256 {
		colors[b], scales[b] = colorOf((float64(b)/255-0.5)/0.15), exp(float64(b-160)/16)
	}
	arrays := []spzArray{
		{9, func(s *Splat, _ [][3]float32, row []byte) {
			for k := range s.Position {
				s.Position[k] = step * float32(int32(row[3*k])|int32(row[3*k+1])<<8|int32(int8(row[3*k+2]))<<16)
			}
		}},
		{1, func(s *Splat, _ [][3]float32, row []byte) { s.Opacity = float32(row[0]) / 255 }},
		{3, func(s *Splat, _ [][3]float32, row []byte) { s.Color = colors.three(row) }},
		{3, func(s *Splat, _ [][3]float32, row []byte) { s.Scale = scales.three(row) }},
		{4, setLargestOmitted},
		{3 * h.harmonics(), func(_ *Splat, harmonics [][3]float32, row []byte) {
			for k, b := range row {
				harmonics[k/3][k%3] = (float32(b) - 128) / 128
			}
		}},
	}
	if h.Version == 2 {
		arrays[4] = spzArray{3, setWOmitted}
	}
	if h.Degree == 0 {
		return arrays[:5]
	}
	return arrays
}

func setWOmitted(s *Splat, _ [][3]float32, row []byte) {
	s.Rotation = unitQuaternion([3]float64{float64(row[0])/127.5 - 1, float64(row[1])/127.5 - 1, float64(row[2])/127.5 - 1}, 3)
}

func setLargestOmitted(s *Splat, _ [][3]float32, row []byte) {
	var three [3]float64
	bits := little.Uint32(row)
	for k := range three {
		field := bits >> (20 - 10*k)
		if three[k] = fraction(field, 0, 9) / math.Sqrt2; field>>9&1 == 1 {
			three[k] = -three[k]
		}
	}
	s.Rotation = unitQuaternion(three, int(bits>>30))
}
