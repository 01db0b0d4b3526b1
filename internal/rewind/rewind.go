// Package rewind takes a program's objects back to how they were, in place.
//
// A scene is a web of pointers, closures and handles, which no copy could keep in step. But
// they all stay true if each object keeps its address, and only its contents are put back.
//
// It reads two of package snapshot's tags. A field tagged "-" is left as it is, and
// one tagged "const" is put back, but not looked into. It cannot see the variables of a closure.
package rewind

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// A Moment is how some objects were. It can be returned to any number of times.
type Moment struct {
	// Bytes is about how much memory it takes.
	Bytes int

	stretches []stretch
	others    []func()
}

// A stretch is some memory, as a value that can be set, and what it held.
type stretch struct {
	address   unsafe.Pointer
	now, then reflect.Value // two values, or two slices of them
	held      []byte        // the memory of then
}

// Scope says how far from the root objects are noted.
type Scope struct {
	// Packages has the ends of the paths of those whose types are followed through pointers.
	Packages []string
	// Other is offered every other pointer once, and may call [Moment.Add].
	Other func(m *Moment, pointer any)
}

// Mark notes all that can be reached from a pointer.
func Mark(root any, scope Scope) *Moment {
	w := walker{Scope: scope, Moment: new(Moment), seen: map[visit]bool{}}
	w.follow(reflect.ValueOf(root))
	return w.Moment
}

// Add adds something that takes itself back.
func (m *Moment) Add(bytes int, back func()) {
	m.Bytes, m.others = m.Bytes+bytes, append(m.others, back)
}

// AddWorld adds a world, by its snapshot.
func AddWorld[S any, P interface {
	*S
	Size() int
}](m *Moment, save func(P), restore func(P) error,
) {
	s := P(new(S))
	save(s)
	m.Add(s.Size(), func() { _ = restore(s) }) // a world takes its own
}

// Return puts everything back. It writes only what has changed, so data that other goroutines share is safe.
func (m *Moment) Return() {
	for _, s := range m.stretches {
		switch {
		case bytes.Equal(unsafe.Slice((*byte)(s.address), len(s.held)), s.held):
		case s.now.CanSet():
			s.now.Set(s.then)
		default:
			reflect.Copy(s.now, s.then)
		}
	}
	for _, back := range m.others {
		back()
	}
}

type visit struct {
	address unsafe.Pointer
	reflect.Type
}

type walker struct {
	Scope
	*Moment
	seen map[visit]bool
}

func (w *walker) follow(pointer reflect.Value) {
	at := visit{pointer.UnsafePointer(), pointer.Type()}
	if at.address == nil || w.seen[at] {
		return
	}
	w.seen[at] = true
	v := pointer.Elem()
	if path := v.Type().PkgPath(); path != "" && !slices.ContainsFunc(w.Packages, func(p string) bool { return strings.HasSuffix(path, p) }) {
		w.Other(w.Moment, pointer.Interface())
		return
	}
	w.note(v)
	w.search(v)
}

// note keeps a value, but for the fields that are to be left as they are.
func (w *walker) note(v reflect.Value) {
	if s := shapeOf(v.Type()); s.patchy {
		for _, f := range s.fields {
			w.note(f.of(v))
		}
		return
	}
	then := reflect.New(v.Type())
	then.Elem().Set(v)
	w.keep(stretch{address: v.Addr().UnsafePointer(), now: v, then: then.Elem()}, then, v.Type().Size())
}

func (w *walker) keep(s stretch, copied reflect.Value, size uintptr) {
	s.held = unsafe.Slice((*byte)(copied.UnsafePointer()), size)
	w.stretches = append(w.stretches, s)
	w.Bytes += int(size + unsafe.Sizeof(s))
}

// search notes all that a value leads to.
func (w *walker) search(v reflect.Value) {
	s := shapeOf(v.Type())
	if !s.leads {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		w.follow(v)
	case reflect.Interface:
		if !v.IsNil() {
			w.search(addressable(v.Elem()))
		}
	case reflect.Struct:
		for _, f := range s.fields {
			if f.leads {
				w.search(f.of(v))
			}
		}
	case reflect.Map:
		w.noteMap(v)
	case reflect.Slice:
		if n := v.Len(); n > 0 {
			then := reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, n), v)
			w.keep(stretch{address: v.UnsafePointer(), now: v.Slice(0, n), then: then}, then, uintptr(n)*v.Type().Elem().Size())
		}
		fallthrough
	default:
		for i := 0; i < v.Len() && shapeOf(v.Type().Elem()).leads; i++ {
			w.search(v.Index(i))
		}
	}
}

func (w *walker) noteMap(v reflect.Value) {
	if v.IsNil() {
		return
	}
	now, entries := addressable(v), make([][2]reflect.Value, 0, v.Len())
	for each := v.MapRange(); each.Next(); {
		entries = append(entries, [2]reflect.Value{each.Key(), each.Value()})
		w.search(addressable(each.Value()))
	}
	w.Add(len(entries)*int(unsafe.Sizeof(entries[0])+v.Type().Key().Size()), func() {
		now.Clear()
		for _, e := range entries {
			now.SetMapIndex(e[0], e[1])
		}
	})
}

// addressable returns a copy of a value, whose fields can be read whether or not they are exported.
func addressable(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Pointer {
		return v
	}
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	return c
}

// A shape is what is worked out once for each type.
type shape struct {
	leads  bool // to other memory that may change
	patchy bool // it has a field that is to be left as it is
	fields []field
}

type field struct {
	reflect.Type
	offset uintptr
	leads  bool
}

func (f field) of(v reflect.Value) reflect.Value {
	return reflect.NewAt(f.Type, unsafe.Add(unsafe.Pointer(v.UnsafeAddr()), f.offset)).Elem()
}

var shapes sync.Map

func shapeOf(t reflect.Type) *shape {
	if s, ok := shapes.Load(t); ok {
		return s.(*shape)
	}
	s := new(shape)
	switch t.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Map, reflect.Slice:
		s.leads = true
	case reflect.Array:
		s.leads = shapeOf(t.Elem()).leads
	case reflect.Struct:
		for f := range t.Fields() {
			tag, inner := f.Tag.Get("snap"), shapeOf(f.Type)
			if s.patchy = s.patchy || tag == "-" || inner.patchy; tag != "-" {
				s.fields = append(s.fields, field{f.Type, f.Offset, inner.leads && tag != "const"})
				s.leads = s.leads || inner.leads && tag != "const"
			}
		}
	}
	shapes.Store(t, s)
	return s
}
