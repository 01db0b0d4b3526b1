package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

// A body's record is 16 bytes, so a register holds two or four of them. Row j
// takes the records of lanes j, j + 4, j + 8 and j + 12. Transposing four rows
// then leaves one number of every record in each register, in the order of the
// lanes. This needs no gather instruction, which is slow where it exists.

func (f *function) gather(n *lane.Node) [4]*value {
	var rows [4]*value
	for j := range rows {
		rows[j] = &value{bank: f.vectors}
		write := f.eachRecord(n, j, "VMOVUPS %[1]s, %[2]s", f.insert+" $%[4]d, %[1]s, %[3]s, %[3]s")
		f.program = append(f.program, &instruction{
			out:   rows[j],
			write: func(_ []string, out string) string { return write(out) },
		})
	}
	return f.transpose(rows)
}

func (f *function) scatter(n *lane.Node, numbers [4]*value) {
	for j, row := range f.transpose(numbers) {
		write := f.eachRecord(n, j, "VMOVUPS %[2]s, %[1]s", f.extract+" $%[4]d, %[3]s, %[1]s")
		f.program = append(f.program, &instruction{
			in:    []*value{row},
			write: func(in []string, _ string) string { return write(in[0]) },
		})
	}
}

// eachRecord returns a writer of the code that moves the records of row j. The
// layouts, for the first record and for the rest, are given its address, the
// register's low part, the register, and the record's place in it.
func (f *function) eachRecord(n *lane.Node, j int, first, rest string) func(register string) string {
	address := "(" + f.array(n.Field) + ")(AX*8)"
	return func(register string) string {
		var lines []string
		for place, layout := range []string{first, rest, rest, rest}[:f.lanes/4] {
			lines = append(lines,
				fmt.Sprintf("MOVL %d(SI), AX", n.Ref.Offset+4*(4*place+j)),
				fmt.Sprintf(layout, address, "X"+register[1:], register, place))
		}
		return strings.Join(lines, "\n\t")
	}
}

// transpose swaps rows and columns within each 16 bytes.
func (f *function) transpose(r [4]*value) [4]*value {
	low01, high01 := f.op(f.vectors, "VUNPCKLPS", r[1], r[0]), f.op(f.vectors, "VUNPCKHPS", r[1], r[0])
	low23, high23 := f.op(f.vectors, "VUNPCKLPS", r[3], r[2]), f.op(f.vectors, "VUNPCKHPS", r[3], r[2])
	return [4]*value{
		f.op(f.vectors, "VUNPCKLPD", low23, low01), f.op(f.vectors, "VUNPCKHPD", low23, low01),
		f.op(f.vectors, "VUNPCKLPD", high23, high01), f.op(f.vectors, "VUNPCKHPD", high23, high01),
	}
}

// array returns the register that points to one of the state's arrays.
func (f *function) array(field *lane.Field) string {
	if !slices.Contains(f.arrays, field) {
		f.setup.line("\tMOVQ %d(DX), R%d", field.Offset, 8+len(f.arrays))
		f.arrays = append(f.arrays, field)
	}
	return fmt.Sprint("R", 8+slices.Index(f.arrays, field))
}
