package player

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/splat"
)

func splatsOf(n int) *splat.Model {
	return &splat.Model{Cloud: splat.Cloud{Splats: slices.Repeat([]splat.Splat{{Opacity: 1}}, n)}}
}

func TestSplatsAreSentOnceForAsLongAsTheyAreShown(t *testing.T) {
	a, b := splatsOf(1), splatsOf(2)
	shown := []*splat.Model{a, a, b, b, nil, b, splatsOf(0), b}
	p := newPage3(t, &displaytest.Sim3{Paint: func(l *display.List3, steps int) { l.ShowSplats(shown[steps], new(splat.Pose)) }})
	for i, want := range []int{1, 0, 2, 0, -1, 2, -1, 2} {
		got := -1
		if s := p.look().Space.Splats; s != nil {
			got = s.Model.Count
		}
		if got != want {
			t.Errorf("frame %d carried %d splats, want %d", i, got, want)
		}
		p.Tick()
	}
}

func TestALaterFrameIsTheSameForAnyNumberOfSplats(t *testing.T) {
	pose := splat.Pose{Parts: make([]splat.PartPose, splat.MaxParts)}
	for _, n := range []int{100, 100_000} {
		var l display.List3
		var e Encoder
		m, arrays := splatsOf(n), uint32(0)
		frame := func() {
			l.Clear()
			l.ShowSplats(m, &pose)
			out, err := e.Encode3(&l, 0)
			if err != nil {
				t.Fatal(err)
			}
			arrays = binary.LittleEndian.Uint32(out)
		}
		frame()
		frame()
		if want := uint32(16 * (2 + 3*splat.MaxParts)); arrays != want || cap(e.frame) > 1<<14 {
			t.Errorf("with %d splats it has %d bytes of arrays, want %d, and the encoder keeps %d", n, arrays, want, cap(e.frame))
		}
	}
}
