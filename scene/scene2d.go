package scene

import (
	"github.com/jostle/jostle/internal/backstage"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// Scene2D is a two-dimensional world, with the names, drives and actions that
// its file gave it. Make one with [Load2D] or [Parse2D]. Like its world, it is
// for one goroutine at a time.
type Scene2D struct {
	door
	stage *stage2.Stage
}

// Load2D builds the scene in the file at path. The fonts and drawings that it
// names are found from that file's folder.
func Load2D(path string) (*Scene2D, error) { return build2D(scenefile.Load(path)) }

// Parse2D builds the scene in data. Errors call the file by the given name.
// It opens no file, so a scene that names one is an error.
func Parse2D(name string, data []byte) (*Scene2D, error) { return build2D(scenefile.Parse(name, data)) }

func build2D(file scenefile.File, err error) (*Scene2D, error) {
	built, err := build(file, err, stage2.New)
	if err != nil {
		return nil, err
	}
	return &Scene2D{backstage.To(built), built}, nil
}

// World returns the scene's world, which is yours to read and change, user data
// included. Stepping it directly leaves the drives and timed actions out.
func (s *Scene2D) World() *phys2d.World { return s.stage.World() }

// Sand returns the scene's sand, which is yours to read and change, or nil if it has none.
// Its gravity follows the world's.
func (s *Scene2D) Sand() *sand.World2D { return s.stage.Sand() }

// Warnings names angles that look like degrees but lack "deg", and what the scene's SVG
// drawings have that cannot be drawn, such as bitmaps and live text. Each starts with its
// place in the scene's file.
func (s *Scene2D) Warnings() []string { return s.stage.Warnings() }

// Step works the drives and timed actions, and moves the world on by
// [phys2d.StepTime]. Call it 60 times a second, and read the world's events after each.
func (s *Scene2D) Step() { s.stage.Step() }

// Key sets off the actions bound to a key, which is named as in the file and in
// lower case: "a", "7", "space", "left".
func (s *Scene2D) Key(name string) { s.stage.Key(name) }

// Click sets off the actions bound to a click, at a point of the world.
func (s *Scene2D) Click(at phys2d.Vec2) { s.stage.ClickAt(at) }

// Body returns the body that has a name, and whether the file has one. Those of
// a repeat or a chain are named NAME.0, NAME.1 and so on, or NAME.first and
// NAME.last.
func (s *Scene2D) Body(name string) (phys2d.Body, bool) { return find[phys2d.Body](s.stage, name) }

// Particle returns the particle that has a name, and whether the file has one.
// Those of a repeat, a rope or a cloth are named as for [Scene2D.Body].
func (s *Scene2D) Particle(name string) (phys2d.Particle, bool) {
	return find[phys2d.Particle](s.stage, name)
}

// SoftBody returns the soft body that has a name, and whether the file has one.
// Those of a repeat or a split are named as for [Scene2D.Body].
func (s *Scene2D) SoftBody(name string) (phys2d.SoftBody, bool) {
	return find[phys2d.SoftBody](s.stage, name)
}

// Spring returns the spring that has a name, and whether the file has one.
func (s *Scene2D) Spring(name string) (phys2d.Spring, bool) {
	return find[phys2d.Spring](s.stage, name)
}

// Joint returns the joint that has a name, and whether the file has one.
func (s *Scene2D) Joint(name string) (phys2d.Joint, bool) { return find[phys2d.Joint](s.stage, name) }

// Water returns the water that has a name, and whether the file has one.
func (s *Scene2D) Water(name string) (phys2d.Water, bool) { return find[phys2d.Water](s.stage, name) }

// Rope returns the rope that has a name, and whether its first or its last particle is left.
func (s *Scene2D) Rope(name string) (phys2d.Rope, bool) {
	return findWhole(s.stage, name, phys2d.Particle.Rope)
}

// Cloth returns the cloth that has a name, and whether its first or its last particle is left.
func (s *Scene2D) Cloth(name string) (phys2d.Cloth, bool) {
	return findWhole(s.stage, name, phys2d.Particle.Cloth)
}

// Lattice returns the lattice that has a name, and whether its first or its last particle is left.
func (s *Scene2D) Lattice(name string) (phys2d.Lattice, bool) {
	return findWhole(s.stage, name, phys2d.Particle.Lattice)
}

// Field returns the field that has a name, and whether the file has one.
func (s *Scene2D) Field(name string) (phys2d.Field, bool) { return find[phys2d.Field](s.stage, name) }
