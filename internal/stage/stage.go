// Package stage puts on a scene. It builds the world that a scene file
// describes, works its drives and actions, lets pointers drag things about, and
// draws it all.
package stage

import (
	"iter"
	"math/rand/v2"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// Stage is a running scene. Anything in its world may be removed behind its back.
type Stage struct {
	file   *scenefile.File
	world  *phys2d.World
	steps  int
	chance *rand.Rand

	names      map[string]*group
	filters    filters
	solids     map[*figure.Figure]phys2d.Shape // outlines that have been cut into parts
	moulding   moulding
	bodies     []*body
	particles  []*particle
	softBodies []*softBody
	springs    []*spring // those of ropes too, but not of cloths
	cloths     []*cloth
	lattices   []*lattice
	joints     []*joint
	fields     []*field
	waters     []*water

	drives  []drive
	actions []action
	knobbed int // the number of things that drives, actions and labels refer to
	brittle map[phys2d.Body]*body
	shards  map[phys2d.Body]bool
	grips   map[int][]grip // by pointer

	view    geom.Rect
	labels  []label
	trails  []*trail
	sensed  map[phys2d.Body]int // how many things each sensor is touching
	painted int                 // how many colours the palette has handed out
	points  []geom.Vec2         // scratch, for drawing
	region  geom.Outline        // likewise
}

var _ display.Sim2 = (*Stage)(nil)

// New builds a scene. It never changes the file, which stages may share.
func New(file *scenefile.File) (*Stage, error) {
	s := new(Stage)
	if err := s.build(file); err != nil {
		return nil, file.Blame(err)
	}
	return s, nil
}

// Reset implements [display.Sim]. It makes a new world.
func (s *Stage) Reset() {
	_ = s.build(s.file) // what was built once can be built again
}

// Step implements [display.Sim].
func (s *Stage) Step() {
	s.runTimers()
	s.steps++
	for _, d := range s.drives {
		d.steer(s.Time())
	}
	s.world.Step(phys2d.StepTime)
	s.countSensed()
	s.shatterHit()
	s.extendTrails()
	s.blowStreaks()
	s.carrySpecks()
}

// World returns the world.
func (s *Stage) World() *phys2d.World { return s.world }

// Warnings names what the scene's drawings have that cannot be drawn.
func (s *Stage) Warnings() []string { return s.file.Warnings() }

// Time returns the seconds that the steps so far add up to.
func (s *Stage) Time() float64 { return float64(s.steps) / display.Rate }

// Bodies lists the scene's bodies, oldest first, each with its name or "".
func (s *Stage) Bodies() iter.Seq2[string, phys2d.Body] {
	return func(yield func(string, phys2d.Body) bool) {
		for b := range valid(s.bodies) {
			if !yield(b.name, b.Body) {
				return
			}
		}
	}
}

// Particles lists the scene's particles, oldest first, each with its name or "".
func (s *Stage) Particles() iter.Seq2[string, phys2d.Particle] {
	return func(yield func(string, phys2d.Particle) bool) {
		for p := range valid(s.particles) {
			if !yield(p.name, p.Particle) {
				return
			}
		}
	}
}

// SoftBodies lists the scene's soft bodies, oldest first, each with its name or "".
func (s *Stage) SoftBodies() iter.Seq2[string, phys2d.SoftBody] {
	return func(yield func(string, phys2d.SoftBody) bool) {
		for b := range valid(s.softBodies) {
			if !yield(b.name, b.SoftBody) {
				return
			}
		}
	}
}

// A thing is a handle to something in the world, with what the stage knows of it.
type thing interface {
	Valid() bool
	handle() any
	settings() []setting
}

// A mover is a body, a particle or a soft body.
type mover interface {
	thing
	Position() geom.Vec2
	Remove()
	free() bool // whether forces move it
	kick(velocity geom.Vec2, spin float64)
}

// valid lists the things that are still in the world.
func valid[T thing](things []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, t := range things {
			if t.Valid() && !yield(t) {
				return
			}
		}
	}
}

func gone[T thing](t T) bool { return !t.Valid() }
