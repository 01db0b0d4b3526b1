package display

// Control is a number or a choice that the page's panel shows and changes.
type Control struct {
	Name string  `json:"name"` // as shown; unique in its list
	Min  float64 `json:"min"`
	Max  float64 `json:"max"`
	Step float64 `json:"step,omitempty"` // zero leaves it to the page
	Unit string  `json:"unit,omitempty"` // written straight after the number
	// Words, if there are any, take the place of the range: the value is an index
	// into them. The two words "false" and "true" make a switch.
	Words []string `json:"words,omitempty"`

	Get func() float64 `json:"-"`
	// Set is given only values that are in range.
	Set func(float64) `json:"-"`
	// Restart takes the place of Set for a number that the scene is built from. Unless
	// it fails, the scene starts again, and all its controls are out of date.
	Restart func(float64) error `json:"-"`
}

// Item is something in a world that can be selected: one thing, or a group.
type Item struct {
	Name     string
	Kind     string // in a few words, such as "body" or "21 bodies"
	Handles  []any  // the world's own
	Controls []Control
}

// A Mark is the user data of a joint or a spring that tools treat differently.
type Mark int

const (
	// Unseen is on a spring that is not drawn, and so cannot be cut.
	Unseen Mark = iota
	// Pin is on a joint with which the pin tool has fixed a body to the background.
	Pin
)

// Stock has the kinds of thing that the add tool makes.
var Stock = []string{"ball", "box", "jelly", "obstacle"}
