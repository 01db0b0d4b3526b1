package sand_test

import (
	"runtime"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/sand"
)

// BenchmarkMemory gives what a tumbled cube holds for each cell when it is empty, and for each grain besides.
func BenchmarkMemory(b *testing.B) {
	const side, grains = 128, 1_000_000
	heap := func() float64 {
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for kind, name := range []string{sand.Dry: "dry", sand.Damp: "damp", sand.Liquid: "liquid"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before := heap()
				w := new3D(b, sand.Config3D{Width: side, Height: side, Depth: side, Gravity: down3})
				w.AppendVisible(nil)
				empty := heap()
				w.Fill(sand.Region3D{}, sand.FillDef{Kind: sand.Kind(kind), Count: grains})
				w.SetGravity(geom.V3(1, 0, 1))
				for range 10 {
					w.Step()
				}
				b.ReportMetric((empty-before)/(side*side*side), "B/cell")
				b.ReportMetric((heap()-empty)/float64(w.Count()), "B/grain")
				runtime.KeepAlive(w)
			}
		})
	}
}
