package export

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// shrink returns a program that does the same, and gzips smaller. The linker cuts the
// data into 100,000 segments to skip its zeros, and their addresses cost more than the zeros
// would: about 170 kB. This joins them again, and lets edit, if there is one, change the data.
// A program that some later linker has laid out in another way is returned as it is.
//
// The format is at https://webassembly.github.io/spec/core/binary/modules.html.
func shrink(wasm []byte, edit func(memory []byte)) []byte {
	const preamble, dataSection, dataCountSection, i32Const, end = 8, 11, 12, 0x41, 0x0b
	r := cursor(wasm[preamble:])
	for len(r) > 0 && r[0] != dataSection && r[0] != dataCountSection {
		r.take(1)
		r.take(r.number())
	}
	if len(r) == 0 || r[0] != dataSection {
		return wasm
	}
	before := wasm[:len(wasm)-len(r)+1]
	r.take(1)
	segments := cursor(r.take(r.number()))

	var memory []byte
	for range segments.number() {
		if memoryAndAddress := segments.take(2); !bytes.Equal(memoryAndAddress, []byte{0, i32Const}) {
			return wasm
		}
		address := segments.number()
		if segments.take(1)[0] != end {
			return wasm
		}
		data := segments.take(segments.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	if edit != nil {
		edit(memory)
	}
	section := append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
	return slices.Concat(before, binary.AppendUvarint(nil, uint64(len(section))), section, r)
}

// A cursor is what is left to read of some wasm, which comes straight from the linker.
type cursor []byte

func (c *cursor) take(n int) (taken []byte) {
	taken, *c = (*c)[:n], (*c)[n:]
	return taken
}

func (c *cursor) number() int {
	x, n := binary.Uvarint(*c)
	c.take(n)
	return int(x)
}

// stripLines zeroes the tables from which a stack trace gets its files and lines, about 250 kB
// gzipped, for which the linker has no flag. The runtime takes a zero offset for no table, and prints "?".
// It keeps the tables that it needs to grow stacks and to collect garbage.
//
// The layout is that of pcHeader and _func in the runtime of Go 1.26 and 1.27.
func stripLines(memory []byte) {
	const (
		functionCount, valueTables, functionTable      = 8, 56, 64              // in pcHeader
		pcsp, pcfile, pcln, npcdata, startLine, pcdata = 16, 20, 24, 28, 36, 44 // in _func
		inlineTree                                     = 2                      // in pcdata
	)
	word := func(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }
	start := bytes.Index(memory, []byte("\xf1\xff\xff\xff\x00\x00\x01\x08"))
	if start < 0 {
		return
	}
	header := memory[start:]
	values, functions := header[word(header, valueTables):word(header, functionTable)], header[word(header, functionTable):]

	kept := make([]byte, len(values))
	keep := func(at int) {
		// A table is pairs of numbers, and ends with a zero in place of any pair but the first.
		table := cursor(values[at:])
		for more := at != 0; more; more = table[0] != 0 {
			table.number()
			table.number()
		}
		copy(kept[at:], values[at:len(values)-len(table)])
	}
	for i := range word(header, functionCount) {
		f := functions[word(functions, 8*i+4):]
		for _, field := range []int{pcfile, pcln, startLine} {
			clear(f[field:][:4])
		}
		keep(word(f, pcsp))
		for k := range word(f, npcdata) {
			if field := pcdata + 4*k; k == inlineTree {
				clear(f[field:][:4])
			} else {
				keep(word(f, field))
			}
		}
	}
	copy(values, kept)
}
