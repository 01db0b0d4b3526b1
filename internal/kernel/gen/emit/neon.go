package emit

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

var neon = &target{"NEON", "arm64", func(f *function) coder { return &arm{f, newBank("V", 0, 31)} }}

// arm codes for NEON, which goes through a block in quarters. The other registers are:
//
//	R0     the lanes in hand
//	R1     the state at first, and then quarters to go
//	R2     blocks to go
//	R3     the block, for its masks
//	R4     aligned scratch space on the stack
//	R8...  the state's arrays
//	R5, R6 and V31 are for use within an instruction
type arm struct {
	*function
	vectors *bank
}

func (a *arm) enclose(t *text, symbol string, body *text) {
	t.line("TEXT ·%s(SB), $%d-32", symbol, a.frame+16)
	t.line("\tMOVD s+0(FP), R1\n\tMOVD blocks_base+8(FP), R3\n\tMOVD blocks_len+16(FP), R2")
	t.line("\tCBZ R2, done\n\tADD $16, RSP, R4")
	t.line("%sblock:\n\tMOVD R3, R0\n\tMOVD $4, R1", &a.setup)
	t.line("quarter:\n%s\tADD $16, R0\n\tSUB $1, R1\n\tCBNZ R1, quarter", body)
	t.line("\tADD $%d, R3\n\tSUB $1, R2\n\tCBNZ R2, block\ndone:\n\tRET\n", a.kernel.BlockSize)
}

func (a *arm) leaf(n *lane.Node) *value {
	switch n.Op {
	case lane.OpConst:
		return a.spread(a.vectors, fmt.Sprintf("MOVW $%#08x, R5\n\tVDUP R5, V0.S4", math.Float32bits(n.Value)))
	case lane.OpUniform:
		return a.spread(a.vectors, fmt.Sprintf("MOVWU %d(R1), R5\n\tVDUP R5, V0.S4", n.Field.Offset))
	default:
		return &value{bank: a.vectors, home: fmt.Sprintf("%d(R0)", n.Field.Offset)}
	}
}

// encoding is an instruction on four float32s that Go's assembler has no name for.
type encoding struct {
	name string
	bits int
}

var (
	armGreater = encoding{"FCMGT", 0x6ea0e400}
	armFloat   = map[lane.Op]encoding{
		lane.OpAdd: {"FADD", 0x4e20d400}, lane.OpSub: {"FSUB", 0x4ea0d400}, lane.OpMul: {"FMUL", 0x6e20dc00}, lane.OpDiv: {"FDIV", 0x6e20fc00},
		lane.OpSqrt: {"FSQRT", 0x6ea1f800}, lane.OpAbs: {"FABS", 0x4ea0f800}, lane.OpNeg: {"FNEG", 0x6ea0f800},
	}
)

func (a *arm) compute(n *lane.Node) *value {
	in := make([]*value, len(n.Args))
	for i := range in {
		in[i] = a.arg(n, i)
	}
	switch n.Op {
	case lane.OpCopy:
		return a.op("VMOV", "B16", in...)
	case lane.OpAnd:
		return a.op("VAND", "B16", in...)
	case lane.OpOr:
		return a.op("VORR", "B16", in...)
	case lane.OpLess:
		return a.word(armGreater, in[1], in[0])
	case lane.OpSelect:
		return a.choose(in[0], in[1], in[2])
	// FMIN and FMAX differ from the other targets for a NaN, and for two zeros.
	case lane.OpMin:
		return a.choose(a.word(armGreater, in[1], in[0]), in[0], in[1])
	case lane.OpMax:
		return a.choose(a.word(armGreater, in[0], in[1]), in[0], in[1])
	default:
		return a.word(armFloat[n.Op], in...)
	}
}

// word appends an encoded instruction. Its result is in bits 0 to 4, and its inputs are at 5 and 16.
func (a *arm) word(e encoding, in ...*value) *value {
	return a.emit(a.vectors, instruction{in: in, write: func(in []string, out string) string {
		registers := slices.Concat([]string{out}, in)
		bits := e.bits
		for i, r := range registers {
			bits |= slices.Index(a.vectors.names, r) << [...]int{0, 5, 16}[i]
		}
		return fmt.Sprintf("WORD $%#08x // %s %s", bits, e.name, strings.Join(registers, ", "))
	}})
}

func (a *arm) op(name, arrangement string, in ...*value) *value {
	return a.emit(a.vectors, instruction{in: in, write: func(in []string, out string) string {
		return spell(name, arrangement, append(in, out)...)
	}})
}

func spell(name, arrangement string, registers ...string) string {
	return name + " " + strings.Join(registers, "."+arrangement+", ") + "." + arrangement
}

// choose selects by a mask. Each of the three instructions that can overwrites another input.
func (a *arm) choose(mask, then, otherwise *value) *value {
	return a.emit(a.vectors, instruction{in: []*value{mask, then, otherwise}, write: func(in []string, out string) string {
		switch mask, then, otherwise := in[0], in[1], in[2]; out {
		case mask:
			return spell("VBSL", "B16", otherwise, then, out)
		case then:
			return spell("VBIF", "B16", mask, otherwise, out)
		case otherwise:
			return spell("VBIT", "B16", mask, then, out)
		default:
			return spell("VMOV", "B16", mask, out) + "\n\t" + spell("VBSL", "B16", otherwise, then, out)
		}
	}})
}

func (a *arm) store(n *lane.Node) {
	if n.Op == lane.OpStore {
		a.emit(nil, instruction{in: []*value{a.arg(n, 0)}, write: func(in []string, _ string) string {
			return a.move(nil, in[0], fmt.Sprintf("%d(R0)", n.Field.Offset))
		}})
		return
	}
	// The flags of a quarter come in at the top, and push the older ones down.
	weights := a.spread(a.vectors, "VMOVQ $0x0000200000001000, $0x0000800000004000, V0")
	a.effect(a.op("VAND", "B16", a.arg(n, 0), weights), fmt.Sprintf(
		"VADDV %%s.S4, V31\n\tVMOV V31.S[0], R5\n\tMOVHU %d(R3), R6\n\tORR R6>>4, R5\n\tMOVH R5, %[1]d(R3)", n.Field.Offset))
}

func (a *arm) gather(n *lane.Node) [4]*value {
	var rows [4]*value
	for j := range rows {
		find := a.find(n, j)
		rows[j] = a.emit(a.vectors, instruction{write: func(_ []string, out string) string { return find + a.move(nil, "(R5)", out) }})
	}
	return transpose(rows, a.zip)
}

func (a *arm) scatter(n *lane.Node) {
	for j, row := range transpose(a.record(n), a.zip) {
		find := a.find(n, j)
		a.emit(nil, instruction{in: []*value{row}, write: func(in []string, _ string) string { return find + a.move(nil, in[0], "(R5)") }})
	}
}

// find returns the code that points R5 at the record of one of the lanes in hand.
func (a *arm) find(n *lane.Node, j int) string {
	return fmt.Sprintf("MOVWU %d(R0), R5\n\tADD R5<<3, %s, R5\n\t", n.Ref.Offset+4*j, a.array(n.Field, "MOVD %d(R1), %s"))
}

func (a *arm) zip(first, second *value, high bool, piece int) *value {
	return a.op(map[bool]string{false: "VZIP1", true: "VZIP2"}[high], map[int]string{4: "S4", 8: "D2"}[piece], second, first)
}

// move calls a vector register by the name that loads and stores want.
func (a *arm) move(_ *value, from, to string) string {
	return "FMOVQ " + strings.ReplaceAll(from+", "+to, "V", "F")
}

func (a *arm) scratch() string { return fmt.Sprintf("%d(R4)", a.reserve(16)) }
