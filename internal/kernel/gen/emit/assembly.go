package emit

import (
	"fmt"
	"slices"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

// target is an instruction set that kernels are assembled for.
type target struct {
	name, arch string
	start      func(*function) coder
}

// coder spells one function for its target. The methods that are given a node append
// to the function's program.
type coder interface {
	// leaf returns a constant, a uniform or a field of the block, at home in memory.
	leaf(n *lane.Node) *value
	compute(n *lane.Node) *value
	gather(n *lane.Node) [4]*value
	scatter(n *lane.Node)
	store(n *lane.Node)

	move(v *value, from, to string) string
	scratch() string // returns a new place on the stack
	// enclose writes the function, given the code for the lanes in hand.
	enclose(t *text, symbol string, body *text)
}

// function is one kernel on its way to assembly.
type function struct {
	coder   coder
	kernel  *lane.Kernel
	program []*instruction
	values  map[*lane.Node]*value
	records map[*lane.Node][4]*value // of each gather
	spreads map[string]*value
	arrays  []*lane.Field
	setup   text // runs once, before the loop
	frame   int  // bytes of scratch space
}

func (x *target) file(kernels []*lane.Kernel) []byte {
	var t text
	t.line("%s", notice)
	for _, k := range kernels {
		f := &function{kernel: k, values: map[*lane.Node]*value{}, records: map[*lane.Node][4]*value{}, spreads: map[string]*value{}}
		f.coder = x.start(f)
		for _, n := range k.Steps {
			f.lower(n)
		}
		var body text
		a := allocator{out: &body, move: f.coder.move, scratch: f.coder.scratch}
		a.run(f.program)
		f.coder.enclose(&t, symbol(k, x.name), &body)
	}
	return t.Bytes()
}

func (f *function) lower(n *lane.Node) {
	switch n.Op {
	case lane.OpGather:
		f.records[n] = f.coder.gather(n)
	case lane.OpComponent:
		f.values[n] = f.records[n.Args[0]][n.Index]
	case lane.OpScatter:
		f.coder.scatter(n)
	case lane.OpStore, lane.OpStoreBits:
		f.coder.store(n)
	default:
		f.values[n] = f.coder.compute(n)
	}
}

// arg returns the value of one of a node's arguments.
func (f *function) arg(n *lane.Node, i int) *value {
	a := n.Args[i]
	if f.values[a] == nil {
		f.values[a] = f.coder.leaf(a)
	}
	return f.values[a]
}

// record returns the four numbers that a node scatters.
func (f *function) record(n *lane.Node) [4]*value {
	return [4]*value{f.arg(n, 0), f.arg(n, 1), f.arg(n, 2), f.arg(n, 3)}
}

// emit appends an instruction, and returns its result: a new value of a bank, if it is given one.
func (f *function) emit(result *bank, inst instruction) *value {
	if result != nil {
		inst.out = &value{bank: result}
	}
	f.program = append(f.program, &inst)
	return inst.out
}

// effect appends an instruction that only reads a value.
func (f *function) effect(v *value, layout string) {
	f.emit(nil, instruction{in: []*value{v}, write: func(in []string, _ string) string { return fmt.Sprintf(layout, in[0]) }})
}

// spread returns a number that is the same in all lanes. The code that fetches it
// into a register runs once, for all blocks.
func (f *function) spread(b *bank, fetch string) *value {
	if f.spreads[fetch] == nil {
		v := &value{bank: b, home: f.coder.scratch()}
		f.setup.line("\t%s\n\t%s", fetch, f.coder.move(v, b.names[0], v.home))
		f.spreads[fetch] = v
	}
	return f.spreads[fetch]
}

// reserve returns the offset of some more scratch space.
func (f *function) reserve(bytes int) int {
	f.frame += bytes
	return f.frame - bytes
}

// array returns the register, from R8 up, that points to one of the state's arrays.
// The layout loads it, given the array's offset and the register.
func (f *function) array(field *lane.Field, layout string) string {
	known := slices.Contains(f.arrays, field)
	if !known {
		f.arrays = append(f.arrays, field)
	}
	register := fmt.Sprint("R", 8+slices.Index(f.arrays, field))
	if !known {
		f.setup.line("\t"+layout, field.Offset, register)
	}
	return register
}

// A body's record is 16 bytes, and a transpose of four turns them into a register
// for each number. So there is no need of a gather instruction, which is slow where it exists.
//
// transpose swaps rows and columns within each 16 bytes. zip interleaves the low or
// the high halves of two vectors, in pieces of so many bytes.
func transpose(r [4]*value, zip func(a, b *value, high bool, piece int) *value) [4]*value {
	low01, high01, low23, high23 := zip(r[0], r[1], false, 4), zip(r[0], r[1], true, 4), zip(r[2], r[3], false, 4), zip(r[2], r[3], true, 4)
	return [4]*value{zip(low01, low23, false, 8), zip(low01, low23, true, 8), zip(high01, high23, false, 8), zip(high01, high23, true, 8)}
}
