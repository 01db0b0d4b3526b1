package main

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

type census struct{ dynamic, static, asleep, particles, joints int }

func count(w *phys2d.World) (c census) {
	for b := range w.Bodies() {
		if b.Kind() == phys2d.Static {
			c.static++
		} else {
			c.dynamic++
		}
		if b.Asleep() {
			c.asleep++
		}
	}
	c.particles, c.joints = len(slices.Collect(w.Particles())), len(slices.Collect(w.Joints()))
	return c
}

func TestScenesHoldWhatThePeersHold(t *testing.T) {
	const stack, churn = "drift overlap_max overlap_mean sag", "escaped joint_gap_max joint_gap_mean overlap_max overlap_mean"
	for name, test := range map[string]struct {
		fill    filler
		want    census
		figures string
	}{
		"large_pyramid": {largePyramid, census{dynamic: 5050, static: 1}, stack},
		"many_pyramids": {manyPyramids(20), census{dynamic: 22000, static: 1}, stack},
		"joint_grid":    {jointGrid, census{dynamic: 9993, static: 7, joints: 19800}, "joint_gap_max joint_gap_mean"},
		"tumbler":       {tumbler, census{dynamic: 2026, joints: 1}, churn},
		"smash":         {smash, census{dynamic: 9601, asleep: 9600}, "overlap_max overlap_mean"},
		"spinner":       {spinner, census{dynamic: 6077, static: 1, joints: 1}, churn},
		"blobs_200":     {blobs(20, 10), census{particles: 12000}, "area_lost_mean escaped overlap_max overlap_mean top"},
		"discs":         {discs(200), census{particles: 20000}, "escaped overlap_max overlap_mean"},
	} {
		t.Run(name, func(t *testing.T) {
			w := phys2d.NewWorld(phys2d.Config{OnMisuse: func(err error) { t.Error(err) }})
			q := judge(w, test.fill(w))
			if got := count(w); got != test.want {
				t.Errorf("the scene holds %+v, want %+v", got, test.want)
			}
			if got := strings.Join(slices.Sorted(maps.Keys(q)), " "); got != test.figures {
				t.Errorf("the figures are %q, want %q", got, test.figures)
			}
			if q["escaped"] != 0 || q["joint_gap_max"] > 1e-4 {
				t.Errorf("the scene starts out flawed: %v", q)
			}
		})
	}
}

func TestGaugesMeasureKnownFlaws(t *testing.T) {
	w := phys2d.NewWorld(phys2d.Config{})
	box := func(x float64) phys2d.Body {
		return w.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{Position: phys2d.V(x, 0)})
	}
	box(0)
	box(0.9)
	box(1.6)
	w.Step(1e-6) // a step finds the pairs
	stray := box(5)
	drive(w, stray, phys2d.Motor{})
	gauges := []gauge{sagAndDrift(stray), overlap, jointGap, escaped(geom.R(-2, -2, 2, 2).Contains)}
	stray.SetPosition(phys2d.V(2, -4))

	got := judge(w, gauges)
	for figure, want := range (quality{
		"sag": 4, "drift": 3, "overlap_mean": 0.2, "overlap_max": 0.3, "joint_gap_mean": 5, "escaped": 1,
	}) {
		if math.Abs(got[figure]-want) > 1e-5 {
			t.Errorf("%s = %v, want %v", figure, got[figure], want)
		}
	}
}

func TestDiscsStayInAndApart(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a whole benchmark")
	}
	if q := measure(named(t, "2d/discs"), 1).Quality; q["escaped"] != 0 || !(q["overlap_mean"] < 0.01) {
		t.Errorf("got %v, want none escaped and a mean overlap under 0.01", q)
	}
}

// The references are the heights of the same piles of Rapier's soft discs.
func TestBlobsKeepTheirAreaAndPileAsHighAsThePeers(t *testing.T) {
	if testing.Short() {
		t.Skip("runs whole benchmarks")
	}
	for name, top := range map[string]float64{"2d/blobs_9": 3.36, "2d/blobs_200": 11.62} {
		s := named(t, name)
		pile := s.build(1)
		for range s.steps {
			pile.step()
		}
		if q := pile.judge(); q["escaped"] != 0 || !(q["overlap_max"] < 0.02 && q["area_lost_mean"] < 0.02 && math.Abs(q["top"]-top) < top/10) {
			t.Errorf("%s: got %v, want none escaped, overlap and lost area under 0.02, and the top near %v", name, q, top)
		}
		if n := testing.AllocsPerRun(30, pile.step); n != 0 {
			t.Errorf("%s: a steady step makes %v allocations", name, n)
		}
	}
}

func TestTheLargePyramidIsLightOnMemory(t *testing.T) {
	s := named(t, "2d/large_pyramid")
	s.steps = 30
	if r := measure(s, 1); r.HeapMB >= 22 {
		t.Errorf("it holds %.1f MB, want under 22", r.HeapMB)
	}
}
