package player

import (
	"encoding/binary"

	"github.com/jostle/jostle/internal/display"
)

// sand is the header's part for a frame's sand, whose arrays come before all others.
type sand struct {
	Origin   vector  `json:"origin"`
	CellSize float64 `json:"cellSize"`
	Cells    [3]int  `json:"cells"`
	Steps    int     `json:"steps"`

	Grains int `json:"grains"` // how many there are after the edits
	Edits  int `json:"edits"`  // in bytes
	Walls  int `json:"walls"`  // how many runs, or -1 if they are as in the frame before
	// Revision tells apart two frames that make the same edits one after the other.
	Revision int `json:"revision"`

	Over     int        `json:"over"`
	At       vector     `json:"at,omitzero"`
	Rotation [4]float64 `json:"rotation,omitzero"`
}

// An edit says what has become of one grain. It is a sum of these, and 0 if the grain
// has gone. web/sand.js has them too.
const (
	recolored = 1
	nudged    = 2 // by no more than a byte holds
	moved     = 4
	added     = 6
	editBits  = 3
)

// A sandbox mirrors the sand that the page holds.
type sandbox struct {
	header                 sand
	source                 *display.Sand
	revision, wallRevision int // the source's
	grains                 []display.Grain
}

// append2 adds a frame's sand to its arrays, and returns its part of the header.
func (b *sandbox) append2(out []byte, s display.Sand2) ([]byte, *sand) {
	b.header = sand{Revision: b.header.Revision, Over: s.Over}
	return b.append(out, s.Sand)
}

// append3 is append2 in space.
func (b *sandbox) append3(out []byte, s display.Sand3) ([]byte, *sand) {
	q := s.Rotation
	b.header = sand{Revision: b.header.Revision, At: vectorOf(s.At), Rotation: [4]float64{q.X, q.Y, q.Z, q.W}}
	return b.append(out, s.Sand)
}

func (b *sandbox) append(out []byte, s *display.Sand) ([]byte, *sand) {
	if s == nil {
		*b = sandbox{} // as the page forgets it
		return out, nil
	}
	h, start := &b.header, len(out)
	h.Origin, h.CellSize, h.Cells, h.Steps = vectorOf(s.Origin), s.CellSize, s.Cells, s.Steps
	h.Grains, h.Walls = len(s.Grains), -1

	if s != b.source || s.Revision != b.revision {
		out = appendEdits(out, b.grains, s.Grains)
		h.Edits = len(out) - start
		out = append(out, "\x00\x00\x00"[:-h.Edits&3]...)
		b.grains = append(b.grains[:0], s.Grains...)
	}
	if s != b.source || s.WallRevision != b.wallRevision {
		h.Walls = len(s.Walls)
		for _, run := range s.Walls {
			out = binary.LittleEndian.AppendUint16(appendPlace(out, run.From), run.Length)
			out = appendPaint(out, &display.Grain{Color: s.WallColor})
		}
	}
	if len(out) > start {
		h.Revision++
	}
	b.source, b.revision, b.wallRevision = s, s.Revision, s.WallRevision
	return out, h
}

// appendEdits adds the edits that turn one list of grains into another. Each begins with
// the number of grains to leave as they are, so the page needs no IDs. Those that have
// gone from the end need none, since the header says how many remain.
func appendEdits(out []byte, before, after []display.Grain) []byte {
	kept := uint64(0)
	begin := func(edit uint64) {
		out, kept = binary.AppendUvarint(out, kept<<editBits|edit), 0
	}
	for i := range after {
		g := &after[i]
		for ; len(before) > 0 && before[0].ID < g.ID; before = before[1:] {
			begin(0)
		}
		if len(before) == 0 || before[0].ID > g.ID {
			begin(added | recolored)
			out = appendPaint(appendPlace(out, g.At), g)
			continue
		}

		was := &before[0]
		before = before[1:]
		var paint uint64
		if g.Color != was.Color || g.Wet != was.Wet {
			paint = recolored
		}
		x, y, z := int(g.At[0])-int(was.At[0]), int(g.At[1])-int(was.At[1]), int(g.At[2])-int(was.At[2])
		switch {
		case x|y|z == 0 && paint == 0:
			kept++
		case x|y|z == 0:
			begin(paint)
		case uint((x+128)|(y+128)|(z+128)) < 256:
			begin(nudged | paint)
			out = append(out, byte(x), byte(y), byte(z))
		default:
			begin(moved | paint)
			out = appendPlace(out, g.At)
		}
		if paint != 0 {
			out = appendPaint(out, g)
		}
	}
	return out
}

func appendPlace(out []byte, at [3]uint16) []byte {
	return append(out, byte(at[0]), byte(at[0]>>8), byte(at[1]), byte(at[1]>>8), byte(at[2]), byte(at[2]>>8))
}

// appendPaint adds a grain's colour, whether it is wet, and its grit: a number of its own, by
// which it catches the light a little differently from its neighbours.
func appendPaint(out []byte, g *display.Grain) []byte {
	hash := uint32(g.ID+1) * 0x9e3779b1
	traits := byte((hash^hash>>15)*0x2c1b3c6d>>25) << 1
	if g.Wet {
		traits++
	}
	return append(out, g.Color.R, g.Color.G, g.Color.B, traits)
}
