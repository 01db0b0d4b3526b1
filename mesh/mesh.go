// Package mesh reads surfaces from OBJ, STL and glTF files, and makes a few simple
// ones.
//
// Results are plain [geom.Mesh] values, with the same bits on every platform. They
// are in the file's own units and axes: [Fit] and [YUp] ready one for a world.
package mesh

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/jostle/jostle/geom"
)

const (
	maxBytes     = 256 << 20
	maxTriangles = 4_000_000
	maxNumber    = 1e30
)

var (
	errTooMany = errors.New("the mesh is too large: over 4,000,000 triangles")
	errUnknown = errors.New("the file is not an OBJ, STL or glTF mesh")
)

// Read reads an OBJ, STL or glTF file of up to 256 MiB and 4,000,000 triangles. The
// content decides which it is, and no other file or address is opened.
//
// Everything in the file becomes one mesh. Points within about a billionth of its
// size are welded, and points that no triangle uses are left out. A mesh with no
// area is an error. One that is flat or open is not, since it can serve as ground.
func Read(r io.Reader) (geom.Mesh, error) { return ReadWith(r, nil) }

// ReadWith is [Read] for a glTF whose buffers may be other files, up to 256 MiB of
// them. It looks for those in beside, which stands for the glTF's own folder.
func ReadWith(r io.Reader, beside fs.FS) (geom.Mesh, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return geom.Mesh{}, err
	}
	if len(data) > maxBytes {
		return geom.Mesh{}, fmt.Errorf("the mesh file is too large: over %d MiB", maxBytes>>20)
	}
	b := builder{welded: map[geom.Vec3]int{}, beside: beside}
	if err := b.read(data); err != nil {
		return geom.Mesh{}, err
	}
	return b.finish()
}

// strangers are the formats that are most often taken for ours, by how they begin.
var strangers = []struct{ start, name string }{
	{"ply\n", "PLY"}, {"ply\r", "PLY"}, {"Kaydara FBX", "FBX"}, {"; FBX", "FBX"}, {"BLENDER", "a Blender project"},
	{"PK\x03\x04", "a zip archive, such as 3MF or USDZ"}, {"\x1f\x8b", "compressed with gzip"}, {"ISO-10303", "STEP"},
	{"version https://git-lfs", "a Git LFS pointer"},
}

func (b *builder) read(data []byte) error {
	if bytes.HasPrefix(data, []byte("glTF")) {
		return b.readGLB(data)
	}
	if isBinarySTL(data) { // whatever its first 80 bytes say, and they often say "solid"
		return b.readBinarySTL(data)
	}
	for _, s := range strangers {
		if bytes.HasPrefix(data, []byte(s.start)) {
			return fmt.Errorf("%w: it is %s", errUnknown, s.name)
		}
	}
	text, ok := decode(data)
	switch start := bytes.TrimSpace(text); {
	case !ok:
		return b.readBinarySTL(data)
	case len(start) == 0:
		return errors.New("the mesh file is empty")
	case start[0] == '{':
		return b.readGLTF(text, nil)
	case isTextSTL(start):
		return b.readTextSTL(text)
	}
	return b.readOBJ(text)
}

// Fit returns m with the middle of its bounds at the origin, and scaled evenly so
// that their longest side has a length. A length of zero only centres it.
func Fit(m geom.Mesh, length float64) geom.Mesh {
	bounds := m.Bounds()
	size, scale := bounds.Size(), 1.0
	if longest := max(size.X, size.Y, size.Z); length != 0 && longest > 0 {
		scale = length / longest
	}
	return m.Translate(bounds.Center().Scale(-1)).Scale(scale, scale, scale)
}

// YUp returns m turned a quarter turn about x, so that what was along z is along y.
// Most STL files, and most that come from CAD, have z up.
func YUp(m geom.Mesh) geom.Mesh {
	m = m.Translate(geom.Vec3{})
	for i, p := range m.Points {
		m.Points[i] = geom.V3(p.X, p.Z, 0-p.Y)
	}
	return m
}
