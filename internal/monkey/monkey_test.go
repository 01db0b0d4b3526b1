package monkey

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"weak"
)

// A habitat is a kind of world to play in.
type habitat struct {
	// build makes a cage. It is called once for each side, with the same dice.
	build func(*monkey) cage
	// makers are functions that make the values which cannot be filled in. They are given
	// arguments at random. The first of each type takes none that need a maker.
	makers []any
	// tame changes a definition that would be fair, but slow.
	tame func(m *monkey, def any)
}

// A cage is the things that are stepped together.
type cage struct {
	worlds []any // their methods are called
	step   func()
	// stepWith steps, and calls a function from within the step.
	stepWith func(func())
	// called follows each call that is made between steps.
	called func(method string, results []reflect.Value)
	check  func() error
	// empty takes everything out.
	empty func()
}

// A pair is a value in the world, and its like in the twin.
type pair [2]reflect.Value

// A plaything is a value that a call has returned, kept to call its methods and to pass to others.
type plaything struct {
	pair
	tag     uint64 // comes from the act that made it
	foreign bool   // it is of another world, and is only passed
}

type tally struct{ calls, steps, meddlings, restores int }

type monkey struct {
	habitat
	*tally
	*rand.Rand
	diary *strings.Builder // nil unless a fault is being reported

	cages   [2]cage
	plan    uint64 // the seed that they were built from
	side    int    // for which a value is being made
	numbers diet
	acts    int // so far
	things  []plaything
	tokens  []weak.Pointer[token]
	depth   int  // of makers
	inStep  bool // so the twin is left out
	alone   bool // on a detour, likewise

	saved, spare moment
}

// A token is user data. It is big enough to be collected by itself.
type token [4]uint64

func (m *monkey) note(format string, args ...any) {
	if m.diary != nil && m.side == 0 {
		fmt.Fprintf(m.diary, format+"\n", args...)
	}
}

func oneOf[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

// onBothSides calls a function for the world and then for the twin, with the same dice, and returns their seed.
func (m *monkey) onBothSides(do func(side int)) (seed uint64) {
	seed = m.Uint64()
	for m.side = range m.cages {
		m.Rand = rand.New(rand.NewPCG(seed, 3))
		do(m.side)
	}
	m.side = 0
	return seed
}

func (m *monkey) workers() int { return [...]int{*workers, 1}[m.side] }

func (m *monkey) moveIn(seed uint64) {
	m.Rand, m.numbers = rand.New(rand.NewPCG(seed, 4)), diets[seed%uint64(len(diets))]
	// The first cages are furnished and left, to be where foreign handles come from.
	for _, foreign := range []bool{true, false} {
		diary := m.diary
		if foreign {
			m.diary = nil
		}
		m.plan = m.onBothSides(func(side int) { m.cages[side] = m.build(m) })
		if foreign {
			for range 12 {
				m.call(m.world(), "Add")
			}
			for i := range m.things {
				m.things[i].foreign = true
			}
		}
		m.diary, m.tokens = diary, nil
	}
}

// moveOut empties the cage, and checks that nothing stays behind.
func (m *monkey) moveOut() {
	m.note("empty it")
	c := m.cages[0]
	for _, w := range c.worlds {
		if savable(w) {
			checkNoWindows(w)
		}
	}
	c.empty()
	m.Rand, m.diary = rand.New(rand.NewPCG(m.plan, 3)), nil
	fresh := m.build(m)
	fresh.empty()
	if got, want := takenSlots(c.worlds), takenSlots(fresh.worlds); !slices.Equal(got.counts, want.counts) {
		fail("slots leak", "%v at %v\nand in a new world %v", got.counts, got.paths, want.counts)
	}
	m.things, m.spare, m.cages[1] = nil, nil, cage{}
	c.save(&m.saved)
	runtime.GC()
	if slices.ContainsFunc(m.tokens, func(t weak.Pointer[token]) bool { return t.Value() != nil }) {
		fail("user data leaks", "it is at %v", pathsTo[token](c.worlds, m.saved))
	}
	runtime.KeepAlive(m)
}

func (m *monkey) doSomething() {
	switch roll := m.IntN(100); {
	case roll < 22:
		m.call(m.world(), "Add")
	case roll < 40:
		m.call(m.world(), "")
	case roll < 82:
		m.callAThing()
	case roll < 84 && m.cages[0].stepWith != nil && !m.alone:
		m.meddle()
	case roll < 88 && !m.alone && savable(m.cages[0].worlds[0]):
		m.useSnapshots()
	default:
		for range oneOf(m, 1, 1, 2, 3, 12) {
			m.step()
		}
	}
}

func (m *monkey) world() pair {
	i := m.IntN(len(m.cages[0].worlds))
	if m.inStep {
		i = 0 // the others are not stepping, and so may be changed
	}
	return pair{reflect.ValueOf(m.cages[0].worlds[i]), reflect.ValueOf(m.cages[1].worlds[i])}
}

func (m *monkey) callAThing() {
	// The kind comes first, or the many particles of a cloth would get all the calls.
	thing, ok := m.pick(func(p plaything) bool { return !p.foreign && p.pair[0].NumMethod() > 0 }, true)
	switch {
	case !ok:
		m.call(m.world(), "")
	case m.IntN(40) == 0:
		zero := reflect.Zero(thing[0].Type())
		m.call(pair{zero, zero}, "")
	case m.IntN(10) == 0 && !m.inStep:
		m.readAllOf(thing)
	default:
		m.call(thing, oneOf(m, "", "", "Set"))
	}
}

// readAllOf calls each method that has results and no arguments.
func (m *monkey) readAllOf(thing pair) {
	for _, method := range methodsOf(thing[0].Type(), "") {
		if method.Type.NumIn() == 1 && method.Type.NumOut() > 0 {
			m.callMethod(thing, method)
		}
	}
}

func (m *monkey) step() {
	m.note("step")
	m.steps++
	if m.cages[0].step(); !m.alone {
		m.cages[1].step()
		m.examine()
	}
}

// meddle makes calls during a step of the world, and none in the twin. They must change nothing.
func (m *monkey) meddle() {
	m.note("step, and within it:")
	m.meddlings++
	left := 6
	m.cages[0].stepWith(func() {
		for m.inStep = true; left > 0; left-- {
			if m.IntN(2) == 0 {
				m.call(m.world(), oneOf(m, "", "Add"))
			} else {
				m.callAThing()
			}
		}
		m.inStep = false
	})
	m.cages[1].stepWith(func() {})
	m.examine()
}

// examine checks the cage, and that the twin has kept up.
func (m *monkey) examine() {
	if err := m.cages[0].check(); err != nil {
		kind, _, _ := strings.Cut(err.Error(), ":")
		fail(kind, "%v", err)
	}
	for i, w := range m.cages[0].worlds {
		for _, name := range []string{"Hash", "Events"} {
			if method := reflect.ValueOf(w).MethodByName(name); method.IsValid() {
				results := pair{method.Call(nil)[0], reflect.ValueOf(m.cages[1].worlds[i]).MethodByName(name).Call(nil)[0]}
				m.compare(name, results)
				m.keep(results)
			}
		}
	}
}

func (m *monkey) compare(call string, results pair) {
	if !alike(results[0], results[1]) {
		fail("the twin differs in "+call, "%s\nand in the twin:\n%s", describe(results[0]), describe(results[1]))
	}
}
