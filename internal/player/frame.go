package player

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"

	"github.com/jostle/jostle/internal/display"
)

// status is the part of a frame that comes from the player, not the scene.
type status struct {
	Scenes  []Scene `json:"scenes"`
	Scene   string  `json:"scene"`
	Problem string  `json:"problem"`
	Paused  bool    `json:"paused"`
	Time    float64 `json:"time"`
	Cursor  string  `json:"cursor"`
}

// header is everything in a frame but its shapes and points.
type header struct {
	status
	Title      string         `json:"title"`
	Caption    string         `json:"caption"`
	Hints      []display.Hint `json:"hints,omitempty"`
	Background [4]uint8       `json:"background"`
	View       [4]float64     `json:"view"`
	YDown      bool           `json:"yDown"`
	Labels     []label        `json:"labels,omitempty"`
	LabelSize  float64        `json:"labelSize"`
}

type label struct {
	X     float32  `json:"x"`
	Y     float32  `json:"y"`
	Text  string   `json:"text"`
	Color [4]uint8 `json:"color"`
}

// An encoder lays frames out for web/frame.js to read, reusing its memory.
// Each frame is complete in itself, so the page may skip any of them. Shapes
// and points are in the form that the graphics card takes.
type encoder struct {
	header header
	text   bytes.Buffer
	frame  []byte
}

func (e *encoder) encode(l *display.List, s status) ([]byte, error) {
	if err := e.encodeHeader(l, s); err != nil {
		return nil, err
	}
	out := appendWords(e.frame[:0], uint32(len(l.Shapes)), uint32(len(l.Points)))
	for _, shape := range l.Shapes {
		out = appendWords(out, uint32(shape.First), uint32(shape.Count)<<8|uint32(shape.Kind),
			math.Float32bits(shape.Radius), math.Float32bits(shape.Outline))
		fill, stroke := channels(shape.Fill), channels(shape.Stroke)
		out = append(append(out, fill[:]...), stroke[:]...)
	}
	for _, p := range l.Points {
		out = appendWords(out, math.Float32bits(p.X), math.Float32bits(p.Y))
	}
	out = append(out, e.text.Bytes()...)
	e.frame = out
	return out, nil
}

func (e *encoder) encodeHeader(l *display.List, s status) error {
	labels := e.header.Labels[:0]
	for _, each := range l.Labels {
		labels = append(labels, label{each.At.X, each.At.Y, each.Text, channels(each.Color)})
	}
	view := l.Bounds()
	e.header = header{
		status: s, Title: l.Title, Caption: l.Caption, Hints: l.Hints, Background: channels(l.Backdrop()),
		View: [4]float64{view.Min.X, view.Min.Y, view.Max.X, view.Max.Y}, YDown: l.YDown,
		Labels: labels, LabelSize: display.LabelSize * l.Unit(),
	}
	e.text.Reset()
	return json.NewEncoder(&e.text).Encode(&e.header)
}

func appendWords(out []byte, words ...uint32) []byte {
	for _, word := range words {
		out = binary.LittleEndian.AppendUint32(out, word)
	}
	return out
}

func channels(c display.Color) [4]uint8 { return [4]uint8{c.R, c.G, c.B, c.A} }
