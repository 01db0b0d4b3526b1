package scenefile

import (
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
)

// The choices. Each has its words in the order of the world's own constants.
type (
	// Kind says what moves a body.
	Kind int
	// FieldType is the kind of a field.
	FieldType int
	// Integrator moves things in free flight.
	Integrator int
	// Response is a model of collision.
	Response int
)

const dynamic Kind = 0

// Words implements [document.Choice].
func (Kind) Words() []string { return []string{"dynamic", "static", "kinematic"} }

// Words implements [document.Choice].
func (FieldType) Words() []string { return []string{"attractor", "repulsor", "wind"} }

// Words implements [document.Choice].
func (Integrator) Words() []string { return []string{"euler", "verlet", "midpoint", "rk4"} }

// Words implements [document.Choice].
func (Response) Words() []string { return []string{"accurate", "simple"} }

// Angle is in radians. A file may give it in degrees.
type Angle float64

// Decode implements [document.Decoder].
func (a *Angle) Decode(n *document.Node) error {
	radians, err := n.Angle(document.Any)
	*a = Angle(radians)
	return err
}

// Amount is a number that is an angle or not, depending on what it is for.
type Amount struct {
	Value   float64
	degrees *document.Node // where it was written, if in degrees
}

// Decode implements [document.Decoder].
func (a *Amount) Decode(n *document.Node) (err error) {
	if strings.Contains(n.Text, "deg") {
		a.degrees = n
		a.Value, err = n.Angle(document.Any)
	} else {
		a.Value, err = n.Number(document.Any)
	}
	return err
}

// CheckDegrees returns an error for degrees given where no angle is meant.
func CheckDegrees(isAngle bool, amounts ...Amount) error {
	for _, a := range amounts {
		if a.degrees != nil && !isAngle {
			return a.degrees.Errorf("this is not an angle, so it cannot be in degrees")
		}
	}
	return nil
}

// Color is a colour's name or its hexadecimal form.
type Color display.Color

// Decode implements [document.Decoder].
func (c *Color) Decode(n *document.Node) error {
	color, err := display.ParseColor(n.Text)
	*c = Color(color)
	switch {
	case err == nil:
		return nil
	case n.IsScalar() && !strings.HasPrefix(n.Text, "#"):
		return n.Errorf("%s", document.Unknown("color", n.Text, display.ColorNames()))
	}
	return n.Want(`a name such as teal, or "#rrggbb" with the quotes`)
}

// Some is a list that may be written as its one entry.
type Some[T any] []T

// Decode implements [document.Decoder].
func (s *Some[T]) Decode(n *document.Node) error {
	if n.IsList() {
		return n.Decode((*[]T)(s))
	}
	*s = make(Some[T], 1)
	return n.Decode(&(*s)[0])
}

// MaxName is the length of the longest [Name], in bytes.
const MaxName = 100

// Name is a word that the file gives to something, or finds it by.
type Name struct {
	Source *document.Node `json:"-"`
	Text   string
}

// Decode implements [document.Decoder].
func (name *Name) Decode(n *document.Node) error {
	*name = Name{n, n.Text}
	switch {
	case !n.IsScalar() || n.Text == "":
		return n.Want("a name")
	case len(n.Text) > MaxName:
		return n.Errorf("a name is longer than the limit of %d bytes", MaxName)
	}
	return nil
}

// Filter decides what collides with what.
type Filter struct {
	Layers Some[Name] `json:"layers"`
	Ignore Some[Name] `json:"ignore"`
	Group  Name       `json:"group"`
}

// Look is how a body or a particle is drawn.
type Look struct {
	Color Some[Color] `json:"color"`
	Trail float64     `json:"trail" range:"0..60"`
}
