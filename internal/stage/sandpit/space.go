package sandpit

import (
	"cmp"
	"image"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

// Space is the sand of a scene in space. Its grid keeps still in a frame of its own,
// which turns about the middle of the container.
type Space struct {
	pit[geom.Vec3, sand.Region3D]
	spec    *scenefile.Sand3
	sand    *sand.World3D
	bodies  *phys3d.World
	shapeOf func(*scenefile.Solid) phys3d.Shape

	at      geom.Vec3 // where the frame's origin is before it is turned
	gimbal  gimbal
	carried []fitting
	look    look3 `snap:"-"`
}

// A fitting is a body that is fixed to the container.
type fitting struct {
	phys3d.Body
	pose phys3d.Pose // in the sand's frame
}

// NewSpace builds a file's sand, under the gravity of a world. The function makes a convex shape.
func NewSpace(core *stage.Core[geom.Vec3], file *scenefile.File3, bodies *phys3d.World, shapeOf func(*scenefile.Solid) phys3d.Shape) (*Space, error) {
	s := &Space{spec: file.Sand, bodies: bodies, shapeOf: shapeOf, at: file.Sand.At}
	s.pit = pit[geom.Vec3, sand.Region3D]{core: core, geometry: s, meter: file.World.Meter(), extent: anywhere[geom.Vec3]()}
	s.gimbal.set(scenefile.AnglesOf(s.spec.Rotation.Rotation).Vec())
	if s.gimbal.spin = s.spec.AngularVelocity.Vec(); s.spec.Upright {
		s.gimbal.ball.upright = file.Up()
	}
	if err := s.makeWorld(); err != nil {
		return nil, err
	}
	for i := range s.spec.Walls {
		wall, err := s.locate(&s.spec.Walls[i], geom.Vec3{})
		if err := cmp.Or(err, s.afford(s.spec.Walls[i].Source)); err != nil {
			return nil, err
		}
		s.sand.AddWall(wall.region)
	}
	for i := range s.spec.Fills {
		pour, err := s.pourer(&s.spec.Fills[i])
		if err == nil {
			err = s.pourFirst(s.spec.Fills[i].Source, pour)
		}
		if err != nil {
			return nil, err
		}
	}
	return s, s.open(&s.spec.Sand, s)
}

// makeWorld gives it the gravity that it would have unturned, so that its first pictures stand as the file has them.
func (s *Space) makeWorld() error {
	spec := s.spec
	vessel, err := s.locate(&spec.Container, geom.Vec3{})
	if err := cmp.Or(err, s.contain(spec.Container.Source, vessel.box)); err != nil {
		return err
	}
	g, err := s.layOut(&spec.Sand, 48)
	if err != nil {
		return err
	}
	s.sand, err = sand.New3D(sand.Config3D{
		Width: g.cells[0], Height: g.cells[1], Depth: g.cells[2], CellSize: g.cell, Origin: g.origin,
		Gravity: s.bodies.Config().Gravity, Container: vessel.region, Smoothing: stage.Optional(spec.Smoothing),
		Seed: s.core.Chance.Uint64(), OnMisuse: s.core.Misuse,
	})
	if err != nil {
		return stage.Blame(spec.Source, err)
	}
	s.world, s.inside = s.sand, newMask(g, s.sand.WallAt)
	return nil
}

// Carry fixes a body to the container, where it is while that is not turned.
func (s *Space) Carry(b phys3d.Body) {
	s.carried = append(s.carried, fitting{b, phys3d.Pose{Position: b.Position().Sub(s.at), Rotation: b.Rotation()}})
	s.moveFittings(s.carried[len(s.carried)-1:])
}

// Pose returns that of the sand's frame in the world.
func (s *Space) Pose() phys3d.Pose {
	turn := s.gimbal.rotation
	return phys3d.Pose{Position: s.center().Sub(turn.Rotate(s.middle())), Rotation: turn}
}

// center returns the point of the world that it turns about.
func (s *Space) center() geom.Vec3 { return s.at.Add(s.middle()) }

// Reach returns a box of the world that holds the container however it turns, or nearly.
func (s *Space) Reach() geom.Box { return geom.BoxAround(s.center()).Grow(float64(0.7 * s.radius())) }

func (s *Space) radius() float64 { return float64(s.extent.Max.Dist(s.extent.Min) / 2) }

// Step turns the container, and moves the sand on.
func (s *Space) Step() {
	s.gimbal.step()
	s.moveFittings(s.carried)
	back := s.gimbal.rotation.Inverse()
	if gravity := back.Rotate(s.bodies.Config().Gravity); gravity != s.sand.Gravity() {
		s.sand.SetGravity(gravity)
	}
	if spin := back.Rotate(s.gimbal.velocity); spin != s.sand.Spin() {
		s.sand.SetSpin(spin)
	}
	s.pour()
	s.sand.Step()
}

func (s *Space) moveFittings(fittings []fitting) {
	frame := s.Pose()
	for _, f := range fittings {
		if f.Valid() {
			f.SetPosition(frame.ToWorld(f.pose.Position))
			f.SetRotation(f.pose.Rotation.Then(frame.Rotation))
		}
	}
}

// Effect returns that of an action that needs sand.
func (s *Space) Effect(spec *scenefile.Action3) (stage.Effect[geom.Vec3], error) {
	var (
		do  stage.Effect[geom.Vec3]
		err error
	)
	switch {
	case spec.Pour != nil:
		do, err = s.pourer(spec.Pour)
	case spec.Dig != nil:
		do, err = s.editor(&spec.Dig.Area, s.locator(spec.Dig), s.dig)
	case spec.Blast != nil:
		do = func(click *geom.Vec3) { s.blast(*cmp.Or(click, &spec.Blast.At), spec.Blast.Charge) }
	case spec.Turn != nil:
		turn := turning{by: spec.Turn.By.Vec(), steps: int(math.Round(cmp.Or(spec.Turn.Seconds, 1) * display.Rate))}
		do = func(*geom.Vec3) { s.gimbal.turns = append(s.gimbal.turns, turn) }
	default:
		do = s.repainter(spec.Repaint)
	}
	return func(click *geom.Vec3) {
		if click != nil {
			click = new(s.Pose().ToLocal(*click))
		}
		do(click)
	}, err
}

func (s *Space) locator(a *scenefile.Area3) locator[geom.Vec3, sand.Region3D] {
	return func(offset geom.Vec3) (place3, error) { return s.locate(a, offset) }
}

func (s *Space) pourer(spec *scenefile.Fill3) (stage.Effect[geom.Vec3], error) {
	return s.editor(&spec.Area, s.locator(&spec.Area3), func(at place3) { s.fill(at, &spec.Fill) })
}

func (s *Space) canvas() geom.Vec2 {
	var middles []geom.Vec3
	for _, g := range s.sand.AppendVisible(nil) {
		middles = append(middles, g.Position)
	}
	size, down := geom.BoxAround(middles...).Grow(float64(s.sand.CellSize()/2)).Size(), s.sand.Gravity()
	if math.Abs(down.X) > math.Abs(down.Y) {
		return geom.V(size.Y, size.X)
	}
	return geom.V(size.X, size.Y)
}

func (s *Space) paint(front, back image.Image, seconds float64) error {
	return s.sand.Paint(front, back, seconds)
}

// World returns the sand.
func (s *Space) World() *sand.World3D { return s.sand }

// Handle implements [stage.Thing].
func (s *Space) Handle() any { return s.sand }

// Mark adds the sand to a moment, if that is what a pointer is to.
func (s *Space) Mark(m *rewind.Moment, pointer any) {
	if pointer == s.sand {
		rewind.AddWorld(m, s.sand.Save, s.sand.Restore)
	}
}

// Memory implements [stage.Rememberer].
func (s *Space) Memory() any { return &s.gimbal }

// Settings implements [stage.Thing].
func (s *Space) Settings() []stage.Setting {
	return append(stage.KeptParts("at", &s.at, func() {}), s.gimbal.settings()...)
}
