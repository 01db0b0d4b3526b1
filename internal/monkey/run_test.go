package monkey

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

var (
	runs      = flag.Int("runs", 0, "the number of runs in each cage, if not the usual few")
	firstSeed = flag.Uint64("seed", 0, "that of the first run")
	workers   = flag.Int("workers", 1, "the number that each world starts with, though its twin has one")
)

// A fault ends a run. Those with the same kind are taken to have the same cause.
type fault struct{ kind, detail string }

func fail(kind, format string, args ...any) { panic(fault{kind, fmt.Sprintf(format, args...)}) }

// unleash makes some runs of some acts, and reports the first fault of each kind.
func unleash(t *testing.T, h habitat, usualRuns, acts int) {
	if *runs > 0 {
		usualRuns = *runs
	}
	var sum tally
	var seen []string
	for run := range uint64(usualRuns) {
		seed := *firstSeed + run
		dice, script := rand.NewPCG(seed, 1), make([]uint64, acts)
		for i := range script {
			script[i] = dice.Uint64()
		}
		m := &monkey{habitat: h, tally: &sum}
		found := m.play(seed, script)
		if found == (fault{}) {
			continue
		}
		if t.Errorf("seed %d: %s", seed, found.kind); !slices.Contains(seen, found.kind) {
			seen = append(seen, found.kind)
			diary := new(strings.Builder)
			m = &monkey{habitat: h, tally: new(tally), diary: diary}
			found = m.play(seed, shorten(h, seed, script, found.kind))
			t.Logf("\n%s%s", diary, found.detail)
		}
	}
	t.Logf("%d runs: %+v", usualRuns, sum)
}

// shorten drops the acts without which a script still has its fault.
func shorten(h habitat, seed uint64, script []uint64, kind string) []uint64 {
	for size := len(script) / 2; size > 0; size /= 2 {
		for end := len(script); end >= size; end -= size {
			shorter := slices.Delete(slices.Clone(script), end-size, end)
			if m := (&monkey{habitat: h, tally: new(tally)}); m.play(seed, shorter).kind == kind {
				script = shorter
			}
		}
	}
	return script
}

// play runs a script, which has a seed for each act.
func (m *monkey) play(seed uint64, script []uint64) (found fault) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case fault:
			found = cause
		default:
			stack := string(debug.Stack())
			_, below, _ := strings.Cut(stack, "\npanic(")
			below, _, _ = strings.Cut(below, "\nreflect.")
			found = fault{"a panic in " + culprit(below), fmt.Sprintf("%v\n%s", cause, below)}
		}
	}()
	m.moveIn(seed)
	for _, act := range script {
		m.Rand = rand.New(rand.NewPCG(act, 2))
		m.doSomething()
		m.acts++
	}
	m.moveOut()
	return fault{}
}

// culprit returns the first of our functions in a stack trace.
func culprit(stack string) string {
	_, rest, _ := strings.Cut(stack, "/jostle/")
	line, _, _ := strings.Cut(rest, "\n")
	return line[:max(strings.LastIndex(line, "("), 0)]
}
