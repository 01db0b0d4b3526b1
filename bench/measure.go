package main

import (
	"fmt"
	"math"
	"runtime"
	"time"

	"github.com/jostle/jostle/internal/kernel"
)

// contest runs a scene and its peers by turns, and keeps the fastest of each.
func contest(s scene, o options) (result, error) {
	var peers []peer
	var rivals []rival
	for _, p := range o.peers {
		if p.runs(s) {
			peers, rivals = append(peers, p), append(rivals, rival{Name: p.name, MsPerStep: math.Inf(1)})
		}
	}

	best, baseline := result{MsPerStep: math.Inf(1)}, math.Inf(1)
	for range o.repeats {
		if r := measure(s, o.workers); r.MsPerStep < best.MsPerStep {
			best = r
		}
		if plain := baselines[s.name]; plain != nil {
			baseline = min(baseline, measure(scene{steps: s.steps, build: plain}, 1).MsPerStep)
		}
		for i, p := range peers {
			ms, err := p.time(s, o.workers)
			if err != nil {
				return result{}, fmt.Errorf("%s: %w", p.name, err)
			}
			rivals[i].MsPerStep = min(rivals[i].MsPerStep, ms)
		}
	}
	for i := range rivals {
		rivals[i].Ratio = best.MsPerStep / rivals[i].MsPerStep
	}
	if best.Peers = rivals; baselines[s.name] != nil {
		best.BaselineMsPerStep = baseline
	}
	return best, nil
}

// measure runs a scene once. The first step is not timed, since it finds every
// pair from nothing.
func measure(s scene, workers int) result {
	empty := liveHeap()
	t := s.build(workers)
	t.step()
	runtime.GC() // so that the builder's garbage is not collected on the clock

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	for range s.steps - 1 {
		t.step()
	}
	elapsed := time.Since(start)
	runtime.ReadMemStats(&after)
	full := liveHeap()

	timed := float64(s.steps - 1)
	return result{
		Name:          s.name,
		Workers:       workers,
		Kernel:        kernel.Name(),
		MsPerStep:     elapsed.Seconds() * 1000 / timed,
		AllocsPerStep: float64(after.Mallocs-before.Mallocs) / timed,
		HeapMB:        max(full-empty, 0) / 1e6,
		Quality:       t.judge(),
	}
}

// liveHeap returns the bytes that can still be reached.
func liveHeap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
