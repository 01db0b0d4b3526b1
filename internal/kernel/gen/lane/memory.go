package lane

import (
	"fmt"
	"reflect"
	"strings"
)

// Width is the number of lanes in a block, and Line the size in bytes of a
// field that has a number for each.
const (
	Width = 16
	Line  = 4 * Width
)

// Field is a place in the state or in a block.
type Field struct {
	Path   string   // as Go selects it, such as "Points[0].Gap"
	Offset int      // in bytes
	Record []string // for an array, the paths of the four numbers in each record
}

// Ref is a field of a block that names a body for each lane.
type Ref struct{ field *Field }

// Array is a field of the state that holds a record for each body. R is a
// struct of four numbers, so that a record is one 16-byte load.
type Array[R any] struct {
	field  *Field
	kernel *Kernel
}

// Gather returns the record of each lane's body.
func (a Array[R]) Gather(at Ref) R {
	var record R
	gather := add(Node{Op: OpGather, Field: a.field, Ref: at.field})
	for i, n := range leaves(&record) {
		*n.value.(*F) = F{add(Node{Op: OpComponent, Args: []*Node{gather}, Index: i})}
	}
	return record
}

// Scatter replaces the record of each lane's body. No two lanes may change the
// same body.
func (a Array[R]) Scatter(at Ref, record R) { a.scatter(at, numbers(&record)) }

// Update replaces a gathered record with a new one, where a mask holds. Lanes
// where it does not may share a body, even between goroutines.
func (a Array[R]) Update(where Mask, at Ref, gathered, record R) {
	old, args := numbers(&gathered), numbers(&record)
	for i := range args {
		args[i] = Select(where, F{args[i]}, F{old[i]}).n
	}
	a.scatter(at, append(args, where.n))
}

func (a Array[R]) scatter(at Ref, args []*Node) {
	a.kernel.effects = append(a.kernel.effects, add(Node{Op: OpScatter, Args: args, Field: a.field, Ref: at.field}))
}

// array is any [Array].
type array interface {
	bind(*Field, *Kernel)
	Record() reflect.Type
}

func (a *Array[R]) bind(field *Field, k *Kernel) {
	a.field, a.kernel = field, k
	for _, n := range leaves(new(R)) {
		field.Record = append(field.Record, n.path)
	}
	if len(field.Record) != 4 {
		panic(field.Path + ": a record is four numbers")
	}
}

// Record returns R.
func (*Array[R]) Record() reflect.Type { return reflect.TypeFor[R]() }

// leaf is an *F, *Mask, *Ref or *Array within a struct.
type leaf struct {
	path  string
	value any
}

// leaves lists the leaves of the struct that p points to, in order.
func leaves(p any) []leaf {
	var all []leaf
	var walk func(v reflect.Value, path string)
	walk = func(v reflect.Value, path string) {
		switch p := v.Addr().Interface(); p.(type) {
		case *F, *Mask, *Ref, array:
			all = append(all, leaf{strings.TrimPrefix(path, "."), p})
			return
		}
		if v.Kind() == reflect.Array {
			for i := range v.Len() {
				walk(v.Index(i), fmt.Sprintf("%s[%d]", path, i))
			}
			return
		}
		for field, value := range v.Fields() {
			if field.Anonymous {
				walk(value, path)
			} else {
				walk(value, path+"."+field.Name)
			}
		}
	}
	walk(reflect.ValueOf(p).Elem(), "")
	return all
}

func numbers(p any) []*Node {
	var nodes []*Node
	for _, n := range leaves(p) {
		nodes = append(nodes, n.value.(*F).n)
	}
	return nodes
}
