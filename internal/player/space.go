package player

import (
	"maps"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/splat"
)

// space is the header's part for a 3D frame. Its models, its batches and its splats
// describe the frame's arrays in order.
type space struct {
	Eye         vector    `json:"eye"`
	Target      vector    `json:"target"`
	Up          vector    `json:"up"`
	FieldOfView float64   `json:"fieldOfView"`
	Extent      [2]vector `json:"extent"`
	Ground      ground    `json:"ground,omitzero"`
	Waters      []water   `json:"waters,omitempty"`
	Models      []model   `json:"models,omitempty"`
	Batches     []batch   `json:"batches,omitempty"`
	Splats      *splats   `json:"splats,omitempty"`
	Sand        *sand     `json:"sand,omitempty"`
}

type vector [3]float64

func vectorOf(v geom.Vec3) vector { return vector{v.X, v.Y, v.Z} }

type ground struct {
	Height float64  `json:"height"`
	Color  [4]uint8 `json:"color"`
}

type water struct {
	Vessel [2]vector `json:"vessel,omitzero"`
	Pivot  vector    `json:"pivot"`
	Up     vector    `json:"up"`
	Color  [4]uint8  `json:"color"`
}

type model struct {
	ID       int  `json:"id"`
	Vertices int  `json:"vertices"`
	Indices  int  `json:"indices"`
	Closed   bool `json:"closed"`
	Glass    bool `json:"glass,omitempty"`
}

type batch struct {
	Model       int  `json:"model"`
	Instances   int  `json:"instances"`
	Translucent bool `json:"translucent"`
}

// Encode3 lays out a 3D frame, at a time in seconds, for a page that has no player.
func (e *Encoder) Encode3(l *display.List3, time float64) ([]byte, error) {
	return e.encode3(l, status{Time: time})
}

// encode3 lays out a 3D frame. It leaves out the fixed models that the frame
// before it used, so the page must read every frame, though it need not paint it.
func (e *Encoder) encode3(l *display.List3, s status) ([]byte, error) {
	out := e.begin(&l.Heading, s)
	e.describe(l)
	out, e.space.Sand = e.sand.append3(out, l.Sand)

	e.stock.frame++
	for _, b := range l.Batches {
		id, send := e.stock.use(b.Model)
		if send {
			e.space.Models = append(e.space.Models, model{id, len(b.Model.Vertices), len(b.Model.Indices), b.Model.Closed, b.Model.Glass})
			out = appendModel(out, b.Model)
		}
		e.space.Batches = append(e.space.Batches, batch{id, len(b.Instances), b.Translucent})
	}
	e.stock.forgetUnused()

	for _, b := range l.Batches {
		out = appendInstances(out, b.Instances)
	}
	return e.finish(e.appendSplats(out, &l.Splats))
}

// describe puts in the header all of l but its batches, sand and splats.
func (e *Encoder) describe(l *display.List3) {
	v := l.View.Settled()
	e.space = space{
		Eye: vectorOf(v.Eye), Target: vectorOf(v.Target), Up: vectorOf(v.Up), FieldOfView: v.FieldOfView,
		Extent: [2]vector{vectorOf(l.Extent.Min), vectorOf(l.Extent.Max)},
		Waters: e.space.Waters[:0], Models: e.space.Models[:0], Batches: e.space.Batches[:0],
	}
	e.header.Space = &e.space
	if l.HasGround() {
		e.space.Ground = ground{l.Ground.Height, channels(l.Ground.Color)}
	}
	for _, w := range l.Waters {
		sent := water{Pivot: vectorOf(w.Pivot), Up: vectorOf(w.Up), Color: channels(w.Color)}
		if !w.Vessel.Empty() {
			sent.Vessel = [2]vector{vectorOf(w.Vessel.Min), vectorOf(w.Vessel.Max)}
		}
		e.space.Waters = append(e.space.Waters, sent)
	}
	for _, each := range l.Labels {
		e.header.Labels = append(e.header.Labels, label{each.At, each.Text, channels(each.Color)})
	}
}

func appendModel(out []byte, m *display.Model) []byte {
	for _, v := range m.Vertices {
		x, y, z := uint32(uint16(v.Normal[0])), uint32(uint16(v.Normal[1])), uint32(uint16(v.Normal[2]))
		out = appendFloats(out, v.Position[:]...)
		out = appendColor(appendWords(out, y<<16|x, uint32(v.Finish)<<16|z), v.Color)
	}
	return appendWords(out, m.Indices...)
}

func appendInstances(out []byte, instances []display.Instance) []byte {
	for _, in := range instances {
		out = appendFloats(out, in.At[0], in.At[1], in.At[2], in.Radius, in.Size[0], in.Size[1], in.Size[2], float32(in.Finish))
		out = appendColor(appendFloats(out, in.Rotation[:]...), in.Color)
	}
	return out
}

// A stock mirrors the models that the page holds: those that the last frame used.
type stock struct {
	held         map[*display.Model]holding
	splats       *splat.Model
	frame, count int
}

type holding struct{ id, frame int }

// use returns the page's name for a model, and whether this frame must carry it.
func (s *stock) use(m *display.Model) (id int, send bool) {
	h, known := s.held[m]
	if !known {
		if s.held == nil {
			s.held = map[*display.Model]holding{}
		}
		s.count++
		h.id = s.count
	}
	s.held[m] = holding{h.id, s.frame}
	return h.id, !known || !m.Fixed
}

func (s *stock) forgetUnused() {
	maps.DeleteFunc(s.held, func(_ *display.Model, h holding) bool { return h.frame != s.frame })
}
