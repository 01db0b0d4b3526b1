package monkey

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
)

// A moment has a snapshot of each of a cage's worlds that can be saved.
type moment []reflect.Value

func savable(world any) bool { return reflect.ValueOf(world).MethodByName("Save").IsValid() }

// save fills a moment, in the snapshots that it already has.
func (c *cage) save(into *moment) {
	for i, w := range c.worlds {
		if savable(w) {
			save := reflect.ValueOf(w).MethodByName("Save")
			if i == len(*into) {
				*into = append(*into, reflect.New(save.Type().In(0).Elem()))
			}
			save.Call((*into)[i : i+1])
		}
	}
}

func (c *cage) restore(from moment) {
	for i := range from {
		if err := reflect.ValueOf(c.worlds[i]).MethodByName("Restore").Call(from[i : i+1])[0]; !err.IsNil() {
			fail("a snapshot is not restored", "%v", err)
		}
	}
	c.called("Restore", nil)
}

// throughBytes returns what comes of writing a moment and reading it.
func (from moment) throughBytes() (read moment) {
	for _, s := range from {
		read = append(read, reflect.New(s.Type().Elem()))
		file, err := s.Interface().(encoding.BinaryMarshaler).MarshalBinary()
		if err == nil {
			err = read[len(read)-1].Interface().(encoding.BinaryUnmarshaler).UnmarshalBinary(file)
		}
		if err != nil {
			fail("a snapshot is not read back", "%v", err)
		}
	}
	return read
}

func (m *monkey) useSnapshots() {
	whole := !slices.ContainsFunc(m.cages[0].worlds, func(w any) bool { return !savable(w) })
	switch roll := m.IntN(6); {
	case roll == 0 || roll == 1 && m.saved == nil:
		m.note("save")
		m.cages[0].save(&m.saved)
		return
	case roll == 1:
		m.note("restore both")
		m.cages[0].restore(m.saved)
		m.cages[1].restore(m.saved)
	case roll < 4 && whole:
		m.detour()
	default:
		m.rebuildTwin(whole && roll == 4)
	}
	m.restores++
	m.examine()
}

// detour plays with the world alone, and then takes it all back. The handles that it got are kept.
func (m *monkey) detour() {
	m.note("save, and without the twin:")
	m.cages[0].save(&m.spare)
	had := len(m.things)
	m.alone = true
	for range 10 {
		m.doSomething()
	}
	m.alone = false
	m.note("restore")
	m.cages[0].restore(m.spare)
	m.findAgain(had)
}

// rebuildTwin restores the twin from the world's bytes, into itself or into a new cage.
func (m *monkey) rebuildTwin(anew bool) {
	m.note("restore the twin from bytes; into a new cage: %t", anew)
	m.cages[0].save(&m.spare)
	if m.side = 1; anew {
		m.cages[1] = m.build(m)
	} else if len(m.saved) > 0 && len(m.saved) == len(m.cages[1].worlds) {
		m.cages[1].restore(m.saved) // so that there is something to overwrite
	}
	m.side = 0
	m.cages[1].restore(m.spare.throughBytes())
	if anew {
		m.findAgain(0)
	}

	// Bytes do not hold the function of a field.
	if fields := reflect.ValueOf(m.cages[0].worlds[0]).MethodByName("Fields"); fields.IsValid() {
		for f := range fields.Call(nil)[0].Seq() {
			if def := f.MethodByName("Def").Call(nil); !def[0].FieldByName("Func").IsNil() {
				m.byID(f)[1].MethodByName("SetDef").Call(def)
			}
		}
	}
}

// findAgain finds the playthings from an index on by their IDs, and drops those that have none.
func (m *monkey) findAgain(from int) {
	kept := m.things[:from]
	for _, thing := range m.things[from:] {
		if !thing.foreign {
			if !thing.pair[0].MethodByName("ID").IsValid() {
				continue
			}
			found := m.byID(thing.pair[0])
			if valid(thing.pair[0]) && !found[0].Equal(thing.pair[0]) {
				fail("an ID finds something else", "%s, not %s", describe(found[0]), describe(thing.pair[0]))
			}
			thing.pair = found
		}
		kept = append(kept, thing)
	}
	m.things = kept
}

func (m *monkey) byID(handle reflect.Value) (found pair) {
	id := handle.MethodByName("ID").Call(nil)
	for side, c := range m.cages {
		found[side] = reflect.ValueOf(c.worlds[0]).MethodByName(handle.Type().Name()).Call(id)[0]
	}
	return found
}

// checkNoWindows fails if two parts of a world's state share memory. A snapshot would part them,
// and restoring one would overwrite the other.
func checkNoWindows(world any) {
	type span struct {
		from, to uintptr
		path     string
	}
	var spans []span
	explore(world, isState, func(path string, v reflect.Value, bytes int) {
		if bytes > 0 {
			spans = append(spans, span{v.Pointer(), v.Pointer() + uintptr(bytes), path})
		}
	})
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for i := 1; i < len(spans); i++ {
		if spans[i].from < spans[i-1].to {
			paths := []string{spans[i-1].path, spans[i].path}
			slices.Sort(paths)
			fail(fmt.Sprint("state is shared by ", paths), "")
		}
	}
}

func isState(f reflect.StructField) bool {
	return f.Tag.Get("snap") != "-" && f.Tag.Get("snap") != "const" && f.Type.Kind() != reflect.Interface
}
