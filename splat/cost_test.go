package splat_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"unsafe"

	"github.com/jostle/jostle/splat"
)

// loader saves a file, and returns a function that loads it and tells how many times
// the size of the cloud that took in memory, with nothing counted as freed.
func loader(tb testing.TB, data []byte) func() float64 {
	path := filepath.Join(saved(tb, folder{"scan": data}), "scan")
	return func() float64 {
		var c splat.Cloud
		var err error
		used := allocated(func() { c, err = splat.Load(path, splat.Options{}) })
		if err != nil {
			tb.Fatal(err)
		}
		return float64(used) / float64(len(c.Splats)*int(unsafe.Sizeof(c.Splats[0]))+len(c.Harmonics)*12)
	}
}

func TestLoadingTakesAtMostThreeTimesTheCloudsMemory(t *testing.T) {
	c := scatter(20_000, 0)
	for _, f := range forms {
		if ratio := loader(t, f.encode(c))(); ratio > 3 {
			t.Errorf("%s took %.2f times", f.name, ratio)
		}
	}
}

// Time is in proportion to the count if ns/splat is the same for each.
func BenchmarkLoad(b *testing.B) {
	for _, size := range []struct{ count, harmonics int }{{10_000, 0}, {100_000, 0}, {1_000_000, 0}, {100_000, 15}} {
		for _, f := range forms {
			b.Run(fmt.Sprintf("%s/splats=%d,harmonics=%d", f.name, size.count, size.harmonics), func(b *testing.B) {
				load, ratio := loader(b, f.encode(scatter(size.count, size.harmonics))), 0.0
				for b.Loop() {
					ratio = load()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size.count), "ns/splat")
				b.ReportMetric(ratio, "memory/cloud")
			})
		}
	}
}

func BenchmarkHull(b *testing.B) {
	for _, count := range []int{10_000, 1_000_000} {
		b.Run(fmt.Sprint("splats=", count), func(b *testing.B) {
			c := scatter(count, 0)
			for b.Loop() {
				c.Hull()
			}
		})
	}
}
