package main

import (
	"testing"

	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

// BenchmarkSnapshot sets the cost of saving and restoring some scenes beside that of stepping them.
func BenchmarkSnapshot(b *testing.B) {
	b.Run("2d/large_pyramid", func(b *testing.B) {
		w := phys2d.NewWorld(restless)
		largePyramid(w)
		timeSnapshots(b, func() { w.Step(phys2d.StepTime) }, w.Save, w.Restore)
	})
	b.Run("3d/large_pyramid", func(b *testing.B) {
		w := phys3d.NewWorld(restless3D)
		largePyramid3D(w)
		timeSnapshots(b, func() { w.Step(phys3d.StepTime) }, w.Save, w.Restore)
	})
	b.Run("sand/tumble", func(b *testing.B) {
		w := lab.Must(sand.New3D(sand.Config3D{Width: cubeSide, Height: cubeSide, Depth: cubeSide}))
		w.Fill(sand.Region3D{}, sand.FillDef{Count: cubeGrains})
		timeSnapshots(b, cube(tumbling).drive(func(gravity phys3d.Vec3) { w.SetGravity(gravity); w.Step() }), w.Save, w.Restore)
	})
}

func timeSnapshots[S any, P interface {
	*S
	Size() int
	AppendBinary([]byte) ([]byte, error)
	UnmarshalBinary([]byte) error
}](b *testing.B, step func(), save func(P), restore func(P) error,
) {
	for range 120 {
		step()
	}
	// A game that can roll back keeps a ring of them, which is more than the caches hold.
	var ring [8]S
	for i := range ring {
		save(&ring[i])
	}
	s, read := P(&ring[0]), P(new(S))
	file := lab.Must(s.AppendBinary(nil))

	for _, job := range []struct {
		name  string
		bytes int
		do    func(i int) error
	}{
		{"step", 0, func(int) error { step(); return nil }},
		{"save", s.Size(), func(int) error { save(s); return nil }},
		{"restore", s.Size(), func(int) error { return restore(s) }},
		{"save_ring", s.Size(), func(i int) error { save(&ring[i%len(ring)]); return nil }},
		{"restore_ring", s.Size(), func(i int) error { return restore(&ring[i%len(ring)]) }},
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
