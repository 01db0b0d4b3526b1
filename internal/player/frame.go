package player

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"math"

	"github.com/jostle/jostle/internal/display"
)

// status is the part of a frame that comes from the player, not the scene.
type status struct {
	Trouble
	Scenes   []Scene `json:"scenes"`
	Scene    string  `json:"scene"`
	MaxDrop  int     `json:"maxDrop,omitempty"`
	Paused   bool    `json:"paused"`
	Time     float64 `json:"time"`
	Cursor   string  `json:"cursor"`
	Pressed  int     `json:"pressed"`            // the pointer that came down last
	Caught   []int   `json:"caught,omitempty"`   // those that have caught something since the last frame
	Recenter bool    `json:"recenter,omitempty"` // whether the page should reset its view
	Toy      bool    `json:"toy,omitempty"`
	Hash     string  `json:"hash,omitempty"` // only in the frame after it was asked for

	Timeline *timelineStatus `json:"timeline,omitempty"`
	Bench    *benchStatus    `json:"bench,omitempty"`
	lag      float64         // how much of the last step the frame is not to show
}

// header is everything in a frame but its arrays. It has a Plane or a Space.
type header struct {
	status
	Title      string           `json:"title"`
	Caption    string           `json:"caption"`
	Hints      []display.Hint   `json:"hints,omitempty"`
	Sliders    []display.Slider `json:"sliders,omitempty"`
	Sounds     []display.Sound  `json:"sounds,omitempty"` // since the last frame
	Background [4]uint8         `json:"background"`
	Banner     banner           `json:"banner,omitzero"`
	Labels     []label          `json:"labels,omitempty"`
	Plane      *plane           `json:"plane,omitempty"`
	Space      *space           `json:"space,omitempty"`
}

type banner struct {
	Typed string   `json:"typed"`
	Rest  string   `json:"rest"`
	Color [4]uint8 `json:"color"`
}

type label struct {
	At    display.Point3 `json:"at"`
	Text  string         `json:"text"`
	Color [4]uint8       `json:"color"`
}

// An Encoder lays frames out for web/frame.js to read, reusing its memory. Their
// arrays are in the form that the graphics card takes. Each is good until the next.
type Encoder struct {
	header header
	plane  plane
	space  space
	splats splats
	sand   sandbox
	stock  stock
	text   bytes.Buffer
	frame  []byte
	heard  int // how many of the scene's sounds have been sent
}

// begin starts a frame, with room for the length of its arrays.
func (e *Encoder) begin(h *display.Heading, s status) []byte {
	s.Problem = cmp.Or(s.Problem, h.Problem)
	e.header = header{
		status: s, Title: h.Title, Caption: h.Caption, Hints: h.Hints, Background: channels(h.Backdrop()),
		Labels: e.header.Labels[:0], Sliders: h.Sliders, Sounds: e.header.Sounds[:0],
	}
	if h.Banner.Typed != "" {
		e.header.Banner = banner{h.Banner.Typed, h.Banner.Rest, channels(h.Ink())}
	}
	e.header.Sounds, e.heard = h.Sounds.AppendNew(e.header.Sounds, e.heard)
	return appendWords(e.frame[:0], 0)
}

// finish ends a frame with its header.
func (e *Encoder) finish(out []byte) ([]byte, error) {
	binary.LittleEndian.PutUint32(out, uint32(len(out)-4))
	e.text.Reset()
	if err := json.NewEncoder(&e.text).Encode(&e.header); err != nil {
		return nil, err
	}
	out = append(out, e.text.Bytes()...)
	if e.frame = out; e.header.Space != nil && e.space.Splats != nil && e.splats.Model.Count > 0 {
		e.frame = nil // no later frame needs room for a model of splats
	}
	return out, nil
}

func appendWords(out []byte, words ...uint32) []byte {
	for _, word := range words {
		out = binary.LittleEndian.AppendUint32(out, word)
	}
	return out
}

func appendFloats(out []byte, floats ...float32) []byte {
	for _, f := range floats {
		out = binary.LittleEndian.AppendUint32(out, math.Float32bits(f))
	}
	return out
}

func appendColor(out []byte, c display.Color) []byte { return append(out, c.R, c.G, c.B, c.A) }

func channels(c display.Color) [4]uint8 { return [4]uint8{c.R, c.G, c.B, c.A} }
