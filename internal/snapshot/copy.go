package snapshot

import (
	"reflect"
	"sync"
	"unsafe"
)

// Copy gives dst the state of src, and returns about how many bytes that is. Whatever in dst is
// not state stays as it is, as does the room in its slices.
//
// Nearly all of a world is in long slices of plain numbers, so this takes little longer than moving them.
func Copy[T any](dst, src *T) int {
	c := copiers.Get().(*copier)
	p := planOf(reflect.TypeFor[T]())
	c.copies[unsafe.Pointer(src)], c.bytes = unsafe.Pointer(dst), p.size
	c.overwrite(p, unsafe.Pointer(dst), unsafe.Pointer(src), false)
	bytes := int(c.bytes)
	clear(c.copies)
	copiers.Put(c)
	return bytes
}

type copier struct {
	copies map[unsafe.Pointer]unsafe.Pointer // of what pointers lead to, by original
	bytes  uintptr
}

var copiers = sync.Pool{New: func() any { return &copier{copies: map[unsafe.Pointer]unsafe.Pointer{}} }}

// overwrite copies into a part of the world that is there for good, and so shares its slices with nothing.
func (c *copier) overwrite(p *plan, dst, src unsafe.Pointer, own bool) {
	switch {
	case p.shallow:
		p.at(dst).Set(p.at(src))
	case p.kind == reflect.Struct:
		for i := range p.fields {
			switch f := &p.fields[i]; f.role {
			case notState:
			case constant:
				f.at(unsafe.Add(dst, f.offset)).Set(f.at(unsafe.Add(src, f.offset)))
			default:
				c.overwrite(f.plan, unsafe.Add(dst, f.offset), unsafe.Add(src, f.offset), f.role == owned)
			}
		}
	case p.kind == reflect.Array:
		for i := range uintptr(p.Len()) {
			c.overwrite(p.elem, unsafe.Add(dst, i*p.elem.size), unsafe.Add(src, i*p.elem.size), own)
		}
	case p.kind == reflect.Slice:
		c.refill(p, dst, src)
	default:
		to, from := (*unsafe.Pointer)(dst), *(*unsafe.Pointer)(src)
		if !own || from == nil || c.copies[from] != nil {
			*to = c.copyOf(p.elem, from)
			return
		}
		if *to == nil {
			*to = reflect.New(p.elem.Type).UnsafePointer()
		}
		c.copies[from] = *to
		c.bytes += p.elem.size
		c.overwrite(p.elem, *to, from, false)
	}
}

// refill copies a slice into the room that another has.
func (c *copier) refill(p *plan, dst, src unsafe.Pointer) {
	had, want := p.target(dst), p.target(src)
	if had.first == nil && want.first == nil {
		return
	}
	to := p.at(dst)
	switch {
	case want.first == nil:
		to.SetZero()
	case had.first == nil || to.Cap() < want.n:
		to.Set(reflect.MakeSlice(p.Type, 0, want.n+want.n/8))
	case had.n > want.n:
		to.Slice(want.n, had.n).Clear() // so that what it points to can go
	}
	to.SetLen(want.n)
	reflect.Copy(to, p.at(src))
	c.adopt(p.elem, p.target(dst))
}

// copyOf returns the one copy of what a pointer leads to.
func (c *copier) copyOf(p *plan, original unsafe.Pointer) unsafe.Pointer {
	made := c.copies[original]
	if made == nil && original != nil {
		made = reflect.New(p.Type).UnsafePointer()
		c.copies[original] = made
		p.at(made).Set(p.at(original))
		c.adopt(p, run{made, 1})
	}
	return made
}

// adopt finishes the copying of values that have only been assigned.
func (c *copier) adopt(p *plan, values run) {
	if c.bytes += uintptr(values.n) * p.size; !p.shallow && values.n > 0 {
		c.detach(p, column{runs: []run{values}, stride: p.size})
	}
}

// detach gives each value its own copy of all that it leads to.
func (c *copier) detach(p *plan, values column) {
	switch p.kind {
	case reflect.Struct:
		for i := range p.fields {
			if f := &p.fields[i]; f.role == notState {
				for address := range values.field(f.offset).all {
					reflect.NewAt(f.typ, address).Elem().SetZero()
				}
			} else if f.needsCare() {
				c.detach(f.plan, values.field(f.offset))
			}
		}
	case reflect.Array:
		for i := range uintptr(p.Len()) {
			c.detach(p.elem, values.field(i*p.elem.size))
		}
	case reflect.Slice:
		for address := range values.all {
			if original := p.target(address); original.first != nil {
				v, made := p.at(address), reflect.MakeSlice(p.Type, original.n, original.n)
				reflect.Copy(made, v)
				v.Set(made)
				c.adopt(p.elem, p.target(address))
			}
		}
	default:
		var original, made unsafe.Pointer // neighbours are often the same
		for address := range values.all {
			pointer := (*unsafe.Pointer)(address)
			if *pointer != original {
				original, made = *pointer, c.copyOf(p.elem, *pointer)
			}
			if made != nil {
				*pointer = made
			}
		}
	}
}
