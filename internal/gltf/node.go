package gltf

import (
	"cmp"
	"fmt"

	"github.com/jostle/jostle/geom"
)

// Node is a place in a glTF scene's tree.
type Node struct {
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
	world         Affine
}

// Affine takes a point p to p.X X + p.Y Y + p.Z Z + Origin.
type Affine struct{ X, Y, Z, Origin geom.Vec3 }

var identity = Affine{X: geom.Vec3{X: 1}, Y: geom.Vec3{Y: 1}, Z: geom.Vec3{Z: 1}}

func vector(v []float64) geom.Vec3 { return geom.V3(v[0], v[1], v[2]) }

func fromMatrix(m [16]float64) Affine {
	return Affine{vector(m[0:]), vector(m[4:]), vector(m[8:]), vector(m[12:])}
}

func fromParts(translation, rotation, scale []float64) Affine {
	r := geom.Rotation{X: rotation[0], Y: rotation[1], Z: rotation[2], W: rotation[3]}.Unit()
	return Affine{r.Rotate(geom.Vec3{X: scale[0]}), r.Rotate(geom.Vec3{Y: scale[1]}), r.Rotate(geom.Vec3{Z: scale[2]}), vector(translation)}
}

func (a Affine) turn(v geom.Vec3) geom.Vec3 {
	return a.X.Scale(v.X).Add(a.Y.Scale(v.Y)).Add(a.Z.Scale(v.Z))
}

// Apply returns where a point goes.
func (a Affine) Apply(p geom.Vec3) geom.Vec3 { return a.turn(p).Add(a.Origin) }

// after returns the transform that is b followed by a.
func (a Affine) after(b Affine) Affine {
	return Affine{a.turn(b.X), a.turn(b.Y), a.turn(b.Z), a.Apply(b.Origin)}
}

// Mirrors reports whether a turns a right hand into a left.
func (a Affine) Mirrors() bool { return a.X.Cross(a.Y).Dot(a.Z) < 0 }

func (n *Node) local() Affine {
	if n.Matrix != nil && fromMatrix(*n.Matrix) != identity {
		return fromMatrix(*n.Matrix)
	}
	return fromParts(n.Translation[:], n.Rotation[:], cmp.Or(n.Scale, &[3]float64{1, 1, 1})[:])
}

// descend lists some nodes and all that are below them, parents first.
func (g *File) descend(roots []int) ([]*Node, error) {
	var found []*Node
	seen := make([]bool, len(g.Nodes))
	for queue := roots[:len(roots):len(roots)]; len(queue) > 0; queue = queue[1:] {
		n, err := Find(g.Nodes, "node", queue[0])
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
func (g *File) placeNodes() (roots []int, err error) {
	for _, parent := range g.Nodes {
		for _, i := range parent.Children {
			n, err := Find(g.Nodes, "node", i)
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

// Shown returns the nodes of the file's chosen scene, or all if it has no scene.
func (g *File) Shown() ([]*Node, error) {
	if len(g.Nodes) == 0 { // a bare library of meshes
		g.Scenes = nil
		for i := range g.Meshes {
			g.Nodes = append(g.Nodes, Node{Mesh: &i})
		}
	}
	roots, err := g.placeNodes()
	if err != nil {
		return nil, err
	}
	if len(g.Scenes) > 0 {
		scene, err := Find(g.Scenes, "scene", g.Scene)
		if err != nil {
			return nil, err
		}
		roots = scene.Nodes
	}
	return g.descend(roots)
}

// Copies says how many times a node shows its mesh, and where.
func (g *File) Copies(n *Node) (count int, place func(i int) Affine, err error) {
	var parts [3]*Accessor
	count = 1
	for k, name := range [...]string{"TRANSLATION", "ROTATION", "SCALE"} {
		if i, ok := n.Extensions.Instancing.Attributes[name]; ok {
			if parts[k], err = g.Accessor(i, 3+k%2); err != nil {
				return 0, nil, err
			}
			count = parts[k].Count
		}
	}
	return count, func(i int) Affine {
		values := [3][16]float64{2: {1, 1, 1}}
		for k, part := range parts {
			if part != nil {
				values[k] = part.At(i)
			}
		}
		return n.world.after(fromParts(values[0][:], values[1][:], values[2][:]))
	}, nil
}

// skin is the skeleton that a mesh follows, in place of its node.
type skin struct {
	Joints              []int
	InverseBindMatrices *int

	bones []Affine
}

// Bones returns what each joint of a skin does to the points that follow it.
func (g *File) Bones(i int) ([]Affine, error) {
	s, err := Find(g.Skins, "skin", i)
	if err != nil {
		return nil, err
	}
	for k := len(s.bones); k < len(s.Joints); k++ {
		joint, err := Find(g.Nodes, "node", s.Joints[k])
		if err != nil {
			return nil, err
		}
		bone := joint.world
		if s.InverseBindMatrices != nil {
			binds, err := g.Accessor(*s.InverseBindMatrices, 16)
			if err != nil {
				return nil, err
			}
			bone = bone.after(fromMatrix(binds.At(k)))
		}
		s.bones = append(s.bones, bone)
	}
	return s.bones, nil
}
