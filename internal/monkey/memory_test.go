package monkey

import (
	"reflect"
	"slices"

	"github.com/jostle/jostle/internal/slot"
)

// explore visits all that a value keeps alive through some fields, but for what closures hold. That includes the ends
// of slices, past their length. The visitor is told the bytes that each value has behind it.
func explore(root any, follow func(reflect.StructField) bool, visit func(path string, v reflect.Value, bytes int)) {
	seen := map[[2]any]bool{}
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			if key := [2]any{v.Pointer(), v.Type()}; !v.IsNil() && !seen[key] {
				seen[key] = true
				visit(path, v, int(v.Type().Elem().Size()))
				walk(path, v.Elem())
			}
		case reflect.Interface:
			walk(path, v.Elem())
		case reflect.Struct:
			visit(path, v, 0)
			for field, value := range v.Fields() {
				if !flat(field.Type) && follow(field) {
					walk(path+"."+field.Name, value)
				}
			}
		case reflect.Map:
			visit(path, v, v.Len()*int(v.Type().Key().Size()+v.Type().Elem().Size()))
			for _, value := range v.Seq2() {
				walk(path, value)
			}
		case reflect.Slice:
			visit(path, v, v.Cap()*int(v.Type().Elem().Size()))
			v = v.Slice(0, v.Cap())
			fallthrough
		case reflect.Array:
			if !flat(v.Type().Elem()) {
				for i := range v.Len() {
					walk(path, v.Index(i))
				}
			}
		}
	}
	walk("", reflect.ValueOf(root))
}

func everything(reflect.StructField) bool { return true }

var knownFlat = map[reflect.Type]bool{}

// flat reports whether a type holds no pointer.
func flat(t reflect.Type) bool {
	is, ok := knownFlat[t]
	if ok {
		return is
	}
	switch t.Kind() {
	case reflect.Array:
		is = flat(t.Elem())
	case reflect.Struct:
		is = true
		for field := range t.Fields() {
			is = is && flat(field.Type)
		}
	default:
		is = t.Kind() <= reflect.Complex128
	}
	knownFlat[t] = is
	return is
}

type taken struct {
	paths  []string
	counts []int
}

// takenSlots lists the pools that have any.
func takenSlots(root any) (all taken) {
	var pools []*slot.Pool // one may be reached through a pointer to what holds it, too
	explore(root, everything, func(path string, v reflect.Value, _ int) {
		if v.Type() == reflect.TypeFor[slot.Pool]() {
			if p := (*slot.Pool)(v.Addr().UnsafePointer()); p.Len() > 0 && !slices.Contains(pools, p) {
				pools, all.paths, all.counts = append(pools, p), append(all.paths, path), append(all.counts, p.Len())
			}
		}
	})
	return all
}

func pathsTo[T any](worlds []any, saved moment) (paths []string) {
	for _, s := range saved {
		worlds = append(slices.Clip(worlds), s.Interface())
	}
	explore(worlds, everything, func(path string, v reflect.Value, _ int) {
		if v.Type() == reflect.TypeFor[*T]() {
			paths = append(paths, path)
		}
	})
	return paths
}
