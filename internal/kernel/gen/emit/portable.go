package emit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

// goForm spells each operation. Converting a product to float32 forbids the
// compiler to fuse it into a sum, and a quotient may be compiled as a product.
var goForm = map[lane.Op]string{
	lane.OpAdd:    "%s + %s",
	lane.OpSub:    "%s - %s",
	lane.OpMul:    "float32(%s * %s)",
	lane.OpDiv:    "float32(%s / %s)",
	lane.OpMin:    "kernel.Min(%s, %s)",
	lane.OpMax:    "kernel.Max(%s, %s)",
	lane.OpSqrt:   "kernel.Sqrt(%s)",
	lane.OpAbs:    "kernel.Abs(%s)",
	lane.OpNeg:    "-%s",
	lane.OpCopy:   "float32(%s)",
	lane.OpLess:   "%s < %s",
	lane.OpAnd:    "%s && %s",
	lane.OpOr:     "%s || %s",
	lane.OpSelect: "kernel.Select(%s, %s, %s)",
}

// portable writes each kernel as a loop that takes one lane at a time.
func portable(kernels []*lane.Kernel) string {
	var g goWriter
	for _, k := range kernels {
		g.names = map[*lane.Node]string{}
		var refs []string
		for _, ref := range k.Refs {
			refs = append(refs, "b."+ref.Path+"[i]")
		}
		g.line("\nfunc %s%s {", symbol(k, "Go"), signature(k))
		g.line("for n := range blocks {\nb := &blocks[n]\nfor i := range kernel.Width {")
		g.line("if %s == 0 {\ncontinue\n}", strings.Join(refs, "|"))
		for _, n := range k.Steps {
			g.step(n)
		}
		g.line("}\n}\n}")
	}
	return g.String()
}

type goWriter struct {
	text
	names map[*lane.Node]string
}

func (g *goWriter) step(n *lane.Node) {
	switch n.Op {
	case lane.OpGather:
		g.define(n, "&"+record(n))
	case lane.OpComponent:
		g.define(n, g.value(n.Args[0])+"."+n.Args[0].Field.Record[n.Index])
	case lane.OpScatter:
		g.scatter(n)
	case lane.OpStore:
		g.line("b.%s[i] = %s", n.Field.Path, g.value(n.Args[0]))
	case lane.OpStoreBits:
		g.line("b.%s.Put(i, %s)", n.Field.Path, g.value(n.Args[0]))
	default:
		if !slices.ContainsFunc(n.Args, func(arg *lane.Node) bool { return arg.Op != lane.OpConst }) && n.Op != lane.OpCopy {
			// Go would work it out exactly, where the other targets would round.
			panic("arithmetic on constants alone: write the result instead")
		}
		args := make([]any, len(n.Args))
		for i, arg := range n.Args {
			args[i] = g.value(arg)
		}
		g.define(n, fmt.Sprintf(goForm[n.Op], args...))
	}
}

// scatter leaves alone the bodies outside a mask, which goroutines may share.
func (g *goWriter) scatter(n *lane.Node) {
	var places, values []string
	for i, path := range n.Field.Record {
		places, values = append(places, "r."+path), append(values, g.value(n.Args[i]))
	}
	if len(n.Args) > len(places) {
		fmt.Fprintf(g, "if %s ", g.value(n.Args[len(places)]))
	}
	g.line("{\nr := &%s\n%s = %s\n}", record(n), strings.Join(places, ", "), strings.Join(values, ", "))
}

func record(n *lane.Node) string { return fmt.Sprintf("s.%s[b.%s[i]>>1]", n.Field.Path, n.Ref.Path) }

func (g *goWriter) define(n *lane.Node, expression string) {
	g.names[n] = "v" + strconv.Itoa(len(g.names))
	g.line("%s := %s", g.names[n], expression)
}

func (g *goWriter) value(n *lane.Node) string {
	switch n.Op {
	case lane.OpConst:
		return strconv.FormatFloat(float64(n.Value), 'g', -1, 32)
	case lane.OpUniform:
		return "s." + n.Field.Path
	case lane.OpLoad:
		return "b." + n.Field.Path + "[i]"
	default:
		return g.names[n]
	}
}
