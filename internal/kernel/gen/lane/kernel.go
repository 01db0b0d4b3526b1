package lane

import (
	"cmp"
	"reflect"
	"slices"
)

// Kernel is a recorded kernel.
type Kernel struct {
	Name, Doc    string
	State, Block reflect.Type
	Refs         []*Field // of the block; a lane is empty when all are zero
	BlockSize    int      // in bytes
	Steps        []*Node  // in the order to run them, leaves left out

	effects []*Node
}

// Record runs a kernel's text on symbols. S has uniform numbers and arrays. B
// has numbers and refs, and after them any masks, which can only be written.
func Record[S, B any](name, doc string, text func(*S, *B)) *Kernel {
	k := &Kernel{Name: name, Doc: doc, State: reflect.TypeFor[S](), Block: reflect.TypeFor[B]()}
	var state S
	var block B
	k.bindState(&state)
	fields := k.bindBlock(&block)
	before := block
	text(&state, &block)

	old := leaves(&before)
	for i, now := range leaves(&block) {
		switch v := now.value.(type) {
		case *F:
			if *v != *old[i].value.(*F) {
				k.store(OpStore, fields[i], v.n)
			}
		case *Mask:
			if v.n != nil {
				k.store(OpStoreBits, fields[i], v.n)
			}
		}
	}
	k.schedule()
	return k
}

func (k *Kernel) bindState(state any) {
	const sliceSize = 24
	offset := 0
	for _, n := range leaves(state) {
		field := &Field{Path: n.path, Offset: offset}
		switch v := n.value.(type) {
		case array:
			field.Offset = roundUp(offset, 8)
			v.bind(field, k)
			offset = field.Offset + sliceSize
		case *F:
			v.n = add(Node{Op: OpUniform, Field: field})
			offset += 4
		}
	}
}

func (k *Kernel) bindBlock(block any) []*Field {
	var fields []*Field
	offset := 0
	for _, n := range leaves(block) {
		field := &Field{Path: n.path, Offset: offset}
		fields = append(fields, field)
		switch v := n.value.(type) {
		case *F:
			v.n = add(Node{Op: OpLoad, Field: field})
		case *Ref:
			v.field = field
			k.Refs = append(k.Refs, field)
		case *Mask:
			offset += Width / 8
			continue
		}
		if offset%Line != 0 {
			panic(n.path + ": masks go last in a block")
		}
		offset += Line
	}
	k.BlockSize = roundUp(offset, Line)
	return fields
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

func (k *Kernel) store(op Op, field *Field, value *Node) {
	if value.Leaf() {
		value = apply(OpCopy, value) // its own field may be stored to first
	}
	k.effects = append(k.effects, add(Node{Op: op, Field: field, Args: []*Node{value}}))
}

// schedule lists the nodes that the effects need, in the order written. A store
// moves up to just after its value is ready and its field was last read, which
// frees a register.
func (k *Kernel) schedule() {
	lastRead := map[*Field]int64{}
	seen := map[*Node]bool{}
	var visit func(n *Node)
	visit = func(n *Node) {
		if seen[n] || n.Leaf() {
			return
		}
		seen[n] = true
		k.Steps = append(k.Steps, n)
		for _, arg := range n.Args {
			if arg.Op == OpLoad {
				lastRead[arg.Field] = max(lastRead[arg.Field], n.serial)
			}
			visit(arg)
		}
	}
	for _, effect := range k.effects {
		visit(effect)
	}

	turn := func(n *Node) int64 {
		if n.Op == OpStore || n.Op == OpStoreBits {
			return max(n.Args[0].serial, lastRead[n.Field])
		}
		return n.serial
	}
	slices.SortFunc(k.Steps, func(a, b *Node) int {
		return cmp.Or(cmp.Compare(turn(a), turn(b)), cmp.Compare(a.serial, b.serial))
	})
}
