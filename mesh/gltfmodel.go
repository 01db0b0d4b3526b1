package mesh

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/gltf"
)

// scene finds the triangles in a glTF file.
type scene struct{ *gltf.File }

// The modes of a primitive that make triangles.
const separate, strip, fan = 4, 5, 6

// maxPatches is the most primitives and morph targets in a scene, counting each
// time that one is shown.
const maxPatches = 200_000

// patch is a primitive as one node shows it.
type patch struct {
	mode, triangles int
	points, indices *gltf.Accessor
	morphs          []morph
	bones           []gltf.Affine
	pulls           [][2]*gltf.Accessor // joints and their weights, four at a time

	copies int
	place  func(i int) gltf.Affine
}

type morph struct {
	offsets *gltf.Accessor
	weight  float64
}

// addTo counts before it builds, since a small file can show a large mesh a
// great many times.
func (g scene) addTo(b *builder) error {
	nodes, err := g.Shown()
	if err != nil {
		return err
	}
	var patches []patch
	parts, work := 0, 0.0
	for _, n := range nodes {
		if n.Mesh == nil {
			continue
		}
		m, err := gltf.Find(g.Meshes, "mesh", *n.Mesh)
		if err != nil {
			return err
		}
		for i := range m.Primitives {
			if parts += 1 + len(m.Primitives[i].Targets); parts > maxPatches {
				return errors.New("the scene is too large: over 200,000 parts")
			}
			p, err := g.patch(n, m, &m.Primitives[i])
			if err != nil {
				return fmt.Errorf("mesh %d: %w", *n.Mesh, err)
			}
			if work += float64(float64(p.triangles*(1+len(p.morphs))) * float64(p.copies)); work > maxTriangles {
				return errTooMany
			}
			if p.triangles > 0 {
				patches = append(patches, p)
			}
		}
	}
	for _, p := range patches {
		for i := range p.copies {
			if err := p.add(b, p.place(i)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g scene) patch(n *gltf.Node, m *gltf.Mesh, from *gltf.Primitive) (p patch, err error) {
	if p.mode = separate; from.Mode != nil {
		p.mode = *from.Mode
	}
	position, ok := from.Attributes["POSITION"]
	if !ok || p.mode < separate || p.mode > fan {
		return p, nil
	}
	if p.points, err = g.Accessor(position, 3); err != nil {
		return p, err
	} else if from.Extensions.Draco != nil && p.points.BufferView == nil {
		return p, compressed("Draco")
	}
	corners := p.points.Count
	if from.Indices != nil {
		if p.indices, err = g.Accessor(*from.Indices, 1); err != nil {
			return p, err
		}
		corners = p.indices.Count
	}
	if p.triangles = max(corners-2, 0); p.mode == separate {
		p.triangles = corners / 3
	}
	weights := n.Weights
	if weights == nil {
		weights = m.Weights
	}
	if p.morphs, err = g.morphs(from, weights); err != nil {
		return p, err
	}
	if n.Skin != nil {
		if p.bones, err = g.Bones(*n.Skin); err != nil {
			return p, err
		}
		if p.pulls, err = g.pulls(from); err != nil {
			return p, err
		}
	}
	p.copies, p.place, err = g.Copies(n)
	return p, err
}

func (g scene) morphs(from *gltf.Primitive, weights []float64) (morphs []morph, err error) {
	for k, target := range from.Targets[:min(len(from.Targets), len(weights))] {
		if i, ok := target["POSITION"]; ok && weights[k] != 0 {
			offsets, err := g.Accessor(i, 3)
			if err != nil {
				return nil, err
			}
			morphs = append(morphs, morph{offsets, weights[k]})
		}
	}
	return morphs, nil
}

func (g scene) pulls(from *gltf.Primitive) (pulls [][2]*gltf.Accessor, err error) {
	for set := range 4 {
		var pull [2]*gltf.Accessor
		for k, name := range [...]string{"JOINTS_", "WEIGHTS_"} {
			i, ok := from.Attributes[name+strconv.Itoa(set)]
			if !ok {
				return pulls, nil
			}
			if pull[k], err = g.Accessor(i, 4); err != nil {
				return nil, err
			}
		}
		pulls = append(pulls, pull)
	}
	return pulls, nil
}

func (p *patch) add(b *builder, place gltf.Affine) error {
	for t := range p.triangles {
		corners := [3]int{3 * t, 3*t + 1, 3*t + 2}
		switch p.mode {
		case strip:
			corners = [3]int{t, t + 1 + t%2, t + 2 - t%2}
		case fan:
			corners = [3]int{0, t + 1, t + 2}
		}
		var points [3]geom.Vec3
		mirrored := false
		for k, i := range corners {
			if p.indices != nil {
				index := p.indices.At(i)[0]
				if !(index >= 0 && index < float64(p.points.Count)) {
					return fmt.Errorf("a triangle uses point %.0f, but there are %d", index, p.points.Count)
				}
				i = int(index)
			}
			points[k], mirrored = p.point(i, place)
		}
		if mirrored {
			points[1], points[2] = points[2], points[1]
		}
		if err := b.triangle(points[0], points[1], points[2]); err != nil {
			return err
		}
	}
	return nil
}

// point returns where a point is in the scene, and whether it was mirrored on the way.
func (p *patch) point(i int, place gltf.Affine) (_ geom.Vec3, mirrored bool) {
	local := p.points.Vector(i)
	for _, m := range p.morphs {
		local = local.Add(m.offsets.Vector(i).Scale(m.weight))
	}
	var sum geom.Vec3
	total := 0.0
	for _, pull := range p.pulls {
		joints, weights := pull[0].At(i), pull[1].At(i)
		for k, weight := range weights[:4] {
			if weight > 0 && joints[k] >= 0 && joints[k] < float64(len(p.bones)) {
				bone := p.bones[int(joints[k])]
				sum, total, mirrored = sum.Add(bone.Apply(local).Scale(weight)), total+weight, bone.Mirrors()
			}
		}
	}
	if total == 0 {
		return place.Apply(local), place.Mirrors()
	}
	return sum.Scale(1 / total), mirrored
}
