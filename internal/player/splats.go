package player

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/splat"
)

// web/splats.js has these too.
const (
	// maxSplats is the most that a page draws. A larger model is described but not sent.
	maxSplats = 1 << 23
	// splatRow is the width of the page's textures. Each array of a model fills whole rows.
	splatRow = 2048
)

// maxHarmonics is how many a page uses: those up to degree 3.
const maxHarmonics = 15

// splats is the header's part for a frame's splats: the lengths of the pose's arrays,
// and of the model's unless the frame before had the same model.
type splats struct {
	Model splatModel `json:"model,omitzero"`
	Parts int        `json:"parts"`
	Pulls int        `json:"pulls"`
	Nodes int        `json:"nodes"`
}

type splatModel struct {
	Count     int `json:"count"`
	Skinned   int `json:"skinned"`
	Harmonics int `json:"harmonics"`
}

// appendSplats adds a frame's splats to its arrays and its header.
func (e *Encoder) appendSplats(out []byte, s *display.Splats) []byte {
	m, held := s.Model, e.stock.splats
	if e.stock.splats = m; m == nil || len(m.Splats) == 0 {
		return out
	}
	e.splats = splats{
		Parts: min(len(s.Pose.Parts), splat.MaxParts),
		Pulls: min(len(s.Pose.Pulls), splat.MaxPulls),
		Nodes: min(len(m.Nodes), splat.MaxNodes),
	}
	e.space.Splats = &e.splats
	out = e.splats.appendPose(out, &s.Pose, m.Nodes)
	if m == held {
		return out
	}
	n := len(m.Splats)
	e.splats.Model = splatModel{n, min(len(m.Skin), n), min(len(m.Harmonics)/n, maxHarmonics)}
	if n > maxSplats {
		return out
	}
	return e.splats.Model.append(out, m)
}

func (s splats) appendPose(out []byte, pose *splat.Pose, rest []geom.Vec3) []byte {
	q := pose.Squash
	out = appendQuad(out, q.About, 0)
	out = appendQuad(out, geom.V3(1+q.Bulge, 1-q.Flatten, 1+q.Bulge), 0)
	for _, p := range pose.Parts[:s.Parts] {
		out = appendRotation(out, p.Rotation)
		out = appendQuad(out, p.Pivot, p.Scale)
		out = appendQuad(out, p.Offset, 1-p.Fade)
	}
	for _, p := range pose.Pulls[:s.Pulls] {
		out = appendQuad(appendQuad(out, p.At, p.Reach), p.By, 0)
	}
	for i, at := range rest[:s.Nodes] {
		node := splat.Node{Position: at}
		if i < len(pose.Nodes) {
			node = pose.Nodes[i]
		}
		out = appendQuad(appendRotation(out, node.Rotation), node.Position, 0)
	}
	return out
}

func appendQuad(out []byte, v geom.Vec3, w float64) []byte {
	return appendFloats(out, float32(v.X), float32(v.Y), float32(v.Z), float32(w))
}

func appendRotation(out []byte, r geom.Rotation) []byte {
	r = r.Unit()
	return appendQuad(out, geom.V3(r.X, r.Y, r.Z), r.W)
}

// append packs a model, as docs/wire.md describes.
func (s splatModel) append(out []byte, m *splat.Model) []byte {
	out = slices.Grow(out, padded(s.Count)*(36+4*s.Harmonics)+padded(s.Skinned)*32+1<<16) // and the header
	layer := func(count, bytes int, add func(i int) []byte) {
		for i := range count {
			out = add(i)
		}
		out = append(out, make([]byte, (padded(count)-count)*bytes)...)
	}

	layer(s.Count, 12, func(i int) []byte { return appendFloats(out, m.Splats[i].Position[:]...) })
	layer(s.Count, 8, func(i int) []byte {
		q := &m.Splats[i].Rotation
		return appendShorts(out, math.MaxInt16, q[0], q[1], q[2], q[3])
	})
	layer(s.Count, 8, func(i int) []byte {
		size, kind := &m.Splats[i].Scale, partOf(m, i)+splat.MaxParts*int(m.Splats[i].Finish)
		return appendShorts(out, 512, octaves(size[0]), octaves(size[1]), octaves(size[2]), float32(kind)/512)
	})
	layer(s.Count, 8, func(i int) []byte {
		c := &m.Splats[i].Color
		return appendShorts(out, 4096, c[0], c[1], c[2], m.Splats[i].Opacity)
	})

	each := len(m.Harmonics) / s.Count
	for k := range s.Harmonics {
		layer(s.Count, 4, func(i int) []byte {
			h := &m.Harmonics[i*each+k]
			return appendWords(out, tenBits(h[0])|tenBits(h[1])<<10|tenBits(h[2])<<20)
		})
	}

	layer(s.Skinned, 16, func(i int) []byte {
		k := m.Skin[len(m.Skin)-s.Skinned+i]
		return appendFloats(out, float32(k.Node), float32(k.Stride), k.U, k.V)
	})
	layer(s.Skinned, 16, func(i int) []byte { return appendAnchor(out, m.Skin[len(m.Skin)-s.Skinned+i], m.Nodes) })
	return out
}

// partOf returns the part that a splat is on, which is the first if the model names none that can be.
func partOf(m *splat.Model, i int) int {
	if i < len(m.Parts) && m.Parts[i] < splat.MaxParts {
		return int(m.Parts[i])
	}
	return 0
}

// appendAnchor adds the point at rest that a skinned splat keeps its place beside, and 1; or zeros if it lacks a node.
func appendAnchor(out []byte, k splat.Skin, nodes []geom.Vec3) []byte {
	first, next := int(k.Node), int(k.Node)+int(k.Stride)
	if next+1 >= min(len(nodes), splat.MaxNodes) {
		return appendQuad(out, geom.Vec3{}, 0)
	}
	along := func(i int) geom.Vec3 { return nodes[i].Lerp(nodes[i+1], float64(k.U)) }
	return appendQuad(out, along(first).Lerp(along(next), float64(k.V)), 1)
}

func padded(count int) int { return (count + splatRow - 1) / splatRow * splatRow }

func octaves(x float32) float32 { return float32(math.Log2(math.Abs(float64(x)))) }

func appendShorts(out []byte, unit float32, values ...float32) []byte {
	for _, v := range values {
		out = binary.LittleEndian.AppendUint16(out, uint16(nearest(v*unit, math.MaxInt16)))
	}
	return out
}

// tenBits packs a number from -4 to 4.
func tenBits(x float32) uint32 { return uint32(512 + nearest(128*x, 511)) }

// nearest rounds x to a whole number from -limit to limit. It is 0 for what is no number.
func nearest(x float32, limit float64) int {
	if math.IsNaN(float64(x)) {
		return 0
	}
	return int(math.RoundToEven(min(max(float64(x), -limit), limit)))
}
