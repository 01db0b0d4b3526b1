// Package stage3 puts on a scene in space. It builds the world that a scene file
// describes, lets pointers drag things about, and draws it all. Package stage does
// what has no dimension.
package stage3

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// Stage is a running scene. Anything in its world may be removed behind its back.
type Stage struct {
	*stage.Core[geom.Vec3]
	*stage.Workshop[geom.Vec3]
	file  *scenefile.File3
	world *phys3d.World
	up    geom.Vec3 // against the gravity that it starts with

	floor      *body // nil if there is none
	bodies     []*body
	softBodies []*softBody
	particles  []*particle
	cloths     []*cloth
	ropes      []rope
	springs    []*spring
	joints     []*joint
	sand       pit // nil if there is none
	waters     []*water
	fields     []*stage.Field[geom.Vec3, geom.Box]

	softLoad scenefile.SoftLoad
	splats   *splat.Model // those of all the bodies, or nil

	hands  *hands.Hands3D
	sounds display.Sounds `snap:"-"`
	sensed draw.Sensed[phys3d.Body]

	view    display.View
	area    geom.Box    // where things happen
	eye     geom.Vec3   // where the last click came from
	brush   draw3.Brush `snap:"-"`
	points  []geom.Vec3 `snap:"-"` // scratch, for drawing
	surface geom.Mesh   `snap:"-"` // likewise
	pose    splat.Pose  `snap:"-"` // likewise
}

var _ display.Sim3 = (*Stage)(nil)

// New builds a scene. It never changes the file, which stages may share.
func New(file *scenefile.File3) (*Stage, error) {
	s := new(Stage)
	if err := s.build(file); err != nil {
		return nil, err
	}
	return s, nil
}

// build starts the stage afresh.
func (s *Stage) build(file *scenefile.File3) error {
	splats, err := file.Dress()
	if err != nil {
		return err
	}
	core := stage.NewCore(&file.Header, phys3d.Fixed)
	*s = Stage{
		Core:   core,
		splats: splats,
		file:   file,
		world:  phys3d.NewWorld(stage.ConfigOf[geom.Box](&file.World, core.Misuse)),
		up:     file.Up(),
		sensed: draw.Sensed[phys3d.Body]{},
	}
	s.hands = hands.New3D(s.world)
	s.hands.Up, s.hands.Pick = s.up, s.pick
	stage.EnrolWorld(core, s.world)

	b := &core.Builder
	if file.Floor != nil {
		b.Build(file.Floor.Source, s.addFloor)
	}
	stage.Section(b, "bodies", file.Bodies, s.addBodies)
	stage.Section(b, "particles", file.Particles, s.addParticles)
	stage.Section(b, "soft_bodies", file.SoftBodies, s.addSoftBodies)
	stage.Section(b, "chains", file.Chains, s.addChain)
	stage.Section(b, "cloths", file.Cloths, s.addCloth)
	stage.Section(b, "ropes", file.Ropes, s.addRope)
	stage.Section(b, "springs", file.Springs, s.addSpring)
	stage.Section(b, "joints", file.Joints, s.addJoint)
	stage.Section(b, "fields", file.Fields, s.addField)
	stage.Section(b, "water", file.Water, s.addWater)
	stage.Optionally(b, "sand", s.addSand)
	stage.Section(b, "drives", file.Drives, s.AddDrive)
	stage.Section(b, "actions", file.Actions, s.addAction)
	stage.Section(b, "labels", file.Labels, s.AddLabel)
	s.chooseView()
	s.Workshop = stage.NewWorkshop(core, craft{s}, &file.World, s.up, &file.Changes)
	return s.Finish()
}

func (s *Stage) addField(spec *scenefile.Field[geom.Vec3]) error {
	f, err := stage.AddField[geom.Box](s.Core, spec, s.file.World.Meter(), s.world.AddField)
	s.fields = append(s.fields, f)
	return err
}

// Reset implements [display.Sim]. It makes a new world.
func (s *Stage) Reset() {
	_ = s.build(s.file) // what was built once can be built again
}

// Step implements [display.Sim].
func (s *Stage) Step() {
	s.Tick(func() {
		s.hands.Step(phys3d.StepTime)
		s.world.Step(phys3d.StepTime)
		if s.sand != nil {
			s.sand.Step()
		}
	})
	s.listen()
	draw3.Sense(s.sensed, s.world)
	for _, f := range s.fields {
		f.Blow()
	}
	for w := range stage.Valid(s.waters) {
		w.Flow()
	}
}

// World returns the world.
func (s *Stage) World() *phys3d.World { return s.world }

// Bodies lists the scene's bodies, oldest first, each with its name or "".
func (s *Stage) Bodies() iter.Seq2[string, phys3d.Body] { return stage.Roll[phys3d.Body](s.bodies) }

// Particles lists the scene's particles, oldest first, each with its name or "".
func (s *Stage) Particles() iter.Seq2[string, phys3d.Particle] {
	return stage.Roll[phys3d.Particle](s.particles)
}
