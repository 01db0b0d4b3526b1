package snapshot

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// maxDepth is several times that of any world.
const maxDepth = 100

// roomFor returns the most memory that so many bytes can describe, allowing for fields that are not stored.
func roomFor(bytes int) uint64 { return 32*uint64(bytes) + 1<<22 }

// A decoder is the reverse of an [encoder]. It finds fields by name, so they may change their order,
// and one that a file lacks is left zero. Whatever the bytes, it writes only values of the right types.
type decoder struct {
	left  []byte
	known []identity
	room  uint64   // how much more it may allocate
	path  []string // to the field that it is in
	err   error
}

// fail notes the first fault, after which there is nothing left to read.
func (d *decoder) fail(why string) {
	if d.left = nil; d.err == nil {
		d.err = fmt.Errorf("the snapshot does not fit this Jostle: at %.200q, %s", strings.Join(d.path, "."), why)
	}
}

// take returns the next n bytes, or if there are not so many, none.
func (d *decoder) take(n int) (taken []byte) {
	if n < 0 || n > len(d.left) {
		d.fail("it ends too soon")
		return nil
	}
	taken, d.left = d.left[:n], d.left[n:]
	return taken
}

func (d *decoder) expect(b byte) {
	if got := d.take(1); len(got) == 1 && got[0] != b {
		d.fail("it has another type")
	}
}

func (d *decoder) count() int {
	n, width := binary.Uvarint(d.left)
	if width <= 0 || n >= 1<<31 {
		d.fail("a count is not one")
		return 0
	}
	d.left = d.left[width:]
	return int(n)
}

func (d *decoder) text() string { return string(d.take(d.count())) }

func (d *decoder) column(p *plan, values column, shared bool) {
	if d.err != nil || values.len() == 0 {
		return
	}
	form, width := p.form(shared)
	switch d.expect(form); form {
	case '{':
		d.fields(p, values)
	case '#':
		if d.count() != p.Len() {
			d.fail("it has another length")
		}
		d.column(p.elem, values.elements(p), shared)
	case '[', '*', '&':
		d.column(p.elem, d.targets(p, values, form != '['), false)
	case '"':
		for address := range values.all {
			*(*string)(address) = d.text()
		}
	case '?':
		d.boxes(p, values)
	default:
		d.expect(byte(width))
		d.numerals(p, values, width)
	}
}

func (d *decoder) fields(p *plan, values column) {
	for name := d.text(); name != ""; name = d.text() {
		d.path = append(d.path, name)
		i := slices.IndexFunc(p.fields, func(f field) bool { return f.name == name && f.stored() })
		if i < 0 || len(d.path) > maxDepth {
			d.fail("there is no such field")
			return
		}
		f := &p.fields[i]
		d.column(f.plan, values.field(f.offset), f.role == constant)
		d.path = d.path[:len(d.path)-1]
	}
}

// targets points each pointer or slice at its target, and returns those that are still to be read.
func (d *decoder) targets(p *plan, values column, numbered bool) column {
	fresh := column{stride: p.elem.size}
	for address := range values.all {
		var target run
		switch code := d.count(); {
		case code == 0:
			continue
		case code%2 == 1:
			target = d.allocate(p.elem, code/2)
			if fresh.runs = append(fresh.runs, target); numbered {
				d.known = append(d.known, identity{p.elem, target})
			}
		case numbered && code/2 <= len(d.known) && d.known[code/2-1].plan == p.elem:
			target = d.known[code/2-1].run
		}
		switch {
		case target.first == nil || p.kind == reflect.Pointer && target.n != 1:
			d.fail("it leads nowhere")
		case p.kind == reflect.Pointer:
			*(*unsafe.Pointer)(address) = target.first
		default:
			p.at(address).Set(reflect.SliceAt(p.elem.Type, target.first, target.n))
		}
	}
	return fresh
}

func (d *decoder) allocate(p *plan, n int) run {
	size := uint64(n) * uint64(p.size)
	if size > d.room {
		d.fail("there are more than the file could hold")
		return run{}
	}
	d.room -= size
	return run{reflect.MakeSlice(reflect.SliceOf(p.Type), n, n).UnsafePointer(), n}
}

func (d *decoder) boxes(p *plan, values column) {
	for address := range values.all {
		if place := d.count(); place >= len(storable) {
			d.fail("it has another type")
		} else if place > 0 {
			content := reflect.New(storable[place])
			d.column(planOf(storable[place]), column{runs: []run{{content.UnsafePointer(), 1}}, stride: storable[place].Size()}, false)
			p.at(address).Set(content.Elem())
		}
	}
}

func (d *decoder) numerals(p *plan, values column, width int) {
	in := d.take(values.len() * width)
	if d.err != nil {
		return
	}
	for address := range values.all {
		switch {
		case p.kind == reflect.Int:
			*(*int)(address) = int(binary.LittleEndian.Uint64(in))
		case p.kind == reflect.Uint:
			*(*uint)(address) = uint(binary.LittleEndian.Uint64(in))
		case p.kind == reflect.Bool:
			*(*bool)(address) = in[0] != 0
		case width == 4:
			*(*uint32)(address) = binary.LittleEndian.Uint32(in)
		case width == 8:
			*(*uint64)(address) = binary.LittleEndian.Uint64(in)
		case width == 2:
			*(*uint16)(address) = binary.LittleEndian.Uint16(in)
		default:
			*(*byte)(address) = in[0]
		}
		in = in[width:]
	}
}
