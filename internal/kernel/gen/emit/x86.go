package emit

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

// x86 is what sets one vector extension apart from the other.
type x86 struct {
	name      string
	prefix    string // of a vector register
	registers int
	lanes     int  // in a register
	maskBank  bool // masks have registers of their own
	insert    string
	extract   string
}

var (
	avx2   = &x86{name: "AVX2", prefix: "Y", registers: 16, lanes: 8, insert: "VINSERTF128", extract: "VEXTRACTF128"}
	avx512 = &x86{
		name: "AVX512", prefix: "Z", registers: 32, lanes: 16, maskBank: true, insert: "VINSERTF32X4", extract: "VEXTRACTF32X4",
	}
)

// The general registers:
//
//	SI     the lanes in hand; a narrow target goes through a block in halves
//	DI     the same for a block's masks
//	CX     blocks to go
//	DX     the state at first, and then halves to go
//	BX     aligned scratch space on the stack
//	R8...  the state's arrays
//	AX     a body's slot

func (x *x86) file(kernels []*lane.Kernel) []byte {
	var t text
	t.line("%s", notice)
	for _, k := range kernels {
		f := function{
			x86: x, kernel: k, vectors: newBank(x.prefix, 0, x.registers),
			values: map[*lane.Node]*value{}, records: map[*lane.Node][4]*value{}, broadcasts: map[string]*value{},
		}
		if f.masks = f.vectors; x.maskBank {
			f.masks = newBank("K", 1, 8)
		}
		f.write(&t)
	}
	return t.Bytes()
}

// function is one kernel on its way to assembly.
type function struct {
	*x86
	kernel         *lane.Kernel
	vectors, masks *bank
	program        []*instruction
	values         map[*lane.Node]*value
	records        map[*lane.Node][4]*value // of each gather, transposed
	broadcasts     map[string]*value
	arrays         []*lane.Field
	setup          text // runs once, before the loop
	frame          int  // bytes of scratch space
}

func (f *function) write(t *text) {
	for _, n := range f.kernel.Steps {
		f.lower(n)
	}
	var body text
	a := allocator{out: &body, move: f.move, scratch: f.scratch}
	a.run(f.program)

	t.line("TEXT ·%s(SB), $%d-32", symbol(f.kernel, f.name), f.frame+lane.Line)
	t.line("\tMOVQ s+0(FP), DX\n\tMOVQ blocks_base+8(FP), SI\n\tMOVQ blocks_len+16(FP), CX")
	t.line("\tTESTQ CX, CX\n\tJZ done")
	t.line("\tLEAQ 63(SP), BX\n\tANDQ $-64, BX")
	t.line("%sblock:\n\tMOVQ SI, DI", &f.setup)
	f.prefetch(t)
	if f.lanes == lane.Width {
		t.line("%s\tADDQ $%d, SI", &body, f.kernel.BlockSize)
	} else {
		t.line("\tMOVQ $2, DX\nhalf:\n%s\tADDQ $32, SI\n\tINCQ DI\n\tDECQ DX\n\tJNZ half", &body)
		t.line("\tADDQ $%d, SI", f.kernel.BlockSize-lane.Line)
	}
	t.line("\tDECQ CX\n\tJNZ block\n\tVZEROUPPER\ndone:\n\tRET\n")
}

// prefetch asks for just those lines of the next block that the kernel touches.
func (f *function) prefetch(t *text) {
	var lines []int
	for _, n := range f.kernel.Steps {
		if n.Ref != nil {
			lines = append(lines, n.Ref.Offset)
		}
		for _, m := range append([]*lane.Node{n}, n.Args...) {
			if m.Op == lane.OpLoad || m.Op == lane.OpStore {
				lines = append(lines, m.Field.Offset)
			}
		}
	}
	slices.Sort(lines)
	for _, offset := range slices.Compact(lines) {
		t.line("\tPREFETCHT0 %d(SI)", f.kernel.BlockSize+offset)
	}
}

var x86Binary = map[lane.Op]string{
	lane.OpAdd: "VADDPS", lane.OpSub: "VSUBPS", lane.OpMul: "VMULPS", lane.OpDiv: "VDIVPS",
	lane.OpMin: "VMINPS", lane.OpMax: "VMAXPS", lane.OpLess: "VCMPPS $1,",
}

// lower appends the instructions for one node. Go's assembler lists operands
// last first, and only the last may be in memory.
func (f *function) lower(n *lane.Node) {
	arg := func(i int) *value { return f.value(n.Args[i]) }
	result := f.vectors
	if n.IsMask() {
		result = f.masks
	}
	switch n.Op {
	case lane.OpSqrt:
		f.values[n] = f.op(result, "VSQRTPS", arg(0))
	case lane.OpCopy:
		f.values[n] = f.op(result, "VMOVUPS", arg(0))
	case lane.OpAbs:
		f.values[n] = f.op(result, "VANDPS", f.constant(1<<31-1), arg(0))
	case lane.OpNeg:
		f.values[n] = f.op(result, "VXORPS", f.constant(1<<31), arg(0))
	case lane.OpAnd:
		f.values[n] = f.op(result, f.either("KANDW", "VANDPS"), arg(1), arg(0))
	case lane.OpOr:
		f.values[n] = f.op(result, f.either("KORW", "VORPS"), arg(1), arg(0))
	case lane.OpSelect:
		f.values[n] = f.blend(arg(0), arg(1), arg(2))
	case lane.OpGather:
		f.records[n] = f.gather(n)
	case lane.OpComponent:
		f.values[n] = f.records[n.Args[0]][n.Index]
	case lane.OpScatter:
		f.scatter(n, [4]*value{arg(0), arg(1), arg(2), arg(3)})
	case lane.OpStore:
		f.effect(arg(0), fmt.Sprintf("VMOVUPS %%s, %d(SI)", n.Field.Offset))
	case lane.OpStoreBits:
		f.effect(arg(0), fmt.Sprintf(f.either("KMOVW %%s, %d(DI)", "VMOVMSKPS %%s, AX\n\tMOVB AX, %d(DI)"), n.Field.Offset))
	default:
		a, b := arg(0), arg(1)
		if (n.Op == lane.OpAdd || n.Op == lane.OpMul) && n.Args[0].Leaf() {
			a, b = b, a
		}
		f.values[n] = f.op(result, x86Binary[n.Op], b, a)
	}
}

// either picks the spelling for masks in registers of their own, or in vectors.
func (f *function) either(inMasks, inVectors string) string {
	if f.maskBank {
		return inMasks
	}
	return inVectors
}

func (f *function) op(result *bank, name string, in ...*value) *value {
	out := &value{bank: result}
	f.program = append(f.program, &instruction{
		in: in, out: out, fromMemory: in[0].bank == f.vectors,
		write: func(in []string, out string) string { return name + " " + strings.Join(in, ", ") + ", " + out },
	})
	return out
}

func (f *function) effect(v *value, layout string) {
	f.program = append(f.program, &instruction{
		in:    []*value{v},
		write: func(in []string, _ string) string { return fmt.Sprintf(layout, in[0]) },
	})
}

func (f *function) blend(mask, then, otherwise *value) *value {
	layout := f.either("VBLENDMPS %[1]s, %[2]s, %[3]s, %[4]s", "VBLENDVPS %[3]s, %[1]s, %[2]s, %[4]s")
	out := &value{bank: f.vectors}
	f.program = append(f.program, &instruction{
		in: []*value{then, otherwise, mask}, out: out, fromMemory: true,
		write: func(in []string, out string) string { return fmt.Sprintf(layout, in[0], in[1], in[2], out) },
	})
	return out
}

func (f *function) move(v *value, from, to string) string {
	if v.bank != f.vectors {
		return "KMOVW " + from + ", " + to
	}
	return "VMOVUPS " + from + ", " + to
}

func (f *function) scratch() string {
	f.frame += 4 * f.lanes
	return fmt.Sprintf("%d(BX)", f.frame-4*f.lanes)
}

// value returns the value of a node. A leaf starts out at home in memory.
func (f *function) value(n *lane.Node) *value {
	switch {
	case n.Op == lane.OpConst:
		return f.constant(math.Float32bits(n.Value))
	case n.Op == lane.OpUniform:
		return f.broadcast(fmt.Sprintf("VBROADCASTSS %d(DX)", n.Field.Offset))
	case n.Op == lane.OpLoad && f.values[n] == nil:
		f.values[n] = &value{bank: f.vectors, home: fmt.Sprintf("%d(SI)", n.Field.Offset)}
	}
	return f.values[n]
}

func (f *function) constant(bits uint32) *value {
	return f.broadcast(fmt.Sprintf("MOVL $%#08x, AX\n\tVMOVD AX, X0\n\tVBROADCASTSS X0", bits))
}

// broadcast spreads a number over a place in scratch space, once for all blocks.
func (f *function) broadcast(fetch string) *value {
	if f.broadcasts[fetch] == nil {
		v := &value{bank: f.vectors, home: f.scratch()}
		f.setup.line("\t%s, %s0\n\tVMOVUPS %[2]s0, %s", fetch, f.prefix, v.home)
		f.broadcasts[fetch] = v
	}
	return f.broadcasts[fetch]
}
