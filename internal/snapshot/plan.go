// Package snapshot copies the state of a world, and stores it in bytes.
//
// A world's structs are their own description: every field is state, unless a tag says otherwise.
// So a new field is never forgotten, and no store has code of its own for saving.
//
//	snap:"-"      is not state. It is scratch space, or a way to another part of the same world.
//	snap:"const"  leads to data that never changes. Copies share it.
//	snap:"own"    points to a part of the world, which is copied into rather than made anew.
//
// Pointers that are equal stay equal. But no field that is state may point into the middle of
// something else, or be a window on a slice that changes: tag it "-", and set it again after a [Copy].
// Functions and the values in interfaces belong to the user, and are shared.
package snapshot

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"
)

// A plan is what is done with the values of a type.
type plan struct {
	reflect.Type
	kind reflect.Kind
	size uintptr

	elem   *plan   // of an array, a slice or a pointer
	fields []field // of a struct
	// shallow says that an assignment makes a whole copy.
	shallow bool
}

type field struct {
	*plan  // nil if it is not state
	typ    reflect.Type
	name   string
	offset uintptr
	role   role
}

type role string

const (
	notState role = "-"
	constant role = "const"
	owned    role = "own"
)

func (f *field) needsCare() bool { return f.role == notState || f.role != constant && !f.shallow }

var (
	planning sync.Mutex
	plans    = map[reflect.Type]*plan{}
)

func planOf(t reflect.Type) *plan {
	planning.Lock()
	defer planning.Unlock()
	return devise(t)
}

func devise(t reflect.Type) *plan {
	if p := plans[t]; p != nil {
		return p
	}
	p := &plan{Type: t, kind: t.Kind(), size: t.Size()}
	plans[t] = p
	switch p.kind {
	case reflect.Map, reflect.Chan, reflect.UnsafePointer, reflect.Uintptr, reflect.Complex64, reflect.Complex128:
		panic(fmt.Sprintf("snapshot: a %v cannot be state", t))
	case reflect.Pointer, reflect.Slice:
		p.elem = devise(t.Elem())
	case reflect.Array:
		p.elem = devise(t.Elem())
		p.shallow = p.elem.shallow
	case reflect.Struct:
		shallow := true
		for s := range t.Fields() {
			if s.Name == "_" {
				continue
			}
			f := field{typ: s.Type, name: s.Name, offset: s.Offset, role: role(s.Tag.Get("snap"))}
			if f.role != notState {
				f.plan = devise(s.Type)
			}
			p.fields, shallow = append(p.fields, f), shallow && !f.needsCare()
		}
		p.shallow = shallow
	default:
		p.shallow = true
	}
	return p
}

// at returns the value at an address. It can be set, even if it is a field that is not exported.
func (p *plan) at(address unsafe.Pointer) reflect.Value { return reflect.NewAt(p.Type, address).Elem() }

// A run is some values of one type that lie side by side. It is laid out as the start of a slice is.
type run struct {
	first unsafe.Pointer
	n     int
}

// target returns what the pointer or the slice at an address leads to.
func (p *plan) target(address unsafe.Pointer) run {
	if p.kind == reflect.Slice {
		return *(*run)(address)
	}
	return run{*(*unsafe.Pointer)(address), 1}
}

// A column is the same field of many values: one at an offset into each of those in some runs.
type column struct {
	runs           []run
	stride, offset uintptr
}

func (c column) field(offset uintptr) column { return column{c.runs, c.stride, c.offset + offset} }

func (c column) len() (n int) {
	for _, r := range c.runs {
		n += r.n
	}
	return n
}

// all lists the addresses of the values.
func (c column) all(yield func(unsafe.Pointer) bool) {
	for _, r := range c.runs {
		for i := range uintptr(r.n) {
			if !yield(unsafe.Add(r.first, i*c.stride+c.offset)) {
				return
			}
		}
	}
}

// elements turns a column of arrays into one of their elements.
func (c column) elements(array *plan) column {
	inner, each := column{stride: array.elem.size}, array.Len()
	if c.stride == array.size { // nothing lies between them
		for _, r := range c.runs {
			inner.runs = append(inner.runs, run{r.first, r.n * each})
		}
		return inner
	}
	inner.runs = make([]run, 0, c.len())
	for address := range c.all {
		inner.runs = append(inner.runs, run{address, each})
	}
	return inner
}
