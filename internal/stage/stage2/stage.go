// Package stage2 puts on a scene in the plane. It builds the world that a scene
// file describes, lets pointers drag things about, and draws it all. Package stage
// does what has no dimension.
package stage2

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// Stage is a running scene. Anything in its world may be removed behind its back.
type Stage struct {
	*stage.Core[geom.Vec2]
	*stage.Workshop[geom.Vec2]
	file  *scenefile.File2
	world *phys2d.World
	hands *hands.Hands2D

	solids     map[*figure.Figure]phys2d.Shape `snap:"-"` // outlines that have been cut into parts
	moulding   moulding                        `snap:"-"`
	bodies     []*body
	particles  []*particle
	softBodies []*softBody
	springs    []*spring // those of ropes too, but not of cloths
	cloths     []*cloth
	lattices   []*lattice
	joints     []*joint
	fields     []*stage.Field[geom.Vec2, geom.Rect]
	sand       pit // nil if there is none
	waters     []*water

	brittle map[phys2d.Body]*body
	shards  map[phys2d.Body]bool

	view   geom.Rect
	sensed draw.Sensed[phys2d.Body]
	brush  draw2.Brush  `snap:"-"`
	points []geom.Vec2  `snap:"-"` // scratch, for drawing
	region geom.Outline `snap:"-"` // likewise
}

var _ display.Sim2 = (*Stage)(nil)

// New builds a scene. It never changes the file, which stages may share.
func New(file *scenefile.File2) (*Stage, error) {
	s := new(Stage)
	if err := s.build(file); err != nil {
		return nil, err
	}
	return s, nil
}

// Reset implements [display.Sim]. It makes a new world.
func (s *Stage) Reset() {
	_ = s.build(s.file) // what was built once can be built again
}

// Step implements [display.Sim].
func (s *Stage) Step() {
	s.Tick(func() {
		s.hands.Step(phys2d.StepTime)
		s.world.Step(phys2d.StepTime)
		draw2.Sense(s.sensed, s.world)
		s.shatterHit()
		if s.sand != nil {
			s.sand.Step()
		}
	})
	for _, f := range s.fields {
		f.Blow()
	}
	s.carrySpecks()
}

// World returns the world.
func (s *Stage) World() *phys2d.World { return s.world }

// Bodies lists the scene's bodies, oldest first, each with its name or "".
func (s *Stage) Bodies() iter.Seq2[string, phys2d.Body] { return stage.Roll[phys2d.Body](s.bodies) }

// Particles lists the scene's particles, oldest first, each with its name or "".
func (s *Stage) Particles() iter.Seq2[string, phys2d.Particle] {
	return stage.Roll[phys2d.Particle](s.particles)
}

// SoftBodies lists the scene's soft bodies, oldest first, each with its name or "".
func (s *Stage) SoftBodies() iter.Seq2[string, phys2d.SoftBody] {
	return stage.Roll[phys2d.SoftBody](s.softBodies)
}
