package lab

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// StoredFields has a line for each struct that the snapshots of some types can hold.
func StoredFields(roots ...reflect.Type) string {
	const module = "github.com/jostle/jostle/"
	structs := map[string]string{}
	var describe func(t reflect.Type) string
	describe = func(t reflect.Type) string {
		switch t.Kind() {
		case reflect.Pointer:
			return "*" + describe(t.Elem())
		case reflect.Slice:
			return "[]" + describe(t.Elem())
		case reflect.Array:
			return fmt.Sprintf("[%d]%s", t.Len(), describe(t.Elem()))
		case reflect.Struct:
		default:
			return t.Kind().String()
		}
		name := strings.NewReplacer(module+"internal/", "", module, "").Replace(t.PkgPath() + "." + t.Name())
		if _, seen := structs[name]; seen {
			return name
		}
		var fields []string
		if t.Name() != "" {
			structs[name] = ""
		}
		for f := range t.Fields() {
			if tag := f.Tag.Get("snap"); tag != "-" && f.Name != "_" && f.Type.Kind() != reflect.Func {
				fields = append(fields, strings.TrimSpace(f.Name+" "+describe(f.Type)+" "+strings.TrimPrefix(tag, "own")))
			}
		}
		slices.Sort(fields)
		if t.Name() == "" {
			return "{" + strings.Join(fields, "; ") + "}"
		}
		structs[name] = strings.Join(fields, "; ")
		return name
	}
	for _, root := range roots {
		describe(root)
	}
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(structs)) {
		fmt.Fprintf(&out, "%s: %s\n", name, structs[name])
	}
	return out.String()
}
