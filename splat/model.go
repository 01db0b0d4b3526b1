package splat

import "github.com/jostle/jostle/geom"

// Model is a cloud that a [Pose] can move. Leave it as it is, and do not copy it,
// once it has been posed or drawn. Any number of goroutines may then share it.
type Model struct {
	Cloud
	// Parts holds the part that each splat is on, below [MaxParts]. Nil puts all on the first.
	Parts []uint8
	// Skin ties the last splats of the cloud, one each, to nodes. Their parts only fade them.
	Skin []Skin
	// Nodes holds where each node is at rest.
	Nodes []geom.Vec3

	index index
}

// Skin places a splat among four nodes: Node, Node + 1, and the two that are Stride
// further on. It takes their positions and rotations in the shares (1-U)(1-V), U(1-V),
// (1-U)V and UV, and keeps its shape, and its place beside that point. On a rope, Stride and V are zero.
type Skin struct {
	Node, Stride uint16  // count the model's Nodes
	U, V         float32 // from 0 to 1
}
