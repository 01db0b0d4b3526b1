package stage2

import (
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/sandpit"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// addSand comes after the bodies, so that the fills go round them.
func (s *Stage) addSand() (err error) {
	s.sand, err = sandpit.NewPlane(s.Core, s.file, s.world, func(f *scenefile.Form2) phys2d.Shape { return s.form(f, 1) })
	for i := 0; err == nil && i < len(s.bodies); i++ {
		s.arm(s.bodies[i])
	}
	return err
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

// SetWorkers sets how many goroutines share a step of the world, and of any sand.
func (s *Stage) SetWorkers(n int) {
	if s.world.SetWorkers(n); s.sand != nil {
		s.sand.World().SetWorkers(n)
	}
}
