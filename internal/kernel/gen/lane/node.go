// Package lane is the language that kernels are written in.
//
// A kernel is an ordinary Go function of a state and a block, both structs of
// symbolic numbers. Running it once records what it computes for one lane.
// Reading a field of the block is a load, and assigning to one is a store.
//
// The language has only those operations that IEEE 754 defines exactly and that
// every target has. It has no branches: compute both sides, and [Select].
package lane

import "sync/atomic"

// Op is what a node does.
type Op int

// The operations. The first three are leaves, which take no arguments.
const (
	OpConst   Op = iota // Value
	OpUniform           // Field, of the state
	OpLoad              // Field, of the block
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpMin
	OpMax
	OpSqrt
	OpAbs
	OpNeg
	OpCopy
	OpLess // this and the next two give masks
	OpAnd
	OpOr
	OpSelect    // mask, then, else
	OpGather    // the record of the array Field at the slot in Ref
	OpComponent // number Index of a gathered record
	OpScatter   // four numbers to the array Field at the slot in Ref; then perhaps a mask
	OpStore     // a number to Field
	OpStoreBits // a mask to Field
)

// Node is one step of a kernel.
type Node struct {
	Op    Op
	Args  []*Node
	Value float32
	Index int
	Field *Field
	Ref   *Field

	serial int64 // the order in which nodes were made
}

var made atomic.Int64

func add(n Node) *Node {
	n.serial = made.Add(1)
	return &n
}

// Leaf reports whether n is a number that can be fetched again at any time.
func (n *Node) Leaf() bool { return n.Op <= OpLoad }

// IsMask reports whether n gives a mask rather than a number.
func (n *Node) IsMask() bool { return n.Op == OpLess || n.Op == OpAnd || n.Op == OpOr }
