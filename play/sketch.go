package play

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/jostle/jostle/internal/display"
)

// Sketch is the part of a [Sketch2D] and a [Sketch3D] that has no dimension. [Run] makes
// them; use one only in the set-up and in the functions that are given to it. Its fields
// may be changed at any time.
type Sketch struct {
	// Title and Caption are shown on the page, as plain text.
	Title, Caption string
	// Background is the colour behind everything. Zero means "night".
	Background Color
	// NoHands keeps pointers from dragging things.
	NoHands bool

	running  bool // whether the set-up is over
	inFrame  bool // whether the frame functions are running
	frame    int
	onFrame  []func()
	chance   *rand.Rand
	keys     []*key
	sliders  []*display.Slider
	moved    map[string]float64 // where the user has put sliders, by name
	backdrop display.Color
}

func (s *Sketch) begin(moved map[string]float64) {
	s.chance, s.moved = rand.New(rand.NewPCG(0, 0)), moved
}

// OnFrame has f called for each frame: once after the set-up, and then after each step of
// the world, of which there are 60 to a second. There it can read the world's events, push
// things and draw. Call OnFrame in the set-up, as for all the methods that take a function.
func (s *Sketch) OnFrame(f func()) {
	s.inSetUp("OnFrame", f == nil)
	s.onFrame = append(s.onFrame, f)
}

// Frame returns the number of this frame, from 0.
func (s *Sketch) Frame() int { return s.frame }

// Time returns the seconds that have been simulated: a sixtieth of [Sketch.Frame].
func (s *Sketch) Time() float64 { return float64(s.frame) / display.Rate }

// Random returns a number from low up to high. Each run gets the same numbers, on any
// machine, so that a film can be made again.
func (s *Sketch) Random(low, high float64) float64 {
	return low + float64(s.chance.Float64()*(high-low))
}

// inSetUp checks the call of a method that takes a function or a world.
func (s *Sketch) inSetUp(method string, isNil bool) {
	if s.running {
		refuse("%s is for the set-up, not for a frame, a click or a key", method)
	}
	if isNil {
		refuse("%s was given nil", method)
	}
}

func (s *Sketch) runFrame() {
	s.inFrame = true
	for _, f := range s.onFrame {
		f()
	}
	s.inFrame = false
	for _, k := range s.keys {
		k.struck = false
	}
	if s.backdrop = (display.Color{}); s.Background != "" {
		s.backdrop = s.Background.parsed()
	}
}

func (s *Sketch) drawHeading(h *display.Heading) {
	h.Title, h.Caption = cmp.Or(s.Title, h.Title, "Sketch"), cmp.Or(s.Caption, h.Caption)
	h.Background = cmp.Or(s.backdrop, h.Background)
	for _, k := range s.keys {
		h.Hints = append(slices.DeleteFunc(h.Hints, func(old display.Hint) bool { return old.Key == k.Key }), k.Hint)
	}
	for _, slider := range s.sliders {
		shown := *slider
		if shown.Value = min(shown.Value, shown.Max); !(shown.Value >= shown.Min) {
			shown.Value = shown.Min
		}
		h.Sliders = append(h.Sliders, shown)
	}
}

// A canvas keeps what a sketch has drawn, for lists of type L.
type canvas[L any] struct{ lasting, passing []func(L) }

func (c *canvas[L]) add(s *Sketch, mark func(L)) {
	if s.inFrame {
		c.passing = append(c.passing, mark)
	} else {
		c.lasting = append(c.lasting, mark)
	}
}

func replay[L any](l L, marks []func(L)) {
	for _, mark := range marks {
		mark(l)
	}
}
