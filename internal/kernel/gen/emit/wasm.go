package emit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

var wasm = &target{"Wasm", "wasm", func(f *function) coder {
	return &web{f, newBank("F", 0, 16), newBank("R", 5, 16), map[[2]*lane.Field]*value{}}
}}

// web codes for WebAssembly, one lane at a time, since Go's assembler has no vectors
// for it. What it gains over portable Go is control flow: the compiler sends every
// branch through one table of jumps, across which a browser keeps nothing in registers.
//
// Numbers are in F0 to F15, and masks and addresses in R5 and up. The others are:
//
//	R0  the lane in hand
//	R1  the state
//	R2  blocks to go
//	R3  the block, for its masks
//	R4  the lane's bit
type web struct {
	*function
	numbers, words *bank
	addresses      map[[2]*lane.Field]*value // by array and ref
}

func (w *web) enclose(t *text, symbol string, body *text) {
	var refs []string
	for i, ref := range w.kernel.Refs {
		if refs = append(refs, fmt.Sprintf("I32Load %d(R0)", ref.Offset)); i > 0 {
			refs = append(refs, "I32Or")
		}
	}
	t.line("TEXT ·%s(SB), $%d-32", symbol, w.frame)
	t.line("\tMOVD s+0(FP), R1\n\tMOVD blocks_base+8(FP), R3\n\tMOVD blocks_len+16(FP), R2")
	t.line("\tBlock; Get R2; I64Eqz; BrIf $0")
	t.line("\tLoop; Get R3; Set R0; I64Const $1; Set R4")
	t.line("\tLoop; %s; If\n%s\tEnd", strings.Join(refs, "; "), body)
	t.line("\tGet R0; I64Const $4; I64Add; Set R0")
	t.line("\tGet R4; I64Const $1; I64Shl; Tee R4; I64Const $%d; I64Ne; BrIf $0; End", 1<<lane.Width)
	t.line("\tGet R3; I64Const $%d; I64Add; Set R3", w.kernel.BlockSize)
	t.line("\tGet R2; I64Const $1; I64Sub; Tee R2; I32WrapI64; BrIf $0; End")
	t.line("\tEnd\n\tRET\n")
}

func (w *web) leaf(n *lane.Node) *value {
	switch n.Op {
	case lane.OpConst:
		return &value{bank: w.numbers, home: "$" + strconv.FormatFloat(float64(n.Value), 'e', -1, 64)}
	case lane.OpUniform:
		return &value{bank: w.numbers, home: fmt.Sprintf("%d(R1)", n.Field.Offset)}
	default:
		return &value{bank: w.numbers, home: fmt.Sprintf("%d(R0)", n.Field.Offset)}
	}
}

// wasmForm spells each operation, given the code that pushes its arguments.
var wasmForm = map[lane.Op]string{
	lane.OpAdd:    "%s; %s; F32Add",
	lane.OpSub:    "%s; %s; F32Sub",
	lane.OpMul:    "%s; %s; F32Mul",
	lane.OpDiv:    "%s; %s; F32Div",
	lane.OpMin:    "%s; %s; %[1]s; %[2]s; F32Lt; Select",
	lane.OpMax:    "%s; %s; %[1]s; %[2]s; F32Gt; Select",
	lane.OpSqrt:   "%s; F32Sqrt",
	lane.OpAbs:    "%s; F32Abs",
	lane.OpNeg:    "%s; F32Neg",
	lane.OpCopy:   "%s",
	lane.OpLess:   "%s; %s; F32Lt; I64ExtendI32U",
	lane.OpAnd:    "%s; %s; I64And",
	lane.OpOr:     "%s; %s; I64Or",
	lane.OpSelect: "%[2]s; %[3]s; %[1]s; I32WrapI64; Select",
}

func (w *web) compute(n *lane.Node) *value {
	in := make([]*value, len(n.Args))
	for i := range in {
		in[i] = w.arg(n, i)
	}
	if n.IsMask() {
		return w.op(w.words, wasmForm[n.Op], in...)
	}
	return w.op(w.numbers, wasmForm[n.Op], in...)
}

// op appends code whose layout is given what pushes each input, from wherever that is.
func (w *web) op(result *bank, layout string, inputs ...*value) *value {
	return w.emit(result, instruction{in: inputs, fromMemory: len(inputs), write: func(in []string, out string) string {
		pushes := make([]any, len(in))
		for i, place := range in {
			pushes[i] = w.push(inputs[i], place)
		}
		if result == nil {
			return fmt.Sprintf(layout, pushes...)
		}
		return fmt.Sprintf(layout, pushes...) + "; Set " + out
	}})
}

func (w *web) push(v *value, place string) string {
	switch {
	case strings.HasPrefix(place, "$"):
		return "F32Const " + place
	case strings.HasSuffix(place, ")"):
		return w.kind(v) + "Load " + place
	}
	return "Get " + place
}

func (w *web) kind(v *value) string {
	if v.bank == w.words {
		return "I64"
	}
	return "F32"
}

func (w *web) store(n *lane.Node) {
	layout := "Get R0; I32WrapI64; %%s; F32Store $%d"
	if n.Op == lane.OpStoreBits { // the lane's bit is set, and then flipped unless the mask holds
		layout = "Get R3; I32WrapI64; I64Load16U %[1]d(R3); Get R4; I64Or; %%s; I64Const $1; I64Sub; Get R4; I64And; I64Xor; I64Store16 $%[1]d"
	}
	w.op(nil, fmt.Sprintf(layout, n.Field.Offset), w.arg(n, 0))
}

// address returns that of the record that a node gathers or scatters.
func (w *web) address(n *lane.Node) *value {
	key := [2]*lane.Field{n.Field, n.Ref}
	if w.addresses[key] == nil {
		w.addresses[key] = w.op(w.words, fmt.Sprintf("I64Load32U %d(R0); I64Const $3; I64Shl; I64Load %d(R1); I64Add", n.Ref.Offset, n.Field.Offset))
	}
	return w.addresses[key]
}

func (w *web) gather(n *lane.Node) (record [4]*value) {
	for i := range record {
		record[i] = w.op(w.numbers, fmt.Sprintf("%%s; I32WrapI64; F32Load $%d", 4*i), w.address(n))
	}
	return record
}

// scatter stores only the numbers that have changed, and branches where the other targets select.
func (w *web) scatter(n *lane.Node) {
	in, masked := []*value{w.address(n)}, len(n.Args) > 4
	var code []string
	for i, number := range n.Args[:4] {
		v := w.arg(n, i)
		if number.Op == lane.OpComponent && number.Index == i && number.Args[0].Field == n.Field && number.Args[0].Ref == n.Ref {
			continue
		}
		if masked && number.Op == lane.OpSelect && number.Args[0] == n.Args[4] {
			v = w.arg(number, 1)
		}
		in = append(in, v)
		code = append(code, fmt.Sprintf("%%[1]s; I32WrapI64; %%[%d]s; F32Store $%d", len(in), 4*i))
	}
	layout := strings.Join(code, "\n\t")
	if masked {
		in = append(in, w.arg(n, 4))
		layout = fmt.Sprintf("%%[%d]s; I32WrapI64; If\n\t%s\n\tEnd", len(in), layout)
	}
	w.op(nil, layout, in...)
}

// move only ever spills, since any input may be in memory.
func (w *web) move(v *value, from, to string) string {
	return fmt.Sprintf("Get SP; Get %s; %sStore $%s", from, w.kind(v), strings.TrimSuffix(to, "(SP)"))
}

func (w *web) scratch() string { return fmt.Sprintf("%d(SP)", w.reserve(8)) }
