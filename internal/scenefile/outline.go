package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
)

// Tracing is the part of a [Form2] that gives a shape of any outline.
type Tracing struct {
	Outline    Rings    `json:"outline"`
	FillRule   FillRule `json:"fill_rule"`
	Text       string   `json:"text"`
	Font       string   `json:"font"`
	Align      Align    `json:"align"`
	LineHeight float64  `json:"line_height" range:"positive"`
	SVG        string   `json:"svg"`
	Size       Size     `json:"size"`

	figure *figure.Figure
}

var tracedKeys = []string{"outline", "text", "svg"}

// Figure returns the shape, upright and at its size, or nil for a plain shape.
func (t *Tracing) Figure() *figure.Figure { return t.figure }

func checkTracing(n *document.Node) error {
	return cmp.Or(checkLettering(n), n.OnlyIf(n.Has("text") || n.Has("svg"), "text or an svg", "size"))
}

// checkLettering is checkTracing but for the size.
func checkLettering(n *document.Node) error {
	return cmp.Or(
		n.OnlyIf(n.Has("outline"), "an outline", "fill_rule"),
		n.OnlyIf(n.Has("text"), "text", "font", "align", "line_height"),
	)
}

// Size is the one length that scales text, a drawing or a mesh.
type Size float64

// Decode implements [document.Decoder].
func (s *Size) Decode(n *document.Node) error {
	if n.IsList() {
		return n.Errorf(`is one number, for text, an svg or a mesh; did you mean "box"?`)
	}
	size, err := n.Number(document.Positive)
	*s = Size(size)
	return err
}

// Rings is a list of rings of points, which may be written as its one ring.
type Rings []geom.Polygon

// Decode implements [document.Decoder].
func (r *Rings) Decode(n *document.Node) error {
	if !n.IsList() || len(n.Items) == 0 {
		return n.Want("a list of points, or a list of such rings")
	}
	rings := []*document.Node{n}
	if first := n.Items[0]; len(first.Items) > 0 && first.Items[0].IsList() {
		rings = n.Items
	}
	*r = make(Rings, len(rings))
	for i, ring := range rings {
		if err := ring.Decode(&(*r)[i]); err != nil {
			return err
		}
		if len(ring.Items) < 3 {
			return ring.Errorf("has %d points, and needs at least 3", len(ring.Items))
		}
	}
	return nil
}

type (
	// FillRule says which parts of overlapping rings are inside.
	FillRule int
	// Align places lines of text, in the order of package outline's constants.
	Align int
	// Split says whether a shape makes one body or several.
	Split int
)

// The fill rules.
const (
	EvenOdd FillRule = iota
	NonZero
)

// The ways to split.
const (
	Whole Split = iota
	ByPiece
	ByElement
)

// Words implements [document.Choice].
func (FillRule) Words() []string { return []string{"evenodd", "nonzero"} }

// Words implements [document.Choice].
func (Align) Words() []string { return []string{"left", "center", "right"} }

// Words implements [document.Choice].
func (Split) Words() []string { return []string{"none", "pieces", "elements"} }
