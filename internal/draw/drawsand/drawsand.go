// Package drawsand keeps a [display.Sand] up to date with a world of sand.
package drawsand

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/sand"
)

// A Plane draws sand in the plane, with its walls.
type Plane struct {
	World *sand.World2D

	shown    *display.Sand
	revision uint64
	grains   []sand.Grain2D
}

// Draw puts the sand in a frame.
func (p *Plane) Draw(l *display.List) {
	if p.shown == nil || p.World.Revision() != p.revision {
		p.Grains().SetWalls(display.Slate, func(at geom.Vec3) bool { return p.World.WallAt(geom.V(at.X, at.Y)) })
	}
	l.ShowSand(p.shown)
}

// Grains returns the grains as they are now, for a caller that sees to the walls and shows them itself.
func (p *Plane) Grains() *display.Sand {
	if w := p.World; p.shown == nil || w.Revision() != p.revision {
		if p.shown == nil {
			r := w.Bounds()
			p.shown = grid(geom.Box{Min: lift(r.Min), Max: lift(r.Max)}, w.CellSize())
		}
		p.revision, p.grains = w.Revision(), w.AppendGrains(p.grains[:0])
		p.shown.Clear()
		for _, g := range p.grains {
			p.shown.Add(g.ID, lift(g.Position), display.Color(g.Color), g.Kind == sand.Liquid)
		}
	}
	return p.shown
}

// A Space draws sand in space, in a glass box. It leaves out the walls, which would hide it.
type Space struct {
	World *sand.World3D

	shown    *display.Sand
	glass    *display.Model
	revision uint64
	grains   []sand.Grain3D
}

// Draw puts the sand in a frame.
func (s *Space) Draw(l *display.List3) {
	if s.glass == nil {
		s.glass = display.NewGlassBox(s.World.Bounds())
	}
	l.ShowSand(s.Grains(), geom.Vec3{}, geom.Rotation{})
	l.Glass(s.glass, geom.Vec3{}, geom.Rotation{}, display.Color{})
}

// Grains returns the grains as they are now, for a caller that shows them itself.
func (s *Space) Grains() *display.Sand {
	if w := s.World; s.shown == nil || w.Revision() != s.revision {
		if s.shown == nil {
			s.shown = grid(w.Bounds(), w.CellSize())
		}
		s.revision, s.grains = w.Revision(), w.AppendVisible(s.grains[:0])
		s.shown.Clear()
		for _, g := range s.grains {
			s.shown.Add(g.ID, g.Position, display.Color(g.Color), g.Kind == sand.Liquid)
		}
	}
	return s.shown
}

func grid(box geom.Box, cellSize float64) *display.Sand {
	size := box.Size().Scale(1 / cellSize)
	return display.NewSand(box.Min, cellSize, int(math.Round(size.X)), int(math.Round(size.Y)), int(math.Round(size.Z)))
}

func lift(p geom.Vec2) geom.Vec3 { return geom.V3(p.X, p.Y, 0) }
