package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/stage/sandpit"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// A pit is a [sandpit.Plane]. Only [Stage.addSand] names that type, so a program with no sand can leave it out.
type pit interface {
	Step()
	Draw(l *display.List)
	DrawOver(l *display.List)
	Mark(m *rewind.Moment, pointer any)
	Press(pointer int, at geom.Vec2) bool
	Drag(pointer int, to geom.Vec2)
	Lift(pointer int)
	Arm(b phys2d.Body, charge scenefile.Charge)
	Effect(spec *scenefile.Action2) (stage.Effect[geom.Vec2], error)
	Reach() geom.Rect
	World() *sand.World2D
}

// addSand comes after the bodies, so that the fills go round them.
func (s *Stage) addSand() error {
	if !linked.Sand {
		return linked.ErrAbsent
	}
	plane, err := sandpit.NewPlane(s.Core, s.file, s.world, func(f *scenefile.Form2) phys2d.Shape { return s.form(f, 1) })
	if err != nil {
		return err
	}
	s.sand = plane
	for _, b := range s.bodies {
		s.arm(b)
	}
	return nil
}

// arm makes a shell of a body that blasts, once there is sand.
func (s *Stage) arm(b *body) {
	if s.sand != nil && b.blasts != nil {
		s.sand.Arm(b.Body, *b.blasts)
	}
}

// Sand returns the scene's sand, or nil.
func (s *Stage) Sand() *sand.World2D {
	if s.sand == nil {
		return nil
	}
	return s.sand.World()
}

// Hash returns a digest of the whole state: the world's, with any sand.
func (s *Stage) Hash() uint64 {
	if s.sand == nil {
		return s.world.Hash()
	}
	return sandpit.Hash(s.world.Hash(), s.sand.World().Hash())
}

// SetWorkers sets how many goroutines share a step of the world, and of any sand.
func (s *Stage) SetWorkers(n int) {
	if s.world.SetWorkers(n); s.sand != nil {
		s.sand.World().SetWorkers(n)
	}
}
