package scene

import (
	"github.com/jostle/jostle/internal/backstage"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

// Scene3D is a three-dimensional world, with the names, drives and actions that
// its file gave it. Make one with [Load3D] or [Parse3D]. Like its world, it is
// for one goroutine at a time.
type Scene3D struct {
	door
	stage *stage3.Stage
}

// Load3D builds the scene in the file at path. The meshes that it names are
// found from that file's folder.
func Load3D(path string) (*Scene3D, error) { return build3D(scenefile.Load(path)) }

// Parse3D builds the scene in data. Errors call the file by the given name.
// It opens no file, so a scene that names one is an error.
func Parse3D(name string, data []byte) (*Scene3D, error) { return build3D(scenefile.Parse(name, data)) }

func build3D(file scenefile.File, err error) (*Scene3D, error) {
	built, err := build(file, err, stage3.New)
	if err != nil {
		return nil, err
	}
	return &Scene3D{backstage.To(built), built}, nil
}

// World returns the scene's world, which is yours to read and change, user data
// included. Stepping it directly leaves the drives and timed actions out.
func (s *Scene3D) World() *phys3d.World { return s.stage.World() }

// Sand returns the scene's sand, which is yours to read and change, or nil if it has none.
// Its points are in a frame that turns with the container, and the pose is that frame's
// in the world now. The scene sets its gravity and its spin at each step.
func (s *Scene3D) Sand() (*sand.World3D, phys3d.Pose) { return s.stage.Sand() }

// Warnings names what may be mistakes in the file, as [Scene2D.Warnings] does.
func (s *Scene3D) Warnings() []string { return s.stage.Warnings() }

// Step works the drives and timed actions, and moves the world on by
// [phys3d.StepTime]. Call it 60 times a second, and read the world's events after each.
func (s *Scene3D) Step() { s.stage.Step() }

// Key sets off the actions bound to a key, which is named as in the file and in
// lower case: "a", "7", "space", "left".
func (s *Scene3D) Key(name string) { s.stage.Key(name) }

// Click sets off the actions bound to a click, at a point of the world. What they
// spawn starts above it.
func (s *Scene3D) Click(at phys3d.Vec3) { s.stage.ClickAt(at) }

// Body returns the body that has a name, and whether the file has one. Those of
// a repeat or a chain are named NAME.0, NAME.1 and so on, or NAME.first and
// NAME.last.
func (s *Scene3D) Body(name string) (phys3d.Body, bool) { return find[phys3d.Body](s.stage, name) }

// Particle returns the particle that has a name, and whether the file has one.
// Those of a repeat, a rope or a cloth are named as for [Scene3D.Body].
func (s *Scene3D) Particle(name string) (phys3d.Particle, bool) {
	return find[phys3d.Particle](s.stage, name)
}

// Spring returns the spring that has a name, and whether the file has one.
func (s *Scene3D) Spring(name string) (phys3d.Spring, bool) {
	return find[phys3d.Spring](s.stage, name)
}

// Joint returns the joint that has a name, and whether the file has one.
func (s *Scene3D) Joint(name string) (phys3d.Joint, bool) { return find[phys3d.Joint](s.stage, name) }

// SoftBody returns the soft body that has a name, and whether the file has one.
// Those of a repeat are named as for [Scene3D.Body].
func (s *Scene3D) SoftBody(name string) (phys3d.SoftBody, bool) {
	return find[phys3d.SoftBody](s.stage, name)
}

// Water returns the water that has a name, and whether the file has one.
func (s *Scene3D) Water(name string) (phys3d.Water, bool) { return find[phys3d.Water](s.stage, name) }

// Rope returns the rope that has a name, and whether its first or its last particle is left.
func (s *Scene3D) Rope(name string) (phys3d.Rope, bool) {
	return findWhole(s.stage, name, phys3d.Particle.Rope)
}

// Cloth returns the cloth that has a name, and whether its first or its last particle is left.
func (s *Scene3D) Cloth(name string) (phys3d.Cloth, bool) {
	return findWhole(s.stage, name, phys3d.Particle.Cloth)
}

// Field returns the field that has a name, and whether the file has one.
func (s *Scene3D) Field(name string) (phys3d.Field, bool) { return find[phys3d.Field](s.stage, name) }
