package display

// Heading is the part of a frame that has no dimension.
type Heading struct {
	Title      string
	Caption    string // a sentence on what to look at or try
	Hints      []Hint // the keys that the scene answers to
	Background Color  // zero means Night; its alpha is ignored
	Banner     Banner

	Problem string   // why a [Sketch] has stopped
	Sliders []Slider // of a [Toy] or a [Sketch]
	Sounds  Sounds
}

// cleared returns an empty heading that has h's memory.
func (h *Heading) cleared() Heading { return Heading{Hints: h.Hints[:0], Sliders: h.Sliders[:0]} }

// Slider is a number that the page shows, follows, and sets with [Toy.Slide].
type Slider struct {
	Name  string  `json:"name"` // unique
	Value float64 `json:"value"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
	Unit  string  `json:"unit"` // written straight after the number, such as "°" or " mm"
	// Endless marks a dial, whose value may pass out of the range. The range is then one turn.
	Endless bool `json:"endless"`
}

// Hint tells what a key does. The page shows it as a button that presses the key.
type Hint struct {
	Key    string `json:"key"` // as passed to [Sim.Key]
	Action string `json:"action"`
	Chosen bool   `json:"chosen,omitempty"` // whether it is the one in use, of several to choose from
}

// Backdrop returns the opaque colour behind the shapes.
func (h *Heading) Backdrop() Color {
	if h.Background == (Color{}) {
		return Night
	}
	return h.Background.Fade(1)
}
