// Package kernel chooses the instruction set that the solver's inner loops run
// on, and defines the blocks that they work in.
//
// Each loop is written once, in gen/, over symbolic lanes. From that come
// portable Go, AVX2, AVX-512, NEON and wasm, committed in k2/ and k3/. All of them do the
// same IEEE 754 operations in the same order, so they give the same bits.
package kernel

//go:generate go run -C gen . ..

import (
	"log/slog"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sys/cpu"
)

// Width is the number of lanes in a block. It is the same on every target, so
// that the order of solving never depends on the processor.
const Width = 16

// Floats holds a number for each lane.
type Floats [Width]float32

// Bits holds a flag for each lane, with lane 0 in the lowest bit. That of an empty
// lane differs between targets, and must not be read.
type Bits uint16

// Refs holds a body's slot for each lane. A lane whose slots are all zero is
// empty. Slots are kept doubled: a body's records are 16 bytes long, and x86
// scales an index by 8 at most.
type Refs [Width]uint32

// Get returns the slot in a lane.
func (r *Refs) Get(lane int) int32 { return int32(r[lane] >> 1) }

// Set puts a slot in a lane.
func (r *Refs) Set(lane int, slot int32) { r[lane] = uint32(slot) << 1 }

// Target is an instruction set.
type Target int

// The targets.
const (
	Go Target = iota
	AVX2
	AVX512
	NEON
	Wasm
)

func (t Target) String() string { return [...]string{"go", "avx2", "avx512", "neon", "wasm"}[t] }

// Supported returns the targets that this processor runs, slowest first.
func Supported() []Target {
	switch {
	case runtime.GOARCH == "wasm":
		return []Target{Wasm} // alone, to keep the download small
	case runtime.GOARCH == "arm64":
		return []Target{Go, NEON}
	case cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ:
		return []Target{Go, AVX2, AVX512}
	case cpu.X86.HasAVX2:
		return []Target{Go, AVX2}
	}
	return []Target{Go}
}

// Chosen is the target in use: the fastest, unless JOSTLE_KERNEL names another.
var Chosen = choose(os.Getenv("JOSTLE_KERNEL"))

// Name returns the name of the target in use.
func Name() string { return Chosen.String() }

func choose(name string) Target {
	supported := Supported()
	if i := slices.IndexFunc(supported, func(t Target) bool { return t.String() == name }); i >= 0 {
		return supported[i]
	}
	fastest := supported[len(supported)-1]
	if name != "" {
		slog.Warn("jostle: JOSTLE_KERNEL names no kernel that this processor runs", "name", name, "using", fastest)
	}
	return fastest
}
