package snapshot

import (
	"encoding/binary"
	"reflect"
	"slices"
)

// An encoder writes a column at a time, so that a field's name is written once however many have it.
type encoder struct {
	out     []byte
	numbers map[identity]int
}

func (e *encoder) count(n int) { e.out = binary.AppendUvarint(e.out, uint64(n)) }

func (e *encoder) text(s string) {
	e.count(len(s))
	e.out = append(e.out, s...)
}

// column writes some values. Slices that are shared are stored as pointers are.
func (e *encoder) column(p *plan, values column, shared bool) {
	if values.len() == 0 {
		return
	}
	form, width := p.form(shared)
	e.out = append(e.out, form)
	switch form {
	case '{':
		for i := range p.fields {
			if f := &p.fields[i]; f.stored() {
				e.text(f.name)
				e.column(f.plan, values.field(f.offset), f.role == constant)
			}
		}
		e.text("")
	case '#':
		e.count(p.Len())
		e.column(p.elem, values.elements(p), shared)
	case '[', '*', '&':
		e.column(p.elem, e.targets(p, values, form != '['), false)
	case '"':
		for address := range values.all {
			e.text(*(*string)(address))
		}
	case '?':
		e.boxes(p, values)
	default:
		e.out = append(e.out, byte(width))
		e.numerals(p, values, width)
	}
}

// targets writes what each pointer or slice leads to, and returns those that are still to be written.
func (e *encoder) targets(p *plan, values column, numbered bool) column {
	fresh := column{stride: p.elem.size}
	for address := range values.all {
		target := identity{p.elem, p.target(address)}
		if target.first == nil {
			e.count(0)
			continue
		}
		if number, seen := e.numbers[target]; numbered && seen {
			e.count(2 * number)
			continue
		}
		if numbered {
			e.numbers[target] = len(e.numbers) + 1
		}
		e.count(2*target.n + 1)
		fresh.runs = append(fresh.runs, target.run)
	}
	return fresh
}

// boxes writes the values in interfaces, each after the place of its type.
func (e *encoder) boxes(p *plan, values column) {
	for address := range values.all {
		box := p.at(address)
		place := placeOf(box)
		if e.count(place); place > 0 {
			content := reflect.New(storable[place])
			content.Elem().Set(box.Elem())
			e.column(planOf(storable[place]), column{runs: []run{{content.UnsafePointer(), 1}}, stride: storable[place].Size()}, false)
		}
	}
}

// numerals writes the bits of some numbers, low byte first.
func (e *encoder) numerals(p *plan, values column, width int) {
	out := slices.Grow(e.out, values.len()*width)
	for address := range values.all {
		switch {
		case p.kind == reflect.Int:
			out = binary.LittleEndian.AppendUint64(out, uint64(*(*int)(address)))
		case p.kind == reflect.Uint:
			out = binary.LittleEndian.AppendUint64(out, uint64(*(*uint)(address)))
		case width == 4:
			out = binary.LittleEndian.AppendUint32(out, *(*uint32)(address))
		case width == 8:
			out = binary.LittleEndian.AppendUint64(out, *(*uint64)(address))
		case width == 2:
			out = binary.LittleEndian.AppendUint16(out, *(*uint16)(address))
		default:
			out = append(out, *(*byte)(address))
		}
	}
	e.out = out
}
