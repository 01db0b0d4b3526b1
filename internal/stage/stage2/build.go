package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// build starts the stage afresh.
func (s *Stage) build(file *scenefile.File2) error {
	core := stage.NewCore(&file.Header, phys2d.Fixed)
	*s = Stage{
		Core:    core,
		file:    file,
		world:   phys2d.NewWorld(stage.ConfigOf[geom.Rect](&file.World, core.Misuse)),
		solids:  map[*figure.Figure]phys2d.Shape{},
		brittle: map[phys2d.Body]*body{},
		shards:  map[phys2d.Body]bool{},
		sensed:  draw.Sensed[phys2d.Body]{},
	}
	s.hands = hands.New2D(s.world)
	stage.EnrolWorld(core, s.world)

	b := &core.Builder
	stage.Section(b, "bodies", file.Bodies, s.addBodies)
	stage.Section(b, "particles", file.Particles, s.addParticles)
	stage.Section(b, "soft_bodies", file.SoftBodies, s.addSoftBodies)
	stage.Section(b, "chains", file.Chains, s.addChain)
	stage.Section(b, "cloths", file.Cloths, s.addCloth)
	stage.Section(b, "lattices", file.Lattices, s.addLattice)
	stage.Section(b, "ropes", file.Ropes, s.addRope)
	stage.Section(b, "springs", file.Springs, s.addSpring)
	stage.Section(b, "joints", file.Joints, s.addJoint)
	stage.Section(b, "fields", file.Fields, s.addField)
	stage.Section(b, "water", file.Water, s.addWater)
	stage.Optionally(b, "sand", s.addSand)
	stage.Section(b, "drives", file.Drives, s.AddDrive)
	stage.Section(b, "actions", file.Actions, s.addAction)
	stage.Section(b, "labels", file.Labels, s.AddLabel)
	s.view = s.chooseView()
	s.Workshop = stage.NewWorkshop(core, craft{s}, &file.World, geom.V(0, s.up()), &file.Changes)
	return s.Finish()
}

func (s *Stage) addField(spec *scenefile.Field[geom.Vec2]) error {
	f, err := stage.AddField[geom.Rect](s.Core, spec, s.file.World.Meter(), s.world.AddField)
	s.fields = append(s.fields, f)
	return err
}
