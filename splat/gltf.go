package splat

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/gltf"
)

const (
	gltfExtension = "KHR_gaussian_splatting"
	// maxPatches is the most primitives of splats in a scene, counting each time that one is shown.
	maxPatches = 10_000
)

// harmless holds how the names begin of the extensions that are read, or have no bearing on splats.
var harmless = []string{"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_"}

func decodeGLTF(src source) (File, error) {
	g, err := parseGLTF(src)
	if err != nil {
		return File{}, err
	}
	size := src.Size()
	if src.path != "" {
		g.External = func(name string) ([]byte, error) {
			file, n, err := src.beside(name)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			if size += n; size > maxBytes {
				return nil, errLongFile
			}
			return readAll(file, n)
		}
	}
	patches, err := findPatches(g)
	if err != nil {
		return File{}, fmt.Errorf("in the glTF, %w", err)
	} else if len(patches) == 0 {
		return File{}, errors.New("the glTF's scene has no splats: it is a mesh, or a point cloud without " + gltfExtension)
	}

	count, harmonics := int64(0), 0
	for _, p := range patches {
		count, harmonics = count+int64(p.position.Count), max(harmonics, len(p.harmonics))
	}
	if err := checkCount(count, harmonics, size); err != nil {
		return File{}, err
	}
	c, first := newCloud(int(count), harmonics), 0
	for _, p := range patches {
		p.fill(c.slice(first, first+p.position.Count))
		first += p.position.Count
	}
	return File{Cloud: c, Format: "gltf", Up: YUp}, nil
}

func parseGLTF(src source) (*gltf.File, error) {
	text, err := readAll(src.from(0), src.Size())
	var chunk []byte
	if err == nil && bytes.HasPrefix(text, []byte("glTF")) {
		text, chunk, err = gltf.Unpack(text)
	}
	if err != nil {
		return nil, err
	}
	g, err := gltf.Parse(trimJSON(text), chunk)
	if err != nil {
		return nil, err
	}
	for _, name := range g.ExtensionsRequired {
		if name != gltfExtension && !slices.ContainsFunc(harmless, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return nil, fmt.Errorf("the glTF needs the extension %.80q, which is not read: export it again without that", name)
		}
	}
	return g, nil
}

// patch is a primitive of splats, in one place where it is shown.
type patch struct {
	position, rotation, scale, opacity, dc *gltf.Accessor
	harmonics                              []*gltf.Accessor
	linearLight                            bool
	place                                  gltf.Affine
}

func findPatches(g *gltf.File) (patches []patch, err error) {
	nodes, err := g.Shown()
	if err != nil {
		return nil, err
	}
	opened := make([][]patch, len(g.Meshes))
	for _, n := range nodes {
		if n.Mesh == nil {
			continue
		}
		m, err := gltf.Find(g.Meshes, "mesh", *n.Mesh)
		if err != nil {
			return nil, err
		}
		if opened[*n.Mesh] == nil {
			if opened[*n.Mesh], err = openPatches(g, m); err != nil {
				return nil, fmt.Errorf("mesh %d: %w", *n.Mesh, err)
			}
		}
		if len(opened[*n.Mesh]) == 0 {
			continue
		}
		copies, place, err := g.Copies(n)
		if err != nil {
			return nil, err
		} else if copies > (maxPatches-len(patches))/len(opened[*n.Mesh]) {
			return nil, errors.New("the scene is too large: over 10,000 sets of splats")
		}
		for i := range copies {
			for _, p := range opened[*n.Mesh] {
				p.place = place(i)
				patches = append(patches, p)
			}
		}
	}
	return patches, nil
}

// openPatches returns those of a mesh, and never nil with no error.
func openPatches(g *gltf.File, m *gltf.Mesh) ([]patch, error) {
	patches := []patch{}
	for i := range m.Primitives {
		if from := &m.Primitives[i]; from.Extensions.Splats != nil {
			p, err := openPatch(g, from)
			if err != nil {
				return nil, err
			}
			patches = append(patches, p)
		}
	}
	return patches, nil
}

func openPatch(g *gltf.File, from *gltf.Primitive) (p patch, failed error) {
	open := func(name string, width int) *gltf.Accessor {
		i, found := from.Attributes[name]
		if failed != nil || !found {
			failed = cmp.Or(failed, fmt.Errorf("its splats have no %s", name))
			return nil
		}
		a, err := g.Accessor(i, width)
		if failed = err; err == nil && p.position != nil && a.Count != p.position.Count {
			failed = fmt.Errorf("a count is false: there are %d of POSITION and %d of %s", p.position.Count, a.Count, name)
		}
		return a
	}
	harmonic := func(degree, k int) string { return fmt.Sprintf("%s:SH_DEGREE_%d_COEF_%d", gltfExtension, degree, k) }

	if p.position = open("POSITION", 3); failed == nil && p.position.BufferView == nil {
		return p, errors.New("its splats are compressed, or missing: export it again without compression")
	}
	p.rotation, p.scale = open(gltfExtension+":ROTATION", 4), open(gltfExtension+":SCALE", 3)
	p.opacity, p.dc = open(gltfExtension+":OPACITY", 1), open(harmonic(0, 0), 3)
	for degree := 1; degree <= maxDegree; degree++ {
		if _, found := from.Attributes[harmonic(degree, 0)]; !found {
			break
		}
		for k := range 2*degree + 1 {
			p.harmonics = append(p.harmonics, open(harmonic(degree, k), 3))
		}
	}
	p.linearLight = from.Extensions.Splats.ColorSpace == "lin_rec709_display"
	return p, failed
}

// fill sets each splat of c, which has room for those of p.
func (p *patch) fill(c Cloud) {
	n := c.coefficients()
	for i := range c.Splats {
		s, q, dc := &c.Splats[i], p.rotation.At(i), p.dc.Vector(i)
		s.Position, s.Scale, s.Opacity = narrow(p.position.Vector(i)), narrow(p.scale.Vector(i)), float32(p.opacity.At(i)[0])
		s.Rotation = [4]float32{float32(q[0]), float32(q[1]), float32(q[2]), float32(q[3])}
		s.Color = [3]float32{colorOf(dc.X), colorOf(dc.Y), colorOf(dc.Z)}
		s.setTurn(s.turn().Unit())
		own := c.Harmonics[i*n:][:len(p.harmonics)]
		for k, a := range p.harmonics {
			own[k] = narrow(a.Vector(i))
		}
		if p.linearLight {
			s.toScreen(own)
		}
	}
	c.transform(linear{p.place.X, p.place.Y, p.place.Z})
	c.translate(p.place.Origin)
}

// toScreen turns a colour in linear light to sRGB. The harmonics are small changes
// in it, so they are multiplied by the slope of that curve.
func (s *Splat) toScreen(harmonics [][3]float32) {
	for k, light := range s.Color {
		color, slope := 12.92*float64(light), 12.92
		if light > 0.0031308 && light < maxNumber {
			curve := float64(1.055 * exact.Pow(float64(light), 1/2.4))
			color, slope = curve-0.055, curve/(2.4*float64(light))
		}
		s.Color[k] = float32(color)
		for i := range harmonics {
			harmonics[i][k] *= float32(slope)
		}
	}
}
