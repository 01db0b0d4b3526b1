package main

import (
	"testing"

	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys2d"
)

// BenchmarkSnapshot sets the cost of saving and restoring 2d/large_pyramid beside that of stepping it.
func BenchmarkSnapshot(b *testing.B) {
	w := phys2d.NewWorld(restless)
	largePyramid(w)
	lab.Run(w, 2)
	var s, read phys2d.Snapshot
	w.Save(&s)
	file := lab.Must(s.MarshalBinary())

	// A game that can roll back keeps a ring of them, which is more than the nearest caches hold.
	var ring [8]phys2d.Snapshot
	for i := range ring {
		w.Save(&ring[i])
	}
	for _, job := range []struct {
		name  string
		bytes int
		do    func(i int) error
	}{
		{"step", 0, func(int) error { w.Step(phys2d.StepTime); return nil }},
		{"save", s.Size(), func(int) error { w.Save(&s); return nil }},
		{"restore", s.Size(), func(int) error { return w.Restore(&s) }},
		{"save_ring", s.Size(), func(i int) error { w.Save(&ring[i%len(ring)]); return nil }},
		{"restore_ring", s.Size(), func(i int) error { return w.Restore(&ring[i%len(ring)]) }},
		{"write_file", len(file), func(int) (err error) { file, err = s.AppendBinary(file[:0]); return err }},
		{"read_file", len(file), func(int) error { return read.UnmarshalBinary(file) }},
	} {
		b.Run(job.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if err := job.do(i); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(job.bytes), "bytes")
		})
	}
}
