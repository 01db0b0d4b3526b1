package emit

import (
	"fmt"
	"slices"
)

// value is a vector or a mask that wants a register.
type value struct {
	bank     *bank
	register string // where it is now, if in one
	home     string // where it is in memory, if anywhere
	uses     []int  // the instructions still to read it, in order
}

// instruction is a few lines of assembly with its registers left open.
type instruction struct {
	in  []*value
	out *value // or nil
	// fromMemory says how many of the first inputs may be memory operands.
	fromMemory int
	write      func(in []string, out string) string
}

// bank is a set of registers of one kind.
type bank struct {
	names   []string
	holders []*value
}

func newBank(prefix string, first, end int) *bank {
	b := &bank{holders: make([]*value, end-first)}
	for i := first; i < end; i++ {
		b.names = append(b.names, fmt.Sprint(prefix, i))
	}
	return b
}

// allocator gives registers to straight-line code. When it runs out, it evicts
// the value whose next use is farthest off (Belady's rule).
type allocator struct {
	out     *text
	move    func(v *value, from, to string) string
	scratch func() string // returns a new place on the stack
}

func (a *allocator) run(program []*instruction) {
	program = prune(program)
	for i, inst := range program {
		for _, v := range inst.in {
			v.uses = append(v.uses, i)
		}
	}
	for _, inst := range program {
		in := a.operands(inst)
		for _, v := range inst.in {
			if v.uses = v.uses[1:]; len(v.uses) == 0 {
				v.release()
			}
		}
		out := ""
		if inst.out != nil {
			out = a.take(inst.out, nil)
		}
		a.out.line("\t%s", inst.write(in, out))
	}
}

// prune drops the instructions whose results nothing reads.
func prune(program []*instruction) []*instruction {
	var kept []*instruction
	needed := map[*value]bool{nil: true}
	for _, inst := range slices.Backward(program) {
		if needed[inst.out] {
			kept = append(kept, inst)
			for _, v := range inst.in {
				needed[v] = true
			}
		}
	}
	slices.Reverse(kept)
	return kept
}

// operands loads what an instruction needs in registers, and says where each input is.
func (a *allocator) operands(inst *instruction) []string {
	in := make([]string, len(inst.in))
	for i, v := range inst.in {
		switch {
		case v.register != "":
			in[i] = v.register
		case i < inst.fromMemory:
			in[i] = v.home
		default:
			in[i] = a.take(v, inst.in)
			a.out.line("\t%s", a.move(v, v.home, in[i]))
		}
	}
	return in
}

// take finds a register for v, without evicting any of keep.
func (a *allocator) take(v *value, keep []*value) string {
	b := v.bank
	i := slices.Index(b.holders, nil)
	if i < 0 {
		for j, holder := range b.holders {
			if !slices.Contains(keep, holder) && (i < 0 || holder.uses[0] > b.holders[i].uses[0]) {
				i = j
			}
		}
		evicted := b.holders[i]
		if evicted.home == "" {
			evicted.home = a.scratch()
			a.out.line("\t%s", a.move(evicted, evicted.register, evicted.home))
		}
		evicted.release()
	}
	b.holders[i], v.register = v, b.names[i]
	return v.register
}

func (v *value) release() {
	if i := slices.Index(v.bank.holders, v); i >= 0 {
		v.bank.holders[i], v.register = nil, ""
	}
}
