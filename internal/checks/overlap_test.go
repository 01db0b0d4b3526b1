package checks

import (
	"cmp"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/jostle/jostle/internal/checks/busy"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

// A holding is some memory that a world's state leads to.
type holding struct {
	from, to uintptr
	path     string
}

// A copy would part two fields that share memory, and restoring one would overwrite the other.
func TestNoTwoPartsOfAWorldsStateShareMemory(t *testing.T) {
	file := func(name string) []byte { return lab.Must(busy.Unzip(os.DirFS(newestSnapshots), name+".snapshot.gz")) }
	plane, space := phys2d.NewWorld(phys2d.Config{}), phys3d.NewWorld(phys3d.Config{})
	lab.Must(0, cmp.Or(snapshot.RestoreFrom(file("plane-0"), plane.Restore), snapshot.RestoreFrom(file("space-0"), space.Restore)))
	for _, w := range []lab.Stepper{plane, space} {
		lab.Run(w, 0.3)
		all := holdings(reflect.ValueOf(w), reflect.TypeOf(w).String(), map[uintptr]reflect.Type{})
		lab.Above(t, "the parts", len(all), 200)
		slices.SortFunc(all, func(a, b holding) int { return cmp.Compare(a.from, b.from) })
		for i, next := range all[1:] {
			if next.from < all[i].to {
				t.Errorf(`%s and %s overlap: tag one snap:"-" or "const"`, all[i].path, next.path)
			}
		}
	}
}

func holdings(v reflect.Value, path string, seen map[uintptr]reflect.Type) (all []holding) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && seen[v.Pointer()] != v.Type() {
			seen[v.Pointer()] = v.Type()
			all = append(holdings(v.Elem(), path, seen), holding{v.Pointer(), v.Pointer() + v.Type().Elem().Size(), path})
		}
	case reflect.Struct:
		for f, value := range v.Fields() {
			if tag := f.Tag.Get("snap"); tag != "-" && tag != "const" {
				all = append(all, holdings(value, path+"."+f.Name, seen)...)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice && v.Len() > 0 {
			all = append(all, holding{v.Pointer(), v.Pointer() + uintptr(v.Len())*v.Type().Elem().Size(), path})
		}
		for i := 0; i < v.Len() && v.Type().Elem().Kind() >= reflect.Array; i++ {
			all = append(all, holdings(v.Index(i), path, seen)...)
		}
	}
	return all
}
