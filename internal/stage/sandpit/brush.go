package sandpit

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/sand"
)

// A brushStroke is a pointer that is painting.
type brushStroke struct {
	pointer int
	at      geom.Vec2
}

// bindBrushes gives each brush that has a key an action, which takes it up.
func (p *Plane) bindBrushes() error {
	for i := range p.spec.Brushes {
		b := &p.spec.Brushes[i]
		if b.Key == "" {
			continue
		}
		word := b.Tool.Words()[b.Tool]
		if b.Tool == scenefile.Pour {
			word = b.Kind.Words()[b.Kind]
		}
		choose := &scenefile.Action{Source: b.Source, Key: b.Key, Label: cmp.Or(b.Label, word)}
		if err := p.core.AddAction(choose, func(*geom.Vec2) { p.brush = i }); err != nil {
			return err
		}
	}
	return nil
}

// Press starts a stroke, and reports whether there is a brush to make it with.
func (p *Plane) Press(pointer int, at geom.Vec2) bool {
	if len(p.spec.Brushes) == 0 {
		return false
	}
	p.Lift(pointer)
	p.strokes = append(p.strokes, brushStroke{pointer, at})
	p.sweep(at, at)
	return true
}

// Drag carries on a pointer's stroke, if it has one.
func (p *Plane) Drag(pointer int, to geom.Vec2) {
	for i := range p.strokes {
		if s := &p.strokes[i]; s.pointer == pointer {
			p.sweep(s.at, to)
			s.at = to
		}
	}
}

// Lift ends a pointer's stroke, if it has one.
func (p *Plane) Lift(pointer int) {
	p.strokes = slices.DeleteFunc(p.strokes, func(s brushStroke) bool { return s.pointer == pointer })
}

// paintStrokes keeps a brush that is held still pouring or digging. A wall needs making only once.
func (p *Plane) paintStrokes() {
	for _, s := range p.strokes {
		if p.spec.Brushes[p.brush].Tool != scenefile.Wall {
			p.sweep(s.at, s.at)
		}
	}
}

func (p *Plane) brushRadius() float64 { return p.nozzle(&p.spec.Brushes[p.brush].Stream, 5) }

// sweep moves the brush in use from one point to another.
func (p *Plane) sweep(from, to geom.Vec2) {
	b, path := &p.spec.Brushes[p.brush], sand.Capsule(from, to, p.brushRadius())
	switch b.Tool {
	case scenefile.Pour:
		sprinkle := sand.Where2D(func(geom.Vec2) bool { return p.core.Chance.IntN(6) == 0 })
		p.sand.Fill(path.Within(sprinkle), p.flowing(&b.Stream))
	case scenefile.Dig:
		p.sand.Dig(path)
		p.sand.RemoveWall(path.Within(p.container))
		p.look.wallsChanged = true
	case scenefile.Wall:
		p.sand.AddWall(path)
		p.look.wallsChanged = true
	}
}

// drawBrushes marks the key of the brush in use, and rings each stroke.
func (p *Plane) drawBrushes(l *display.List) {
	for i, hint := range l.Hints {
		l.Hints[i].Chosen = len(p.spec.Brushes) > 0 && hint.Key == string(p.spec.Brushes[p.brush].Key)
	}
	for _, s := range p.strokes {
		l.Disc(s.at, p.brushRadius(), display.Style{Stroke: display.Chalk.Fade(0.6)})
	}
}
