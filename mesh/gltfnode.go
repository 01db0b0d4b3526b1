package mesh

import (
	"cmp"
	"fmt"

	"github.com/jostle/jostle/geom"
)

// node is a place in a glTF scene's tree.
type node struct {
	Children    []int
	Mesh, Skin  *int
	Weights     []float64
	Matrix      *[16]float64
	Translation [3]float64
	Rotation    [4]float64
	Scale       *[3]float64
	Extensions  struct {
		Instancing struct{ Attributes map[string]int } `json:"EXT_mesh_gpu_instancing"`
	}

	child, placed bool
	world         affine
}

// affine takes a point p to p.X x + p.Y y + p.Z z + origin.
type affine struct{ x, y, z, origin geom.Vec3 }

var identity = affine{x: geom.Vec3{X: 1}, y: geom.Vec3{Y: 1}, z: geom.Vec3{Z: 1}}

func vector(v []float64) geom.Vec3 { return geom.V3(v[0], v[1], v[2]) }

func fromMatrix(m [16]float64) affine {
	return affine{vector(m[0:]), vector(m[4:]), vector(m[8:]), vector(m[12:])}
}

func fromParts(translation, rotation, scale []float64) affine {
	r := geom.Rotation{X: rotation[0], Y: rotation[1], Z: rotation[2], W: rotation[3]}.Unit()
	return affine{r.Rotate(geom.Vec3{X: scale[0]}), r.Rotate(geom.Vec3{Y: scale[1]}), r.Rotate(geom.Vec3{Z: scale[2]}), vector(translation)}
}

func (a affine) turn(v geom.Vec3) geom.Vec3 {
	return a.x.Scale(v.X).Add(a.y.Scale(v.Y)).Add(a.z.Scale(v.Z))
}

func (a affine) apply(p geom.Vec3) geom.Vec3 { return a.turn(p).Add(a.origin) }

// after returns the transform that is b followed by a.
func (a affine) after(b affine) affine {
	return affine{a.turn(b.x), a.turn(b.y), a.turn(b.z), a.apply(b.origin)}
}

func (a affine) mirrors() bool { return a.x.Cross(a.y).Dot(a.z) < 0 }

func (n *node) local() affine {
	if n.Matrix != nil && fromMatrix(*n.Matrix) != identity {
		return fromMatrix(*n.Matrix)
	}
	return fromParts(n.Translation[:], n.Rotation[:], cmp.Or(n.Scale, &[3]float64{1, 1, 1})[:])
}

// descend lists some nodes and all that are below them, parents first.
func (g *gltf) descend(roots []int) ([]*node, error) {
	var found []*node
	seen := make([]bool, len(g.Nodes))
	for queue := roots[:len(roots):len(roots)]; len(queue) > 0; queue = queue[1:] {
		n, err := find(g.Nodes, "node", queue[0])
		if err != nil {
			return nil, err
		}
		if !seen[queue[0]] {
			seen[queue[0]], found, queue = true, append(found, n), append(queue, n.Children...)
		}
	}
	return found, nil
}

// placeNodes works out where every node is, and returns those with no parent.
func (g *gltf) placeNodes() (roots []int, err error) {
	for _, parent := range g.Nodes {
		for _, i := range parent.Children {
			n, err := find(g.Nodes, "node", i)
			if err != nil {
				return nil, err
			} else if n.child {
				return nil, fmt.Errorf("node %d has two parents", i)
			}
			n.child = true
		}
	}
	for i := range g.Nodes {
		if n := &g.Nodes[i]; !n.child {
			roots, n.world = append(roots, i), identity
		}
	}
	all, _ := g.descend(roots)
	for _, n := range all {
		n.world, n.placed = n.world.after(n.local()), true
		for _, i := range n.Children {
			g.Nodes[i].world = n.world
		}
	}
	for i, n := range g.Nodes {
		if !n.placed {
			return nil, fmt.Errorf("node %d is in a cycle of nodes", i)
		}
	}
	return roots, nil
}

// shown returns the nodes of the file's chosen scene, or all if it has no scene.
func (g *gltf) shown() ([]*node, error) {
	if len(g.Nodes) == 0 { // a bare library of meshes
		g.Scenes = nil
		for i := range g.Meshes {
			g.Nodes = append(g.Nodes, node{Mesh: &i})
		}
	}
	roots, err := g.placeNodes()
	if err != nil {
		return nil, err
	}
	if len(g.Scenes) > 0 {
		scene, err := find(g.Scenes, "scene", g.Scene)
		if err != nil {
			return nil, err
		}
		roots = scene.Nodes
	}
	return g.descend(roots)
}

// copies says how many times a node shows its mesh, and where.
func (g *gltf) copies(n *node) (count int, place func(i int) affine, err error) {
	var parts [3]*accessor
	count = 1
	for k, name := range [...]string{"TRANSLATION", "ROTATION", "SCALE"} {
		if i, ok := n.Extensions.Instancing.Attributes[name]; ok {
			if parts[k], err = g.accessor(i, 3+k%2); err != nil {
				return 0, nil, err
			}
			count = parts[k].Count
		}
	}
	return count, func(i int) affine {
		values := [3][16]float64{2: {1, 1, 1}}
		for k, part := range parts {
			if part != nil {
				values[k] = part.at(i)
			}
		}
		return n.world.after(fromParts(values[0][:], values[1][:], values[2][:]))
	}, nil
}

// skin is the skeleton that a mesh follows, in place of its node.
type skin struct {
	Joints              []int
	InverseBindMatrices *int

	bones []affine
}

// bones returns what each joint of a skin does to the points that follow it.
func (g *gltf) bones(i int) ([]affine, error) {
	s, err := find(g.Skins, "skin", i)
	if err != nil {
		return nil, err
	}
	for k := len(s.bones); k < len(s.Joints); k++ {
		joint, err := find(g.Nodes, "node", s.Joints[k])
		if err != nil {
			return nil, err
		}
		bone := joint.world
		if s.InverseBindMatrices != nil {
			binds, err := g.accessor(*s.InverseBindMatrices, 16)
			if err != nil {
				return nil, err
			}
			bone = bone.after(fromMatrix(binds.at(k)))
		}
		s.bones = append(s.bones, bone)
	}
	return s.bones, nil
}
