package monkey

import (
	"math"
	"reflect"
	"slices"
	"strings"
)

// call calls one of a receiver's methods, if possible one whose name has the prefix.
func (m *monkey) call(receiver pair, prefix string) {
	methods := methodsOf(receiver[0].Type(), prefix)
	if len(methods) == 0 {
		methods = methodsOf(receiver[0].Type(), "")
	}
	m.callMethod(receiver, oneOf(m, methods...))
}

func (m *monkey) callMethod(receiver pair, method reflect.Method) {
	if method.Name == "Clear" && m.IntN(4) > 0 {
		return // or few worlds would get crowded
	}
	if method.Name == "SetWorkers" && *workers == 1 {
		return // they spin, which is dear on a busy machine
	}
	if method.Name == "SetUserData" && m.inStep {
		return // which is allowed
	}
	call := reflect.Indirect(receiver[0]).Type().Name() + "." + method.Name
	var args, results [2][]reflect.Value
	m.onBothSides(func(side int) { args[side] = m.arguments(receiver[side].Method(method.Index).Type()) })
	if strings.HasPrefix(method.Name, "Append") && args[0][0].Kind() == reflect.Slice {
		args[0][0].SetLen(0) // or foreign handles would come back as the world's own
		args[1][0].SetLen(0)
	}
	if m.diary != nil {
		m.note("%s.%s(%s)", describe(receiver[0]), method.Name, describe(args[0]...))
	}
	m.calls++
	stale := !valid(receiver[0]) // so the call must change nothing, and the twin is left out
	results[0] = invoke(receiver[0].Method(method.Index), args[0])
	if stale && method.Name != "ID" && method.Name != "At" && slices.ContainsFunc(results[0], func(v reflect.Value) bool { return !v.IsZero() }) &&
		!strings.HasPrefix(method.Name, "Append") {
		fail("a stale handle does not read as zero", "%s returned %s", call, describe(results[0]...))
	}
	if m.inStep || stale {
		return
	}
	if m.cages[0].called(method.Name, results[0]); m.alone {
		for _, result := range results[0] {
			m.keep(pair{result, result})
		}
		return
	}
	results[1] = invoke(receiver[1].Method(method.Index), args[1])
	m.cages[1].called(method.Name, results[1])

	for i, result := range results[0] {
		both := pair{result, results[1][i]}
		if result.Kind() == reflect.Func && result.Type().CanSeq() {
			m.walk(both)
			continue
		}
		if method.Name != "Revision" && (method.Name != "Config" || *workers == 1) {
			m.compare(call, both)
		}
		if !sound(method.Name, result) && fair(receiver[0]) && !slices.ContainsFunc(args[0], func(v reflect.Value) bool { return !fair(v) }) {
			fail(call+" is not finite", "it returned %s", describe(result))
		}
		if m.keep(both) && m.diary != nil {
			m.note("\t= %.200s", describe(result))
		}
	}
}

// sound reports whether a method's result has no NaN, and is finite unless it holds a limit.
func sound(method string, result reflect.Value) bool {
	if slices.Contains([]string{"Pressure", "Def", "Limits", "Motor", "Joint"}, method) {
		return everyNumber(result, func(x float64) bool { return !math.IsNaN(x) })
	}
	return finite(result)
}

// walk goes through a list, and changes the world on the way.
func (m *monkey) walk(list pair) {
	var all [2][]reflect.Value
	for side := range all {
		all[side] = slices.Collect(list[side].Seq())
	}
	if len(all[0]) != len(all[1]) {
		fail("the twin differs in a list", "it has %d things, not %d", len(all[1]), len(all[0]))
	}
	for i := range all[0] {
		m.compare("a list", pair{all[0][i], all[1][i]})
	}
	if len(all[0]) > 0 {
		i := m.IntN(len(all[0]))
		m.keep(pair{all[0][i], all[1][i]})
	}
	left := 3
	for thing := range list[0].Seq() {
		if !valid(thing) {
			fail("a list has a stale handle", "%s", describe(thing))
		}
		if left--; left >= 0 {
			m.callAThing()
		}
	}
}

func invoke(f reflect.Value, args []reflect.Value) []reflect.Value {
	if f.Type().IsVariadic() {
		return f.CallSlice(args)
	}
	return f.Call(args)
}

var knownMethods = map[[2]any][]reflect.Method{}

func methodsOf(t reflect.Type, prefix string) []reflect.Method {
	key := [2]any{t, prefix}
	if _, ok := knownMethods[key]; !ok {
		knownMethods[key] = slices.DeleteFunc(slices.Collect(t.Methods()), func(m reflect.Method) bool { return !strings.HasPrefix(m.Name, prefix) })
	}
	return knownMethods[key]
}
