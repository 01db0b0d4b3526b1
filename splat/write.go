package splat

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// WritePLY writes c as a binary 3DGS PLY file. That has y down, as other programs expect,
// and [Read] turns it back. The format has no finishes, so each flake is written as a
// captured splat, with a light from above baked into its colour.
func (c Cloud) WritePLY(w io.Writer) error {
	n := c.coefficients()
	if !wholeDegrees(n) || len(c.Harmonics) != n*len(c.Splats) {
		return fmt.Errorf("the cloud has %d harmonics for %d splats, which is not 0, 3, 8, 15 or 24 each", len(c.Harmonics), len(c.Splats))
	}
	names := []string{"x", "y", "z", "f_dc_0", "f_dc_1", "f_dc_2"}
	for k := range 3 * n {
		names = append(names, "f_rest_"+strconv.Itoa(k))
	}
	names = append(names, "opacity", "scale_0", "scale_1", "scale_2", "rot_0", "rot_1", "rot_2", "rot_3")
	data := fmt.Appendf(nil, "ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float %s\nend_header\n",
		len(c.Splats), strings.Join(names, "\nproperty float "))
	_, err := w.Write(data)

	const batch = 4096
	for first := 0; first < len(c.Splats) && err == nil; first += batch {
		some := c.slice(first, min(first+batch, len(c.Splats))).clone()
		for i := range some.Splats {
			some.Splats[i].bake()
		}
		some.transform(uprights[YDown]) // a half turn undoes itself
		data = data[:0]
		for i := range some.Splats {
			data = appendRow(data, &some.Splats[i], some.Harmonics[i*n:][:n])
		}
		_, err = w.Write(data)
	}
	return err
}

func appendRow(data []byte, s *Splat, harmonics [][3]float32) []byte {
	put := func(values ...float32) {
		for _, v := range values {
			data = little.AppendUint32(data, math.Float32bits(v))
		}
	}
	log := func(v float32) float32 { return float32(exact.Log(max(float64(v), 1e-15))) }
	put(s.Position[:]...)
	for _, color := range s.Color {
		put((color - 0.5) / constantHarmonic)
	}
	for channel := range 3 {
		for _, h := range harmonics {
			put(h[channel])
		}
	}
	put(log(s.Opacity)-log(1-s.Opacity), log(s.Scale[0]), log(s.Scale[1]), log(s.Scale[2]))
	put(s.Rotation[3], s.Rotation[0], s.Rotation[1], s.Rotation[2])
	return data
}

// bake lights a flake by the sky, and by a sun that is high up, in front and to the left.
// It takes the square root of the light, as a screen does.
func (s *Splat) bake() {
	if s.Finish == Captured || s.Finish == Glowing {
		return
	}
	const ambient, sky, sun = 0.36, 0.14, 0.62
	normal := s.turn().Rotate(geom.Vec3{Z: 1})
	light := ambient + float64(sky*normal.Y) + float64(sun*max(normal.Dot(geom.V3(-0.36, 0.8, 0.48)), 0))
	for k, color := range s.Color {
		s.Color[k] = min(color*float32(math.Sqrt(light)), 1)
	}
}
