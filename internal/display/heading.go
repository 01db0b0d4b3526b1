package display

// Heading is the part of a frame that has no dimension.
type Heading struct {
	Title      string
	Caption    string // a sentence on what to look at or try
	Hints      []Hint // the keys that the scene answers to
	Background Color  // zero means Night; its alpha is ignored
}

// Hint tells what a key does. The page shows it as a button that presses the key.
type Hint struct {
	Key    string `json:"key"` // as passed to [Sim.Key]
	Action string `json:"action"`
}

// Backdrop returns the opaque colour behind the shapes.
func (h *Heading) Backdrop() Color {
	if h.Background == (Color{}) {
		return Night
	}
	return h.Background.Fade(1)
}
