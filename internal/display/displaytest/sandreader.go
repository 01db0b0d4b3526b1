package displaytest

import (
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/jostle/jostle/internal/display"
)

// SandReader follows the sand in a player's frames by the rules in docs/wire.md, as a page does.
type SandReader struct {
	Grains []display.Grain // their IDs and alphas are 0, since frames carry none
	Walls  []display.Run
	Bytes  int // how many the last frame spent on them
}

// Read takes the next frame.
func (r *SandReader) Read(frame []byte) error {
	type part struct {
		Sand *struct{ Grains, Edits, Walls int }
	}
	var header struct{ Plane, Space part }
	if err := json.Unmarshal(frame[4+binary.LittleEndian.Uint32(frame):], &header); err != nil {
		return err
	}
	h := header.Plane.Sand
	if h == nil {
		h = header.Space.Sand
	}
	if h == nil {
		*r = SandReader{}
		return nil
	}

	grains, rest := edit(r.Grains, frame[4:][:h.Edits])
	if h.Grains < len(grains) || h.Grains > len(grains)+len(rest) {
		return errors.New("the edits do not give as many grains as the header says")
	}
	r.Grains, r.Bytes = append(grains, rest...)[:h.Grains], (h.Edits+3)/4*4
	if h.Walls >= 0 {
		r.Walls = nil
	}
	for range h.Walls {
		run := frame[4+r.Bytes:]
		r.Walls = append(r.Walls, display.Run{From: place(run), Length: binary.LittleEndian.Uint16(run[6:])})
		r.Bytes += 12
	}
	return nil
}

// edit returns the grains that the edits make, and those that they do not reach.
func edit(before []display.Grain, edits []byte) (after, rest []display.Grain) {
	for len(edits) > 0 {
		head, n := binary.Uvarint(edits)
		after, before, edits = append(after, before[:head/8]...), before[head/8:], edits[n:]

		var g display.Grain
		if head&6 != 6 {
			g, before = before[0], before[1:]
		}
		switch head & 6 {
		case 2:
			for axis := range g.At {
				g.At[axis] += uint16(int8(edits[axis]))
			}
			edits = edits[3:]
		case 4, 6:
			g.At, edits = place(edits), edits[6:]
		}
		if head&1 != 0 {
			g.Color, g.Wet, edits = display.Color{R: edits[0], G: edits[1], B: edits[2]}, edits[3]&1 == 1, edits[4:]
		}
		if head&7 != 0 {
			after = append(after, g)
		}
	}
	return after, before
}

func place(data []byte) (at [3]uint16) {
	for axis := range at {
		at[axis] = binary.LittleEndian.Uint16(data[2*axis:])
	}
	return at
}
