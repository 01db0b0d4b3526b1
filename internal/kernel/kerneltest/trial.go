// Package kerneltest compares the versions of each kernel.
package kerneltest

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"unsafe"

	"github.com/jostle/jostle/internal/kernel"
)

// Trial runs one kernel on random data, and returns all the memory it was given.
type Trial struct {
	name           string
	size, wantSize uintptr
	run, portable  func(seed uint64) []uint32
}

const blocksPerTrial = 3

// NewTrial returns the trial of a kernel against its portable version. Its blocks should be of a size.
func NewTrial[S, B any](name string, run, portable func(*S, []B), size uintptr) Trial {
	return Trial{name, reflect.TypeFor[B]().Size(), size, runner(run), runner(portable)}
}

func runner[S, B any](run func(*S, []B)) func(seed uint64) []uint32 {
	return func(seed uint64) []uint32 {
		f := filler{Rand: rand.New(rand.NewPCG(seed, 0))}
		state, blocks := new(S), new([blocksPerTrial]B)
		f.fill(reflect.ValueOf(state).Elem())
		f.fill(reflect.ValueOf(blocks).Elem())
		run(state, blocks[:])

		var memory []uint32
		for _, x := range f.numbers {
			if math.IsNaN(float64(*x)) {
				*x = float32(math.NaN()) // only that it is NaN matters
			}
			memory = append(memory, math.Float32bits(*x))
		}
		for _, bits := range f.bits {
			memory = append(memory, uint32(*bits))
		}
		return memory
	}
}

// filler gives every lane bodies of its own, and every number a random value.
type filler struct {
	*rand.Rand
	slot    int32
	numbers []*float32
	bits    []*kernel.Bits
}

func (f *filler) fill(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *float32:
		*p = float32(f.NormFloat64())
		if odd := []float32{0, 0, 0, 0, 1, 1, -1, 1e-40, 1e20}; f.IntN(5) == 0 {
			*p = odd[f.IntN(len(odd))]
		}
		f.numbers = append(f.numbers, p)
	case *kernel.Bits:
		f.bits = append(f.bits, p)
	case *kernel.Refs:
		for _, lane := range f.Perm(kernel.Width) {
			f.slot++
			p.Set(lane, f.slot)
		}
	default:
		f.fillParts(v)
	}
}

func (f *filler) fillParts(v reflect.Value) {
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() { // which padding cannot be
				f.fill(field)
			}
		}
		return
	}
	if v.Kind() == reflect.Slice {
		const slots = 1 + 8*blocksPerTrial*kernel.Width
		v.Set(reflect.MakeSlice(v.Type(), slots, slots))
	}
	for i := range v.Len() {
		f.fill(v.Index(i))
	}
}

// SameBits checks that every target gives the same bits.
func SameBits(t *testing.T, kernels []Trial) {
	defer func(chosen kernel.Target) { kernel.Chosen = chosen }(kernel.Chosen)
	for _, k := range kernels {
		for seed := range uint64(5) {
			want := k.portable(seed)
			for _, kernel.Chosen = range kernel.Supported() {
				if kernel.Chosen == kernel.Go {
					continue
				}
				for i, got := range k.run(seed) {
					if got != want[i] {
						t.Fatalf("%s, seed %d: word %d is %#x on %v, and %#x in Go", k.name, seed, i, got, kernel.Chosen, want[i])
					}
				}
			}
		}
	}
}

// Sizes checks that blocks are as long as the assembly thinks.
func Sizes(t *testing.T, kernels []Trial) {
	for _, k := range kernels {
		if k.size != k.wantSize || k.size%unsafe.Sizeof(kernel.Floats{}) != 0 {
			t.Errorf("%s: the block has %d bytes, want %d, in whole cache lines", k.name, k.size, k.wantSize)
		}
	}
}
