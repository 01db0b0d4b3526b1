package scenes_test

import (
	"flag"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

var soak = flag.Duration("soak", 0, "leave each scene alone for this much simulated time, such as 10m")

// asks is what a scene's file asks for that would otherwise be a fault.
type asks struct {
	energy bool // it has a drive, a motor, a timer, a field, a current, or a body that pushes
	things int  // that its timers and its brittle bodies may add
	grains bool // its taps or timers pour or dig
}

func asks2(f *scenefile.File2) asks {
	a := asks{
		energy: len(f.Drives)+len(f.Fields) > 0 || flows(f.Water) ||
			slices.ContainsFunc(f.Joints, func(j scenefile.Joint2) bool { return j.Motor.Speed.Value != 0 }) ||
			slices.ContainsFunc(f.Bodies, func(b scenefile.Body2) bool { return phys.Kind(b.Kind) == phys.Kinematic }),
		grains: f.Sand != nil && len(f.Sand.Taps) > 0,
	}
	for _, b := range f.Bodies {
		if b.Breaks != nil {
			a.things += 2 * b.Breaks.Shards // one that spans a gap makes more
		}
	}
	for _, action := range f.Actions {
		if action.Every > 0 {
			a.energy, a.grains = true, a.grains || action.Pour != nil || action.Dig != nil
			if action.Spawn != nil {
				a.things += action.Spawn.Keep
			}
		}
	}
	return a
}

func asks3(f *scenefile.File3) asks {
	a := asks{
		energy: len(f.Drives)+len(f.Fields) > 0 || flows(f.Water) ||
			slices.ContainsFunc(f.Joints, func(j scenefile.Joint3) bool { return j.Motor.Speed.Value != 0 }) ||
			slices.ContainsFunc(f.Bodies, func(b scenefile.Body3) bool { return phys.Kind(b.Kind) == phys.Kinematic }),
		grains: f.Sand != nil && len(f.Sand.Taps) > 0,
	}
	for _, action := range f.Actions {
		if action.Every > 0 {
			a.energy, a.grains = true, a.grains || action.Pour != nil || action.Dig != nil
			if action.Spawn != nil {
				a.things += action.Spawn.Keep
			}
		}
	}
	return a
}

func asksToy(f *scenefile.FileToy) asks {
	return asks{energy: len(f.Drives) > 0 || f.Toy.Wind != geom.Vec3{}}
}

func flows[V scenefile.Vector[V]](waters []scenefile.Water[V]) bool {
	return slices.ContainsFunc(waters, func(w scenefile.Water[V]) bool { return w.Current.Len() > 0 })
}

// leaveAlone runs a scene for some seconds, or for as long as -soak says, and fails if it gains
// energy or grows unasked. The functions run it for a second, and draw and measure it.
func leaveAlone(t *testing.T, seconds int, asked asks, second func(), measure func() vitals) {
	t.Helper()
	seconds = max(seconds, int(soak.Seconds()))
	first := measure()
	least, gained := first, 0.0
	var grains, bytes [2]float64 // the most in each half
	for now := range seconds {
		second()
		v := measure()
		if v.things > first.things+asked.things || v.ties != first.ties || v.grains != first.grains && !asked.grains || math.IsNaN(v.energy) {
			t.Fatalf("after %d s, %+v became %+v", now+1, first, v)
		}
		if v.energy < least.energy || v.things != least.things { // a window that breaks starts to weigh
			least = v
		}
		// Energy is judged by how high it would lift everything.
		if !asked.energy && v.weight > 0 {
			gained = max(gained, (v.energy-least.energy)/v.weight)
		}
		if half := 2 * now / seconds; *soak > 0 && now%10 == 9 {
			grains[half], bytes[half] = max(grains[half], float64(v.grains)), max(bytes[half], heap())
		}
	}
	t.Logf("gained %.1f mm; the most grains in each half are %.0f, and bytes %.0f", 1000*gained, grains, bytes)
	lab.Below(t, "the energy gained, in metres", gained, 0.02)
	if *soak >= 10*time.Minute { // by half way, every tap and timer has filled its scene
		lab.Below(t, "the most grains in the second half", grains[1], 1.02*grains[0]+1)
		lab.Below(t, "the most bytes in the second half", bytes[1], 1.02*bytes[0]+50e3)
	}
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only retires what pools hold
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
