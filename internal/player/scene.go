package player

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/workbench"
)

// Scene is one entry in the page's picker.
type Scene struct {
	Name  string `json:"name"`  // unique; it is how the page asks for the scene
	Title string `json:"title"` // shown in the picker; empty means Name
	// Dimensions is 3 for a scene that the picker should mark as 3D.
	Dimensions int `json:"dimensions,omitempty"`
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
