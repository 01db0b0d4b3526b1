package scenefile

import (
	"strings"
	"unicode"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// ToyLayer turns whichever welded pieces are in it, as a face of a puzzle cube does.
type ToyLayer struct {
	Source    *document.Node `json:"-"`
	Name      Name           `json:"name" need:"yes"`
	At        geom.Vec3      `json:"at"`
	Axis      geom.Vec3      `json:"axis"`
	Thickness float64        `json:"thickness" range:"positive"`
	Region    ToyRegion      `json:"region"`
	Detents   int            `json:"detents" range:"1..360"`
	Handles   Some[Name]     `json:"handles"`
}

// Check wants an axis, and a name that a list of turns can hold.
func (l *ToyLayer) Check() error {
	switch n := l.Source; {
	case n.Has("axis") && l.Axis == geom.Vec3{}:
		return n.Get("axis").Errorf("has no direction")
	case strings.ContainsFunc(l.Name.Text, unicode.IsSpace):
		return l.Name.Source.Errorf("a layer's name can have no space, which goes between turns")
	}
	return nil
}
