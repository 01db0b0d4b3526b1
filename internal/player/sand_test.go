package player

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
)

// A sandLink is an encoder and the reader at its far end.
type sandLink struct {
	Encoder
	displaytest.SandReader
}

// show sends a frame with s in it, and checks that the reader then has just that.
func (k *sandLink) show(t rapid.TB, s *display.Sand, inSpace bool) {
	t.Helper()
	var frame []byte
	var err error
	if inSpace {
		frame, err = k.Encode3(&display.List3{Sand: display.Sand3{Sand: s}}, 0)
	} else {
		frame, err = k.encode2(&display.List{Sand: display.Sand2{Sand: s}}, status{})
	}
	if err == nil {
		err = k.Read(frame)
	}
	if err != nil {
		t.Fatal(err)
	}
	if s == nil {
		s = new(display.Sand)
	}
	alike := func(got, want display.Grain) bool { want.ID, want.Color.A = 0, 0; return got == want }
	if !slices.EqualFunc(k.Grains, s.Grains, alike) || !slices.Equal(k.Walls, s.Walls) {
		t.Fatalf("the page has %v and walls %v, want %v and %v", k.Grains, k.Walls, s.Grains, s.Walls)
	}
}

func TestThePageFollowsAnySand(t *testing.T) {
	// Neighbours here are 127, 128 and 129 steps apart: about the most that a nudge holds.
	places := rapid.SampledFrom([]float64{0.5, 0.5, 0.6, 4.5 - 1.0/32, 4.5, 4.5 + 1.0/32, 1999.5})
	rapid.Check(t, func(t *rapid.T) {
		fresh := func() *display.Sand { return display.NewSand(geom.Vec3{}, 1, 2000, 5, 5) }
		k, s := new(sandLink), fresh()
		t.Repeat(map[string]func(*rapid.T){
			"refill": func(t *rapid.T) {
				s.Clear()
				for id := range rapid.IntRange(0, 40).Draw(t, "grains") {
					switch rapid.IntRange(0, 5).Draw(t, "fate") {
					case 0:
					case 1:
						at := geom.V3(places.Draw(t, "x"), places.Draw(t, "y"), places.Draw(t, "z"))
						s.Add(id, at, display.Palette(rapid.IntRange(0, 1).Draw(t, "color")), rapid.Bool().Draw(t, "wet"))
					default:
						s.Add(id, geom.Vec3{}, display.Palette(id%2), false)
					}
				}
			},
			"wall": func(t *rapid.T) {
				x := places.Draw(t, "x")
				s.SetWalls(display.Slate, func(p geom.Vec3) bool { return p.X < x })
			},
			"reset":     func(*rapid.T) { s = fresh() },
			"show":      func(t *rapid.T) { k.show(t, s, rapid.Bool().Draw(t, "3D")) },
			"show none": func(t *rapid.T) { k.show(t, nil, rapid.Bool().Draw(t, "3D")) },
			"reconnect": func(*rapid.T) { k.Encoder = Encoder{} },
		})
	})
}

func TestAFrameCarriesOnlyTheGrainsThatChanged(t *testing.T) {
	const n = 50_000
	k, s := new(sandLink), display.NewSand(geom.Vec3{}, 1, 250, 250, 1)
	for _, c := range []struct {
		what  string
		every int // which grains slide, if any
		most  int // bytes
	}{
		{"at first", 0, 11 * n},
		{"refilled alike", 0, 0},
		{"when one in a thousand slides", 1000, 5 * n / 1000},
		{"when all slide", 1, 4 * n},
	} {
		s.Clear()
		for id := range n {
			at := geom.V3(float64(id%250)+0.5, float64(id/250)+0.5, 0)
			if c.every > 0 && id%c.every == 0 {
				at.Y += 0.5 + 1/float64(c.every)
			}
			s.Add(id, at, display.Chalk, false)
		}
		if k.show(t, s, false); k.Bytes > c.most+3 {
			t.Errorf("%s they take %d bytes, want at most %d", c.what, k.Bytes, c.most)
		}
	}
}

func TestSendingSandAllocatesNothing(t *testing.T) {
	var b sandbox
	var out []byte
	s, steps := display.NewSand(geom.Vec3{}, 1, 40, 30, 4), 0
	send := func() {
		steps = (steps + 1) % 4
		displaytest.Dune(s, steps)
		out, _ = b.append3(out[:0], display.Sand3{Sand: s})
	}
	for range 8 {
		send()
	}
	if n := testing.AllocsPerRun(8, send); n > 0 || len(out) == 0 {
		t.Errorf("a frame of %d bytes makes %v allocations", len(out), n)
	}
}

// BenchmarkSand refills and sends 300,000 grains.
func BenchmarkSand(b *testing.B) {
	for _, c := range []struct {
		name  string
		every int
	}{{"still", 0}, {"trickling", 100}, {"pouring", 1}} {
		b.Run(c.name, func(b *testing.B) {
			var box sandbox
			var out []byte
			s, lift := display.NewSand(geom.Vec3{}, 1, 600, 600, 1), 0.0
			send := func() {
				if lift = 1 - lift; c.every > 0 || len(s.Grains) == 0 {
					s.Clear()
					for id := range 300_000 {
						at := geom.V3(float64(id%600), float64(id/600+1), 0)
						if c.every > 0 && id%c.every == 0 {
							at.Y += lift
						}
						s.Add(id, at, display.Chalk, false)
					}
				}
				out, _ = box.append2(out[:0], display.Sand2{Sand: s})
			}
			send()
			for b.Loop() {
				send()
			}
			b.ReportMetric(float64(len(out)), "B/frame")
		})
	}
}
