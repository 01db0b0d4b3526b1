package emit

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

var (
	avx2 = &target{"AVX2", "amd64", func(f *function) coder {
		vectors := newBank("Y", 0, 16)
		return &x86{f, vectors, vectors, 8}
	}}
	avx512 = &target{"AVX512", "amd64", func(f *function) coder {
		return &x86{f, newBank("Z", 0, 32), newBank("K", 1, 8), 16}
	}}
)

// x86 codes for either vector extension. Go's assembler lists operands last first,
// and only the last may be in memory. The general registers are:
//
//	SI     the lanes in hand; AVX2 goes through a block in halves
//	DI     the same for a block's masks
//	CX     blocks to go
//	DX     the state at first, and then halves to go
//	BX     aligned scratch space on the stack
//	R8...  the state's arrays
//	AX     a body's slot
type x86 struct {
	*function
	vectors, masks *bank
	lanes          int // in a register
}

// either picks the spelling for AVX-512, or for AVX2.
func (x *x86) either(wide, narrow string) string {
	if x.lanes == lane.Width {
		return wide
	}
	return narrow
}

func (x *x86) enclose(t *text, symbol string, body *text) {
	t.line("TEXT ·%s(SB), $%d-32", symbol, x.frame+lane.Line)
	t.line("\tMOVQ s+0(FP), DX\n\tMOVQ blocks_base+8(FP), SI\n\tMOVQ blocks_len+16(FP), CX")
	t.line("\tTESTQ CX, CX\n\tJZ done")
	t.line("\tLEAQ 63(SP), BX\n\tANDQ $-64, BX")
	t.line("%sblock:\n\tMOVQ SI, DI", &x.setup)
	x.prefetch(t)
	if x.lanes == lane.Width {
		t.line("%s\tADDQ $%d, SI", body, x.kernel.BlockSize)
	} else {
		t.line("\tMOVQ $2, DX\nhalf:\n%s\tADDQ $32, SI\n\tINCQ DI\n\tDECQ DX\n\tJNZ half", body)
		t.line("\tADDQ $%d, SI", x.kernel.BlockSize-lane.Line)
	}
	t.line("\tDECQ CX\n\tJNZ block\n\tVZEROUPPER\ndone:\n\tRET\n")
}

// prefetch asks for just those lines of the next block that the kernel touches.
func (x *x86) prefetch(t *text) {
	var lines []int
	for _, n := range x.kernel.Steps {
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
		t.line("\tPREFETCHT0 %d(SI)", x.kernel.BlockSize+offset)
	}
}

func (x *x86) leaf(n *lane.Node) *value {
	switch n.Op {
	case lane.OpConst:
		return x.constant(math.Float32bits(n.Value))
	case lane.OpUniform:
		return x.spread(x.vectors, fmt.Sprintf("VBROADCASTSS %d(DX), %s", n.Field.Offset, x.vectors.names[0]))
	default:
		return &value{bank: x.vectors, home: fmt.Sprintf("%d(SI)", n.Field.Offset)}
	}
}

func (x *x86) constant(bits uint32) *value {
	return x.spread(x.vectors, fmt.Sprintf("MOVL $%#08x, AX\n\tVMOVD AX, X0\n\tVBROADCASTSS X0, %s", bits, x.vectors.names[0]))
}

var x86Binary = map[lane.Op]string{
	lane.OpAdd: "VADDPS", lane.OpSub: "VSUBPS", lane.OpMul: "VMULPS", lane.OpDiv: "VDIVPS", lane.OpMin: "VMINPS", lane.OpMax: "VMAXPS",
}

func (x *x86) compute(n *lane.Node) *value {
	arg := func(i int) *value { return x.arg(n, i) }
	switch n.Op {
	case lane.OpSqrt:
		return x.op(x.vectors, "VSQRTPS", arg(0))
	case lane.OpCopy:
		return x.op(x.vectors, "VMOVUPS", arg(0))
	case lane.OpAbs:
		return x.op(x.vectors, "VANDPS", x.constant(1<<31-1), arg(0))
	case lane.OpNeg:
		return x.op(x.vectors, "VXORPS", x.constant(1<<31), arg(0))
	case lane.OpAnd:
		return x.op(x.masks, x.either("KANDW", "VANDPS"), arg(1), arg(0))
	case lane.OpOr:
		return x.op(x.masks, x.either("KORW", "VORPS"), arg(1), arg(0))
	case lane.OpSelect:
		layout := x.either("VBLENDMPS %[1]s, %[2]s, %[3]s, %[4]s", "VBLENDVPS %[3]s, %[1]s, %[2]s, %[4]s")
		mask, then, otherwise := arg(0), arg(1), arg(2)
		return x.emit(x.vectors, instruction{
			in: []*value{then, otherwise, mask}, fromMemory: 1,
			write: func(in []string, out string) string { return fmt.Sprintf(layout, in[0], in[1], in[2], out) },
		})
	}
	a, b := arg(0), arg(1)
	if n.Op == lane.OpLess {
		return x.op(x.masks, "VCMPPS $1,", b, a)
	}
	if (n.Op == lane.OpAdd || n.Op == lane.OpMul) && n.Args[0].Leaf() {
		a, b = b, a
	}
	return x.op(x.vectors, x86Binary[n.Op], b, a)
}

func (x *x86) op(result *bank, name string, in ...*value) *value {
	inst := instruction{in: in, write: func(in []string, out string) string { return name + " " + strings.Join(in, ", ") + ", " + out }}
	if in[0].bank == x.vectors {
		inst.fromMemory = 1
	}
	return x.emit(result, inst)
}

func (x *x86) store(n *lane.Node) {
	layout := "VMOVUPS %%s, %d(SI)"
	if n.Op == lane.OpStoreBits {
		layout = x.either("KMOVW %%s, %d(DI)", "VMOVMSKPS %%s, AX\n\tMOVB AX, %d(DI)")
	}
	x.effect(x.arg(n, 0), fmt.Sprintf(layout, n.Field.Offset))
}

// gather has row j take the records of lanes j, j + 4, j + 8 and j + 12, so that the
// transpose leaves the numbers in the order of the lanes.
func (x *x86) gather(n *lane.Node) [4]*value {
	var rows [4]*value
	for j := range rows {
		write := x.eachRecord(n, j, "VMOVUPS %[1]s, %[2]s", x.either("VINSERTF32X4", "VINSERTF128")+" $%[4]d, %[1]s, %[3]s, %[3]s")
		rows[j] = x.emit(x.vectors, instruction{write: func(_ []string, out string) string { return write(out) }})
	}
	return transpose(rows, x.zip)
}

func (x *x86) scatter(n *lane.Node) {
	for j, row := range transpose(x.record(n), x.zip) {
		write := x.eachRecord(n, j, "VMOVUPS %[2]s, %[1]s", x.either("VEXTRACTF32X4", "VEXTRACTF128")+" $%[4]d, %[3]s, %[1]s")
		x.emit(nil, instruction{in: []*value{row}, write: func(in []string, _ string) string { return write(in[0]) }})
	}
}

// eachRecord returns a writer of the code that moves the records of row j. The
// layouts, for the first record and for the rest, are given its address, the
// register's low part, the register, and the record's place in it.
func (x *x86) eachRecord(n *lane.Node, j int, first, rest string) func(register string) string {
	address := "(" + x.array(n.Field, "MOVQ %d(DX), %s") + ")(AX*8)"
	return func(register string) string {
		var lines []string
		for place, layout := range []string{first, rest, rest, rest}[:x.lanes/4] {
			lines = append(lines,
				fmt.Sprintf("MOVL %d(SI), AX", n.Ref.Offset+4*(4*place+j)),
				fmt.Sprintf(layout, address, "X"+register[1:], register, place))
		}
		return strings.Join(lines, "\n\t")
	}
}

func (x *x86) zip(a, b *value, high bool, piece int) *value {
	return x.op(x.vectors, map[bool]string{false: "VUNPCKL", true: "VUNPCKH"}[high]+map[int]string{4: "PS", 8: "PD"}[piece], b, a)
}

func (x *x86) move(v *value, from, to string) string {
	if v.bank != x.vectors {
		return "KMOVW " + from + ", " + to
	}
	return "VMOVUPS " + from + ", " + to
}

func (x *x86) scratch() string { return fmt.Sprintf("%d(BX)", x.reserve(4*x.lanes)) }
