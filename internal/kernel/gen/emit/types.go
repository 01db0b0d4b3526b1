package emit

import (
	"fmt"
	"reflect"

	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

// The real types of the symbolic ones: in the state and its records, and in blocks.
var (
	single = map[string]string{
		"F": "float32", "Vec": "vec.V", "Rot": "vec.Rot", "Pose": "vec.Pose", "Sym": "vec.Sym", "Box": "vec.Box",
		"Tuning": "kernel.Tuning", "Softness": "kernel.Softness",
	}
	wide = map[string]string{
		"F": "kernel.Floats", "Ref": "kernel.Refs", "Mask": "kernel.Bits", "Vec": "Vecs", "Rot": "Rots", "Pose": "Poses", "Sym": "Syms",
		"Duties": "kernel.Duties",
		"Pull":   "kernel.Pull",
	}
)

// types declares the structs that the kernels' symbolic structs stand for.
func types(kernels []*lane.Kernel) string {
	d := declarations{done: map[reflect.Type]bool{}}
	for _, k := range kernels {
		d.name(k.State, single)
		d.name(k.Block, wide)
	}
	return d.String()
}

type declarations struct {
	text
	done map[reflect.Type]bool
}

// name returns the real type for a symbolic one, and declares it if need be.
func (d *declarations) name(t reflect.Type, known map[string]string) string {
	if name, ok := known[t.Name()]; ok {
		return name
	}
	if array, ok := reflect.New(t).Interface().(interface{ Record() reflect.Type }); ok {
		return "[]" + d.name(array.Record(), known)
	}
	if t.Kind() == reflect.Array {
		return fmt.Sprintf("[%d]%s", t.Len(), d.name(t.Elem(), known))
	}
	if !d.done[t] {
		d.done[t] = true
		d.declare(t, known)
	}
	return t.Name()
}

func (d *declarations) declare(t reflect.Type, known map[string]string) {
	var fields text
	maskBytes := 0
	for f := range t.Fields() {
		if f.Anonymous {
			fields.line("%s", d.name(f.Type, known))
			continue
		}
		if f.Tag == "" {
			fields.line("%s %s", f.Name, d.name(f.Type, known))
		} else {
			fields.line("%s %s `%s`", f.Name, d.name(f.Type, known), f.Tag)
		}
		if f.Type == reflect.TypeFor[lane.Mask]() {
			maskBytes += lane.Width / 8
		}
	}
	if maskBytes > 0 {
		fields.line("_ [%d]byte", lane.Line-maskBytes)
	}
	d.line("\n// %s is described by gen/%s.\ntype %s struct {\n%s}", t.Name(), t, t.Name(), &fields)
}
