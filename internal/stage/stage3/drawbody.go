package stage3

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// A piece is how one of a body's shapes is drawn. Copies of a body share theirs.
type piece struct {
	draw3.Piece
	color *scenefile.Color // nil for the body's
}

// newPiece returns the piece for a part of the file, whose shape has been put in its place.
func newPiece(spec *scenefile.Part3, shape phys3d.Shape) (p piece) {
	for p.Part = range shape.Parts() {
		break
	}
	p.Place, p.color = p.Pose(), spec.Color
	switch {
	case spec.Mesh != "": // all of it, though it may collide as its hull
		p.Place, p.Model = phys3d.Pose{Position: spec.At, Rotation: spec.Rotation.Rotation}, draw3.Lazily(spec.Model, draw3.Crease)
	case spec.HeightField != nil: // a coarse grid stands for smooth hills
		p.Model = draw3.Lazily(p.Mesh, 2*draw3.Crease)
	case spec.Rounded > 0:
		p.Model = draw3.Lazily(p.Mesh, draw3.Crease)
	case spec.Hull != nil:
		p.Model = draw3.Lazily(p.Mesh, 0)
	}
	return p
}

func (s *Stage) drawBody(l *display.List3, b *body) {
	pose := b.Pose()
	for i := range b.pieces {
		p := &b.pieces[i]
		look := display.Look{Color: p.Shade(stage.ColorOr(p.color, b.color), b.sensor, s.sensed[b.Body] > 0, b.oneWay)}
		if b.finish != nil {
			look.Finish = display.Finish(*b.finish)
		} else if len(b.pieces) == 1 && b.Kind() != phys3d.Static && p.Rolls(l, b.scale) {
			look.Finish = display.Marked
		}
		p.Draw(l, pose, b.scale, look)
	}
}
