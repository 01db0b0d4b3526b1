// Package player runs scenes for one page. It takes the page's messages and
// gives back frames, and knows nothing of how either travels or of the clock.
// docs/wire.md describes the messages.
package player

import (
	"fmt"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/internal/workbench"
)

// window is how many frames may be on their way to the page. A browser queues
// without limit whatever it is sent, so the page must ask for more. Two lets
// one travel while the other is drawn.
const window = 2

// Player is the state behind one page. It is for one goroutine at a time.
type Player struct {
	// MaxDrop tells the page how many bytes of files its server will take. Zero is none.
	MaxDrop int

	scenes  []Scene
	asked   Scene          // what the page last asked for, whether or not it opened
	current string         // the name of the scene that is open
	sim     show           // nil until a scene has opened
	toy     display.Toy    // the same, if it is one
	sketch  display.Sketch // likewise
	trouble Trouble        // why the scene last asked for did not open
	paused  bool
	steps   int

	down     []int       // the pointers that hold something
	hover    *message    // where a pointer last moved to, if one has
	pressed  int         // the pointer that came down last
	caught   []int       // the pointers that have caught something since the last frame
	recenter bool        // whether there has been a double tap since then
	taps     stroke.Taps // on nothing

	bench    workbench.Bench
	pace     pace
	timeline timeline
	saved    *workbench.File // the scene as the page asked to save it, until a frame takes it

	hasher hasher // the simulation, if it is one
	hash   string // as the page asked for it, until a frame takes it

	unseen  int  // frames sent that the page has not yet acknowledged
	hidden  bool // whether the page is out of sight
	changed bool // whether the last frame is out of date
	encoder Encoder
}

type hasher interface{ Hash() uint64 }

// New returns a player that waits for the page to open one of the scenes.
func New(scenes []Scene) *Player {
	return &Player{scenes: scenes}
}

// Tick advances the scene by one step, unless it is paused or out of
// sight. Call it [display.Rate] times a second.
func (p *Player) Tick() {
	if p.sim != nil && !p.paused && !p.hidden {
		p.advance()
	}
}

// Frame returns the next message for the page, which is good until the next
// call. It returns nil if nothing has changed or the page is behind.
func (p *Player) Frame() ([]byte, error) {
	if !p.changed || p.unseen >= window {
		return nil, nil
	}
	p.changed = false
	p.unseen++

	s := status{
		Scenes: p.scenes, Scene: p.current, Trouble: p.trouble, MaxDrop: p.MaxDrop,
		Paused: p.paused, Time: float64(p.steps) / display.Rate,
		Cursor: p.cursor(), Pressed: p.pressed, Caught: p.caught, Recenter: p.recenter, Toy: p.toy != nil,
		Bench: p.benchStatus(), Timeline: p.timeline.status(p.steps), lag: p.pace.lag,
	}
	p.caught, p.recenter = p.caught[:0], false
	s.Hash, p.hash = p.hash, ""
	if p.sim == nil {
		return p.encoder.encode2(new(display.List), s)
	}
	return p.sim.frame(&p.encoder, s)
}

func (p *Player) step() {
	p.timeline.record(p.steps, p.down)
	p.pace.time(p.sim.Step)
	p.steps++
	p.changed = true
}

// open starts the named scene, or the first if the name is empty. If that
// fails, the scene that was running goes on and the page is told why.
func (p *Player) open(name string) {
	i := slices.IndexFunc(p.scenes, func(s Scene) bool { return s.Name == name || name == "" })
	if i < 0 {
		p.asked, p.trouble = Scene{Name: name}, Trouble{Problem: fmt.Sprintf("There is no scene named %q.", name)}
		return
	}
	p.asked = p.scenes[i]
	sim, shown, err := p.scenes[i].start(&p.bench)
	if err != nil {
		p.trouble = TroubleOf(err)
		return
	}
	p.sim, p.current, p.trouble, p.paused = shown, p.scenes[i].Name, Trouble{}, false
	p.toy, _ = sim.(display.Toy)
	p.sketch, _ = sim.(display.Sketch)
	p.hasher, _ = sim.(hasher)
	p.timeline.sim, _ = sim.(display.Rewinder)
	p.bench.Open(sim)
	p.hover, p.pressed = nil, 0
	p.restarted()
}

// restarted follows the start of a scene.
func (p *Player) restarted() {
	p.timeline = timeline{sim: p.timeline.sim, bench: &p.bench}
	p.steps, p.pace.lag, p.pace.cost = 0, 0, 0
	p.down, p.encoder.heard = p.down[:0], 0
}

// cursor returns the CSS cursor that tells what the mouse is doing or could do.
func (p *Player) cursor() string {
	if p.bench.Tool() != workbench.Grab {
		return "crosshair"
	}
	if len(p.down) > 0 {
		return "grabbing"
	}
	if p.hover != nil && p.sim.canGrab(p.hover) {
		return "grab"
	}
	return "default"
}
