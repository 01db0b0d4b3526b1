package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/stage/sandpit"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

// A pit is a [sandpit.Space]. Only [Stage.addSand] names that type, so a program with no sand can leave it out.
type pit interface {
	Step()
	Mark(m *rewind.Moment, pointer any)
	Draw(l *display.List3)
	CanGrab(r hands.Ray) bool
	Aim(r hands.Ray, otherwise geom.Vec3) geom.Vec3
	Press(p hands.Pointer, r hands.Ray) bool
	HeldBy(pointer int) bool
	Drag(p hands.Pointer, r hands.Ray)
	Release(p hands.Pointer, r hands.Ray) hands.Gesture
	Cancel()
	Carry(b phys3d.Body)
	Effect(spec *scenefile.Action3) (stage.Effect[geom.Vec3], error)
	Pose() phys3d.Pose
	Reach() geom.Box
	World() *sand.World3D
}

func (s *Stage) addSand() error {
	if !linked.Sand {
		return linked.ErrAbsent
	}
	space, err := sandpit.NewSpace(s.Core, s.file, s.world, Convex)
	if err != nil {
		return err
	}
	s.sand = space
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

// Hash returns a digest of the whole state: the world's, with any sand.
func (s *Stage) Hash() uint64 {
	if s.sand == nil {
		return s.world.Hash()
	}
	q := s.sand.Pose().Rotation
	return sandpit.Hash(s.world.Hash(), s.sand.World().Hash(), q.X, q.Y, q.Z, q.W)
}

// SetWorkers sets how many goroutines share a step of the world, and of any sand.
func (s *Stage) SetWorkers(n int) {
	if s.world.SetWorkers(n); s.sand != nil {
		s.sand.World().SetWorkers(n)
	}
}
