// Package player runs scenes for one page. It takes the page's messages and
// gives back frames, and knows nothing of how either travels or of the clock.
// docs/play.md describes the messages.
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

// patience is how many ticks a scene runs on while its page takes no frames.
// After that it waits, so that a hidden tab costs nothing and misses nothing.
const patience = display.Rate

// Player is the state behind one page. It is for one goroutine at a time.
type Player struct {
	scenes  []Scene
	current string         // the name of the scene that is open
	sim     show           // nil until a scene has opened
	toy     display.Toy    // the same, if it is one
	sketch  display.Sketch // likewise
	problem string         // why the scene last asked for did not open
	paused  bool
	steps   int

	down     []int       // the pointers that hold something
	hover    *message    // where a pointer last moved to, if one has
	pressed  int         // the pointer that came down last
	caught   []int       // the pointers that have caught something since the last frame
	recenter bool        // whether there has been a double tap since then
	taps     stroke.Taps // on nothing

	bench workbench.Bench
	pace  pace
	saved *workbench.File // the scene as the page asked to save it, until a frame takes it

	unseen  int  // frames sent that the page has not yet acknowledged
	ignored int  // ticks since the page last acknowledged one
	changed bool // whether the last frame is out of date
	encoder Encoder
}

// New returns a player that waits for the page to open one of the scenes.
func New(scenes []Scene) *Player {
	return &Player{scenes: scenes}
}

// Tick advances the scene by one step, unless it is paused or nobody is
// watching. Call it [display.Rate] times a second.
func (p *Player) Tick() {
	if p.sim != nil && !p.paused && p.ignored < patience {
		p.ignored++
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
		Scenes: p.scenes, Scene: p.current, Problem: p.problem,
		Paused: p.paused, Time: float64(p.steps) / display.Rate,
		Cursor: p.cursor(), Pressed: p.pressed, Caught: p.caught, Recenter: p.recenter, Toy: p.toy != nil,
		Bench: p.benchStatus(), lag: p.pace.lag,
	}
	p.caught, p.recenter = p.caught[:0], false
	if p.sim == nil {
		return p.encoder.encode2(new(display.List), s)
	}
	return p.sim.frame(&p.encoder, s)
}

func (p *Player) step() {
	p.pace.time(p.sim.Step)
	p.steps++
	p.changed = true
}

// open starts the named scene, or the first if the name is empty. If that
// fails, the scene that was running goes on and the page is told why.
func (p *Player) open(name string) {
	i := slices.IndexFunc(p.scenes, func(s Scene) bool { return s.Name == name || name == "" })
	if i < 0 {
		p.problem = fmt.Sprintf("There is no scene named %q.", name)
		return
	}
	sim, shown, err := p.scenes[i].start(&p.bench)
	if err != nil {
		p.problem = err.Error()
		return
	}
	p.sim, p.current, p.problem, p.paused = shown, p.scenes[i].Name, "", false
	p.toy, _ = sim.(display.Toy)
	p.sketch, _ = sim.(display.Sketch)
	p.bench.Open(sim)
	p.hover, p.pressed = nil, 0
	p.rewind()
}

func (p *Player) rewind() {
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
