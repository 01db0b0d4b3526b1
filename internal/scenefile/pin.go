package scenefile

import (
	"strings"

	"github.com/jostle/jostle/internal/document"
)

// Pin fixes the particle nearest a point, or all those in a region.
type Pin[V Vector[V]] struct {
	At   V
	Area *Region[V]
}

// Decode implements [document.Decoder].
func (p *Pin[V]) Decode(n *document.Node) error {
	switch {
	case n.IsList():
		return n.Decode(&p.At)
	case n.IsMapping():
		return n.Decode(&p.Area)
	}
	return n.Want("a point such as [" + strings.Join([]string{"1", "2", "3"}[:len(Axes(&p.At))], ", ") + "], or {min: POINT, max: POINT}")
}
