package lab

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// Subject is a world with a thing of each kind in it, whose misuse is heard.
type Subject struct {
	World interface {
		Stepper
		Hash() uint64
	}
	Handles []any
	Heard   *Complaints
	Shape   any // a good one
}

// callName returns a method's name as a complaint gives it.
func callName(receiver any, method reflect.Method) string {
	return reflect.Indirect(reflect.ValueOf(receiver)).Type().Name() + "." + method.Name
}

// arguments returns arguments for a method, with every number in them 0.5,
// and the numbers themselves.
func (s Subject) arguments(call string, method reflect.Type) (args []reflect.Value, all []Number) {
	for in := range method.Ins() {
		arg := reflect.New(in).Elem()
		if in == reflect.TypeOf(s.Shape) {
			arg.Set(reflect.ValueOf(s.Shape))
		}
		args, all = append(args, arg), append(all, NumbersIn(arg, call+"/"+in.Name())...)
	}
	for _, n := range all {
		n.Set(0.5)
	}
	return args, all
}

func (s Subject) receivers() []any { return append(slices.Clip(s.Handles), s.World) }

// SpoilEachArgument checks that a method given a bad number says so once, and changes
// nothing. It leaves out definitions, and anchors, which are vetted where they are used.
func SpoilEachArgument(t *testing.T, fresh func(*testing.T) Subject) {
	control := fresh(t)
	Run(control.World, 0.1)
	for r, receiver := range control.receivers() {
		for method, bound := range reflect.ValueOf(receiver).Methods() {
			call := callName(receiver, method)
			if strings.HasPrefix(call, "World.Add") || strings.HasSuffix(call, "Body.At") {
				continue
			}
			_, numbers := control.arguments(call, bound.Type())
			for n := range numbers {
				ForEach(t, numbers[n].Path+"=%v", BadNumbers, func(t *testing.T, bad float64) {
					s := fresh(t)
					bound := reflect.ValueOf(s.receivers()[r]).Method(method.Index)
					args, numbers := s.arguments(call, bound.Type())
					if numbers[n].Set(bad); numbers[n].MayBeUnbounded(bad) {
						return
					}
					bound.Call(args)
					first := len(*s.Heard)
					bound.Call(args)
					if heard := *s.Heard; first == 0 || len(heard) != first || !strings.Contains(heard[0], call) {
						t.Errorf("%d complaints at first and then %q, want the call named, once", first, heard)
					}
					Run(s.World, 0.1)
					Equal(t, "hash", s.World.Hash(), control.World.Hash())
				})
			}
		}
	}
}

// CallStale calls each method of the handles, which are stale, and of their zero values.
// It checks that all read as zero, and that the world hears of it.
func (s Subject) CallStale(t *testing.T) {
	for _, stale := range s.Handles {
		for _, handle := range []reflect.Value{reflect.ValueOf(stale), reflect.Zero(reflect.TypeOf(stale))} {
			for method, bound := range handle.Methods() {
				call := callName(stale, method)
				if strings.HasSuffix(call, "Body.At") || method.Name == "ID" {
					continue
				}
				args, _ := s.arguments(call, bound.Type())
				for _, result := range bound.Call(args) {
					if !result.IsZero() {
						t.Errorf("%s returned %v", call, result)
					}
				}
				if method.Name != "Valid" && !handle.IsZero() {
					s.Heard.Expect(t, call, "stale")
				}
			}
		}
	}
}

// SpoilEachField tries a definition with each of its numbers bad in turn. The
// function adds it to a fresh subject, and returns what was heard or returned.
func SpoilEachField[Def any](t *testing.T, call string, good Def, try func(*testing.T, Def) Complaints) {
	def := good
	for _, n := range NumbersIn(reflect.ValueOf(&def).Elem(), call) {
		ForEach(t, n.Path+"=%v", BadNumbers, func(t *testing.T, bad float64) {
			def = good
			n.Set(bad)
			if heard := try(t, def); n.MayBeUnbounded(bad) {
				Equal(t, "complaints", fmt.Sprint(heard), "[]")
			} else {
				heard.Expect(t, call, fmt.Sprint(bad))
			}
		})
	}
}
