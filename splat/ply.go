package splat

import (
	"cmp"
	"errors"
)

// surfelThickness is that of a splat with only two scales, as a share of the lesser.
const surfelThickness = 1e-3

func decodePLY(src source) (File, error) {
	h, err := readPLYHeader(src)
	if err != nil {
		return File{}, err
	}
	switch vertex := h.element("vertex"); {
	case vertex.has("packed_position"):
		return decodeCompressedPLY(src, &h)
	case vertex.has("f_dc_0") || vertex.has("scale_0") && vertex.has("rot_0"):
		return decodePlainPLY(src, &h)
	case h.element("face").count > 0 || h.element("tristrips").count > 0:
		return File{}, errors.New("the PLY is a mesh, not splats: save it as OBJ, STL or glTF to use it as a mesh")
	case vertex.count == 0:
		return File{}, errNoSplats
	}
	return File{}, errors.New("the PLY is a point cloud, not Gaussian splats: its points have no f_dc_0, scale_0 or rot_0")
}

// decodePlainPLY reads the form that 3D Gaussian splatting was first published with.
func decodePlainPLY(src source, h *plyHeader) (File, error) {
	vertex := h.element("vertex")
	at, err := vertex.columns("x y z  f_dc_0 f_dc_1 f_dc_2  rot_1 rot_2 rot_3 rot_0  opacity  scale_0 scale_1")
	if err != nil {
		return File{}, err
	}
	position, dc, rotation, opacity, scale := at[0:3], at[3:6], at[6:10], at[10], at[11:]
	if vertex.has("scale_2") {
		scale = append(scale, vertex.column("scale_2"))
	}
	rest, err := vertex.harmonics()
	if err != nil {
		return File{}, err
	}
	elements, err := h.needed(src, vertex)
	if err = cmp.Or(err, checkCount(vertex.count, len(rest), src.Size())); err != nil {
		return File{}, err
	}

	c := newCloud(int(vertex.count), len(rest))
	err = h.readRows(src, elements, rowReaders{vertex: func(i int, row []float64) {
		s := &c.Splats[i]
		for k := range 3 {
			s.Position[k], s.Color[k] = float32(row[position[k]]), colorOf(row[dc[k]])
		}
		for k, column := range rotation {
			s.Rotation[k] = float32(row[column])
		}
		for k, column := range scale {
			s.Scale[k] = exp(row[column])
		}
		if len(scale) == 2 {
			s.Scale[2] = surfelThickness * min(s.Scale[0], s.Scale[1])
		}
		s.Opacity = opacityOf(row[opacity])
		for k, rgb := range rest {
			c.Harmonics[i*len(rest)+k] = [3]float32{float32(row[rgb[0]]), float32(row[rgb[1]]), float32(row[rgb[2]])}
		}
	}})
	return File{Cloud: c, Format: "ply", Up: YDown}, err
}
