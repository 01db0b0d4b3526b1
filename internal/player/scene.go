package player

import (
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/workbench"
)

// Scene is one entry in the page's picker.
type Scene struct {
	Name  string `json:"name"`  // unique; it is how the page asks for the scene
	Title string `json:"title"` // shown in the picker; empty means Name
	// Dimensions is 3 for a scene that the picker should mark as 3D.
	Dimensions int `json:"dimensions,omitempty"`
	// Picture is whether the page has one of it, as pictures/NAME.webp.
	Picture bool `json:"picture,omitempty"`
	// Warnings are shown while it is open.
	Warnings string `json:"warnings,omitempty"`
	// Edition changes when the scene does. See [Player.Offer].
	Edition int `json:"-"`
	// Open builds a fresh simulation. Each page gets its own, so Open may be
	// called from several goroutines at once.
	Open func() (display.Sim, error) `json:"-"`
}

func (s Scene) start(bench *workbench.Bench) (display.Sim, show, error) {
	sim, err := s.Open()
	if err != nil {
		return nil, nil, err
	}
	shown, err := newShow(sim, bench)
	return sim, &tooled{show: shown, bench: bench}, err
}

// Offer replaces the scenes. If the one that the page last asked for has a new edition,
// that starts at once, paused if the last was. The slice must never be changed.
func (p *Player) Offer(scenes []Scene) {
	if len(scenes) == len(p.scenes) && (len(scenes) == 0 || &scenes[0] == &p.scenes[0]) {
		return
	}
	p.scenes = scenes
	if p.asked.Name == "" {
		return // no frame is due yet
	}
	p.changed = true
	if slices.ContainsFunc(scenes, func(s Scene) bool { return s.Name == p.asked.Name && s.Edition != p.asked.Edition }) {
		paused := p.paused
		p.open(p.asked.Name)
		p.paused = paused
	}
}
