package rewind

import (
	"fmt"
	"strings"
	"testing"
)

type (
	scene struct {
		things  []any
		byName  map[string]*thing
		outside *strings.Builder
		drawn   int   `snap:"-"`
		fixed   []int `snap:"const"`
	}
	thing struct {
		trail []int
		next  *thing
	}
)

func TestObjectsGoBackAndForwardAtTheirOwnAddresses(t *testing.T) {
	first := &thing{trail: []int{1, 2}}
	first.next = first
	s := &scene{things: []any{first}, byName: map[string]*thing{"first": first}, outside: new(strings.Builder), fixed: []int{1}}
	returned := 0
	scope := Scope{Packages: []string{"/rewind"}, Other: func(m *Moment, pointer any) {
		if pointer == s.outside {
			m.Add(1, func() { returned++ })
		}
	}}
	look := func() string { return fmt.Sprint(s.things, s.byName, *first, s.things[0]) }

	early, looksEarly := Mark(s, scope), look()
	first.trail[0], first.next = 9, &thing{}
	s.things, s.byName["second"] = append(s.things, first.next), first.next
	delete(s.byName, "first")
	s.drawn, s.fixed[0] = 5, 2
	s.outside.WriteString("kept")
	late, looksLate := Mark(s, scope), look()

	for range 2 {
		if early.Return(); look() != looksEarly {
			t.Errorf("back, it is %s, want %s", look(), looksEarly)
		}
		if late.Return(); look() != looksLate {
			t.Errorf("forward, it is %s, want %s", look(), looksLate)
		}
	}
	if early.Return(); s.drawn != 5 || s.fixed[0] != 2 || s.outside.String() != "kept" || returned != 5 {
		t.Errorf("what is out of scope is %d, %v and %q, after %d returns", s.drawn, s.fixed, s.outside, returned)
	}
}
