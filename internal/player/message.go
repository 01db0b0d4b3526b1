package player

import (
	"encoding/json"
	"math"

	"github.com/jostle/jostle/geom"
)

const (
	maxPointers   = 20  // more than anyone has fingers
	maxCoordinate = 1e9 // more than any view shows
)

// A message is what the page sends. Its type says which other fields count.
type message struct {
	Type    string  `json:"type"`
	Scene   string  `json:"scene"`
	Key     string  `json:"key"`
	Pointer int     `json:"pointer"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Reach   float64 `json:"reach"`
}

// Handle acts on one JSON message from the page. A message that is malformed,
// unknown, out of range or out of turn does nothing.
func (p *Player) Handle(data []byte) {
	var m message
	if json.Unmarshal(data, &m) != nil || max(math.Abs(m.X), math.Abs(m.Y), m.Reach) > maxCoordinate || m.Reach < 0 {
		return
	}
	switch {
	case m.Type == "seen":
		p.unseen, p.ignored = max(p.unseen-1, 0), 0
	case m.Type == "open":
		p.open(m.Scene)
		p.changed = true
	case p.sim != nil:
		p.control(m)
		p.changed = true
	}
}

func (p *Player) control(m message) {
	switch m.Type {
	case "pause":
		p.paused = !p.paused
	case "step":
		p.paused = true
		p.step()
	case "reset":
		p.sim.Reset()
		p.rewind()
	case "key":
		p.sim.Key(m.Key)
	default:
		p.point(m.Type, m.Pointer, touch{geom.V(m.X, m.Y), m.Reach})
	}
}

// point holds each pointer to the order press, drag, release, so that a
// simulation can count on it.
func (p *Player) point(action string, pointer int, t touch) {
	_, down := p.down[pointer]
	switch {
	case action == "hover":
		p.hover = &t
	case action == "press" && !down && len(p.down) < maxPointers:
		p.down[pointer] = p.sim.CanGrab(t.at, t.reach)
		p.sim.Press(pointer, t.at, t.reach)
	case action == "drag" && down:
		p.hover = &t
		p.sim.Drag(pointer, t.at)
	case action == "release" && down:
		delete(p.down, pointer)
		p.sim.Release(pointer)
	}
}
