package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type spring struct {
	phys3d.Spring
	stage.SpringState
	radius float64
	coiled bool
}

func (s *Stage) addSpring(spec *scenefile.Spring[geom.Vec3]) error {
	a, b, err := s.Ends(spec)
	if err != nil {
		return err
	}
	def := stage.LinkDef(&spec.Link)
	def.Length, def.Solid = stage.Optional(spec.Length), spec.Solid
	made := newSpring(s.world.AddSpring(end(a), end(b), def), &spec.Link, 0)
	made.coiled = made.Springy()
	s.springs = append(s.springs, made)
	return s.EnrolOne(spec.Name, made)
}

// newSpring wraps a spring that is a share of the way along its rope or cloth.
func newSpring(made phys3d.Spring, link *scenefile.Link, along float64) *spring {
	return &spring{Spring: made, SpringState: stage.NewSpringState(made, link, along)}
}

// end returns the world's form of an end, which for a loose one is nil.
func end(e stage.End[geom.Vec3]) phys3d.End {
	tied, _ := e.(phys3d.End)
	return tied
}

func (s *Stage) drawSpring(l *display.List3, spring *spring) {
	s.brush.Spring(l, spring.Spring, spring.coiled, spring.radius, spring.Shade())
}
