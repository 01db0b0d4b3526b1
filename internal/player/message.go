package player

import (
	"encoding/json"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

const (
	maxPointers   = 20  // more than anyone has fingers
	maxCoordinate = 1e9 // more than any view shows
)

// A message is what the page sends. Its type says which other fields count.
type message struct {
	Type    string `json:"type"`
	Scene   string `json:"scene"`
	Key     string `json:"key"`
	Pointer int    `json:"pointer"`

	// A pointer in the plane.
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Reach float64 `json:"reach"`

	// A pointer in space.
	Origin    vector  `json:"origin"`
	Direction vector  `json:"direction"`
	Forward   vector  `json:"forward"`
	Spread    float64 `json:"spread"`
}

// ray returns a pointer in space, if the message has one that a camera could give.
func (m *message) ray() (r display.Ray, ok bool) {
	const widest = 1e-3 // the cosine of nearly a right angle
	vec := func(v vector) geom.Vec3 { return geom.V3(v[0], v[1], v[2]) }
	r = display.Ray{Origin: vec(m.Origin), Direction: vec(m.Direction).Unit(), Forward: vec(m.Forward).Unit(), Spread: m.Spread}
	return r, r.Origin.Len() <= maxCoordinate && r.Direction.Dot(r.Forward) > widest && r.Spread >= 0 && r.Spread <= 1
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
		p.point(&m)
	}
}

// point holds each pointer to the order press, drag, release, so that a
// simulation can count on it.
func (p *Player) point(m *message) {
	_, down := p.down[m.Pointer]
	switch {
	case m.Type == "hover":
		p.hover = m
	case m.Type == "press" && !down && len(p.down) < maxPointers:
		p.pressed = m.Pointer
		if holds, followed := p.sim.press(m); followed {
			p.down[m.Pointer] = holds
		}
	case m.Type == "drag" && down:
		p.hover = m
		p.sim.drag(m)
	case m.Type == "release" && down:
		delete(p.down, m.Pointer)
		p.sim.Release(m.Pointer)
	case m.Type == "click":
		p.sim.click(m)
	}
}
