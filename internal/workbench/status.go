package workbench

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
)

const (
	maxListed = 100 // items
	// censusLife is for how many frames the counts and the list of items are good, since making them visits everything.
	censusLife = 15
)

// Status is what the page shows of a bench.
type Status struct {
	Tool     string    `json:"tool,omitempty"` // empty if there is no world to use one on
	Stock    []string  `json:"stock,omitempty"`
	Overlays Overlays  `json:"overlays"`
	Controls []Reading `json:"controls,omitempty"`
	Items    []string  `json:"items,omitempty"`
	Selected Selected  `json:"selected,omitzero"`
	Counts   []Count   `json:"counts,omitempty"`
	Savable  bool      `json:"savable,omitempty"`
	Note     string    `json:"note,omitempty"`
}

// Overlays says which are on.
type Overlays struct {
	Contacts bool `json:"contacts"`
	Strain   bool `json:"strain"`
	Sleep    bool `json:"sleep"`
}

// Reading is a control with its present value.
type Reading struct {
	display.Control
	Value    float64 `json:"value"`
	Restarts bool    `json:"restarts,omitempty"`
}

// Selected describes what is selected.
type Selected struct {
	Name     string    `json:"name"`
	Kind     string    `json:"kind"`
	Controls []Reading `json:"controls,omitempty"`
}

// Count is how many there are of a kind of thing.
type Count struct {
	Of     string `json:"of"`
	Number int    `json:"number"`
}

type census struct {
	items  []string
	counts []Count
	fresh  int // for how many more frames
}

// Status describes the bench for the next frame. If no more are coming, all of it is up to date.
func (b *Bench) Status(moreComing bool) Status {
	s := Status{Overlays: b.overlays, Controls: read(b.controls), Note: b.note}
	if _, s.Savable = b.sim.(Saver); b.desk == nil {
		return s
	}
	if b.census.fresh--; b.census.fresh < 0 || !moreComing {
		counts := slices.DeleteFunc(b.desk.count(b.overlays.Contacts), func(c Count) bool { return c.Number == 0 })
		b.census = census{b.desk.Items(maxListed), counts, censusLife}
	}
	if !slices.ContainsFunc(b.selected.Handles, valid) {
		b.selected = display.Item{}
	}
	s.Tool, s.Stock, s.Items, s.Counts = b.Tool(), display.Stock, b.census.items, b.census.counts
	s.Selected = Selected{b.selected.Name, b.selected.Kind, read(b.selected.Controls)}
	return s
}

func read(controls []display.Control) (readings []Reading) {
	for _, c := range controls {
		value := c.Get()
		if math.IsNaN(value) { // which JSON cannot hold, nor infinity
			value = c.Min
		}
		readings = append(readings, Reading{c, min(max(value, -math.MaxFloat32), math.MaxFloat32), c.Restart != nil})
	}
	return readings
}
