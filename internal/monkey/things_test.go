package monkey

import (
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
)

// keepable reports whether a type is a world's own, and has methods to call or holds handles.
func keepable(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	ours := slices.ContainsFunc([]string{"/phys2d", "/phys3d", "/toy"}, func(p string) bool { return strings.HasSuffix(t.PkgPath(), p) })
	return ours && (t.NumMethod() > 0 && t.Name() != "Pose" && t.Name() != "OptionalPoint" || t.Name() == "Hit")
}

// keep keeps the playthings in a result, but of a long slice only a few, and reports whether there were any.
func (m *monkey) keep(p pair) (some bool) {
	switch t := p[0].Type(); {
	case t.Kind() == reflect.Slice && p[0].Len() > 0:
		for _, i := range []int{0, m.IntN(p[0].Len())} {
			some = m.keep(pair{p[0].Index(i), p[1].Index(i)}) || some
		}
	case t.Kind() == reflect.Struct && !p[0].IsZero():
		if some = keepable(t); some {
			// It is copied, since a slice of events is reused.
			copied := pair{reflect.ValueOf(p[0].Interface()), reflect.ValueOf(p[1].Interface())}
			m.things = append(m.things, plaything{pair: copied, tag: m.Uint64()})
		}
		for i := range t.NumField() {
			if t.Field(i).IsExported() {
				some = m.keep(pair{p[0].Field(i), p[1].Field(i)}) || some
			}
		}
	}
	return some
}

// pick returns one of the playthings that pass a test, and as a rule one that is valid. They
// draw lots by their tags, so that the choice seldom changes when other acts are dropped.
func (m *monkey) pick(fits func(plaything) bool, kindFirst bool) (winner pair, ok bool) {
	lot, staleToo := m.Uint64(), m.IntN(8) == 0
	var best [2]uint64
	for _, thing := range m.things {
		if !fits(thing) {
			continue
		}
		score := [2]uint64{1: rand.NewPCG(lot, thing.tag).Uint64()}
		if kindFirst {
			score[0] = rand.NewPCG(lot, tagOf(thing.pair[0].Type())).Uint64()
		}
		if slices.Compare(score[:], best[:]) > 0 && (staleToo || valid(thing.pair[0])) {
			winner, best, ok = thing.pair, score, true
		}
	}
	return winner, ok
}

var knownTags = map[reflect.Type]uint64{}

func tagOf(t reflect.Type) uint64 {
	if _, ok := knownTags[t]; !ok {
		h := fnv.New64()
		h.Write([]byte(t.Name()))
		knownTags[t] = h.Sum64()
	}
	return knownTags[t]
}

// valid is false only of a stale handle.
func valid(v reflect.Value) bool {
	handle, ok := v.Interface().(interface{ Valid() bool })
	return !ok || handle.Valid()
}
