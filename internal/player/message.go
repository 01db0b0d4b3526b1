package player

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
)

const (
	maxPointers   = 20  // more than anyone has fingers
	maxCaught     = 100 // more presses than come between two frames
	maxCoordinate = 1e9 // more than any view shows
)

// A message is what the page sends. Its type says which other fields count.
type message struct {
	Type  string `json:"type"`
	Scene string `json:"scene"`
	Key   string `json:"key"`

	// A slider, or something on the workbench.
	Name  string  `json:"name"`
	Value float64 `json:"value"`

	// Any pointer.
	Pointer int        `json:"pointer"`
	Device  string     `json:"device"`
	Time    float64    `json:"time"`
	Pixel   [2]float64 `json:"pixel"`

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

// devices has the browser's names for them.
var devices = map[string]input.Device{"mouse": input.Mouse, "pen": input.Pen, "touch": input.Finger}

func (m *message) pointer() input.Pointer {
	return input.Pointer{ID: m.Pointer, Device: devices[m.Device], Time: m.Time, Pixel: geom.V(m.Pixel[0], m.Pixel[1])}
}

// inRange reports whether the message's plain numbers are such as a page sends.
func (m *message) inRange() bool {
	return m.Reach >= 0 && !slices.ContainsFunc(
		[]float64{m.X, m.Y, m.Reach, m.Value, m.Time, m.Pixel[0], m.Pixel[1]},
		func(x float64) bool { return math.Abs(x) > maxCoordinate },
	)
}

// ray returns a pointer in space, if the message has one that a camera could give.
func (m *message) ray() (r input.Ray, ok bool) {
	const widest = 1e-3 // the cosine of nearly a right angle
	vec := func(v vector) geom.Vec3 { return geom.V3(v[0], v[1], v[2]) }
	r = input.Ray{Origin: vec(m.Origin), Direction: vec(m.Direction).Unit(), Forward: vec(m.Forward).Unit(), Spread: m.Spread}
	return r, r.Origin.Len() <= maxCoordinate && r.Direction.Dot(r.Forward) > widest && r.Spread >= 0 && r.Spread <= 1
}

// Handle acts on one JSON message from the page. A message that is malformed,
// unknown, out of range or out of turn does nothing.
func (p *Player) Handle(data []byte) {
	var m message
	if json.Unmarshal(data, &m) != nil || !m.inRange() {
		return
	}
	switch {
	case m.Type == "seen":
		p.unseen = max(p.unseen-1, 0)
	case m.Type == "hide" || m.Type == "show":
		p.hidden = m.Type == "hide"
	case m.Type == "open":
		p.open(m.Scene)
		p.changed = true
	case p.sim != nil:
		p.control(m)
		p.changed = true
	}
}

func (p *Player) control(m message) {
	p.tellSketch(&m)
	switch m.Type {
	case "pause":
		p.paused, p.pace.lag = !p.paused, 0
	case "step":
		p.paused = true
		p.step()
	case "reset":
		p.sim.Reset()
		p.restarted()
	case "seek":
		p.seek(m.Value)
	case "back":
		p.seek(float64(p.timeline.present(p.steps) - p.timeline.ahead - 1))
	case "hash":
		if p.hasher != nil {
			p.hash = fmt.Sprintf("%016x", p.hasher.Hash())
		}
	case "key":
		p.sim.Key(m.Key)
	case "slide", "home":
		p.play(&m)
	default:
		if !p.work(&m) {
			p.point(&m)
		}
	}
}

// play works the controls that only a toy has.
func (p *Player) play(m *message) {
	switch {
	case p.toy == nil:
	case m.Type == "slide":
		p.toy.Slide(m.Name, m.Value)
	default:
		p.letGo()
		p.toy.GoHome()
	}
}

// letGo has every pointer drop what it holds.
func (p *Player) letGo() {
	for _, pointer := range p.down {
		p.sim.Cancel(pointer)
	}
	p.down = p.down[:0]
}

// point holds each pointer to the order press, drag, and release or cancel, so that
// a simulation can count on it.
func (p *Player) point(m *message) {
	i := slices.Index(p.down, m.Pointer)
	switch down := i >= 0; {
	case m.Type == "hover":
		p.hover = m
	case m.Type == "click" || m.Type == "tap":
		p.recenter = p.tap(m) == input.DoubleTap || p.recenter
	case m.Type == "press" && !down:
		p.pressed = m.Pointer
		if len(p.down) < maxPointers && p.sim.press(m) {
			p.down = append(p.down, m.Pointer)
			p.caught = append(p.caught[max(len(p.caught)-maxCaught, 0):], m.Pointer)
		}
	case m.Type == "drag" && down:
		p.hover = m
		p.sim.drag(m)
	case m.Type == "release" && down:
		p.down = slices.Delete(p.down, i, i+1)
		p.recenter = p.sim.release(m) == input.DoubleTap || p.recenter
	case m.Type == "cancel" && down:
		p.down = slices.Delete(p.down, i, i+1)
		p.sim.Cancel(m.Pointer)
	}
}

// tap acts on a tap that held nothing. A "click" goes to the toy that it is on, or else
// to the scene, unless it makes a double tap. A "tap", with hands off, can only do that.
func (p *Player) tap(m *message) input.Gesture {
	r, ok := m.ray()
	if !ok {
		return input.None
	}
	if m.Type == "click" && p.toy != nil {
		if g := p.toy.Tap(m.pointer(), r); g != input.None {
			return g
		}
	}
	g := p.taps.Count(m.pointer(), input.Tap)
	if m.Type == "click" && g == input.Tap {
		p.sim.click(m)
	}
	return g
}
