package display

// Banner is a caption that writes itself across the top of the picture. It is laid out
// whole, in lines that fit, so that what has been typed stays where it is.
type Banner struct {
	Typed string
	Rest  string // takes room, but is not yet seen
}

// typingRate is how many characters of a banner appear in a second.
const typingRate = 18

// Type shows as much of a text as has been typed in so many simulated seconds.
func (h *Heading) Type(text string, seconds float64) {
	due := seconds * typingRate
	for i := range text {
		if due--; !(due >= 0) {
			h.Banner = Banner{text[:i], text[i:]}
			return
		}
	}
	h.Banner = Banner{Typed: text}
}

// Ink returns the colour of a banner, which stands out from the backdrop.
func (h *Heading) Ink() Color {
	if c := h.Backdrop(); 2*int(c.R)+7*int(c.G)+int(c.B) > 10*140 {
		return Night
	}
	return Chalk
}
