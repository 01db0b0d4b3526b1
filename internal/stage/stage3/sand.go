package stage3

import (
	"github.com/jostle/jostle/internal/stage/sandpit"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

func (s *Stage) addSand() (err error) {
	if s.sand, err = sandpit.NewSpace(s.Core, s.file, s.world, Convex); err != nil {
		return err
	}
	for _, name := range s.file.Sand.Holds {
		held, err := s.findBodies(&name)
		if err != nil {
			return err
		}
		for _, b := range held {
			if b.Free() {
				return name.Source.Errorf("%q would fall; give it kind: static", name.Text)
			}
			s.sand.Carry(b.Body)
		}
	}
	return nil
}

// Sand returns the scene's sand, or nil, and the pose of its frame in the world.
func (s *Stage) Sand() (*sand.World3D, phys3d.Pose) {
	if s.sand == nil {
		return nil, phys3d.Pose{}
	}
	return s.sand.World(), s.sand.Pose()
}

// SetWorkers sets how many goroutines share a step of the world, and of any sand.
func (s *Stage) SetWorkers(n int) {
	if s.world.SetWorkers(n); s.sand != nil {
		s.sand.World().SetWorkers(n)
	}
}
