package busy

import (
	"errors"
	"image"
	"image/color/palette"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// sands is a vessel of sand in space, and a pit in the plane with its bodies.
type sands struct {
	vessel  *sand.World3D
	pit     *sand.World2D
	bodies  *plane
	workers int
}

func newSands(workers int) *sands {
	s := &sands{bodies: newPlane(workers), workers: workers}
	s.layOut(sand.Config2D{Width: 1, Height: 1}, sand.Config3D{Width: 1, Height: 1, Depth: 1})
	return s
}

// layOut makes the two grids.
func (s *sands) layOut(pit sand.Config2D, vessel sand.Config3D) {
	pit.Bodies, pit.Workers, pit.OnMisuse = s.bodies.World, s.workers, s.bodies.note
	vessel.Workers, vessel.OnMisuse = s.workers, s.bodies.note
	var errPit, errVessel error
	s.pit, errPit = sand.New2D(pit)
	s.vessel, errVessel = sand.New3D(vessel)
	s.bodies.note(errors.Join(errPit, errVessel))
}

// busySands tumbles, spins and blasts a vessel of every kind of grain, beside a pit in which bodies dig.
func busySands(workers int) scene {
	s := newSands(workers)
	s.layOut(sand.Config2D{Width: 100, Height: 80, CellSize: 0.05, Gravity: geom.V(0, -10)}, sand.Config3D{
		Width: 32, Height: 32, Depth: 96, CellSize: 0.1, Origin: v3(-1.6, -1.6, -4.8),
		Container: sand.Hourglass(geom.Vec3{}, 1.5, 3, 0.3).Union(sand.Mesh(mesh.Box(1, 1, 9).Rotate(geom.Turn(v3(1, 2, 9), 0.5)))),
	})
	vessel, pit, bodies := s.vessel, s.pit, s.bodies
	bodies.SetGravity(geom.V(0, -10))
	bodies.SetBounds(geom.R(0, 0, 5, 4))

	vessel.Fill(sand.Sphere(v3(0, 1, 0), 0.9), sand.FillDef{})
	vessel.Fill(sand.Sphere(v3(0, -1, 0), 0.5), sand.FillDef{Kind: sand.Damp, Dye: true})
	vessel.Fill(sand.Region3D{}, sand.FillDef{Kind: sand.Liquid, Count: 1500})
	picture := image.NewPaletted(image.Rect(0, 0, 16, 16), palette.Plan9)
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i)
	}
	bodies.note(vessel.Paint(picture, picture, 1))

	pit.Fill(sand.Rect(geom.R(0, 0, 5, 1.2)), sand.FillDef{})
	bodies.AddBody(phys2d.Box(1.4, 0.2), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: geom.V(1, 1), Velocity: geom.V(1, 0.2), AngularVelocity: 2})
	bodies.AddBody(phys2d.Circle(0.3), phys2d.BodyDef{Position: geom.V(2, 2.5), Velocity: geom.V(3, -4)})
	return s
}

func (s *sands) step(n int) {
	s.vessel.SetGravity(geom.Turn(v3(1, 0, 1), float64(n)/15).Rotate(v3(0, -10, 0)))
	s.vessel.SetSpin(v3(0, float64(n/70%3*4), 0))
	if n%40 == 20 {
		s.vessel.Blast(v3(0, -0.8, 0), 0.6, 5)
		s.pit.Blast(geom.V(3.5, 1), 0.4, 4)
	}
	s.advance()
}

func (s *sands) advance() {
	s.vessel.Step()
	s.bodies.Step(sand.StepTime)
	s.pit.Step()
}

func (s *sands) hash() uint64 { return s.vessel.Hash() ^ s.pit.Hash() ^ s.bodies.Hash() }
func (s *sands) fault() error { return s.bodies.fault() }

func (s *sands) save() [][]byte {
	return [][]byte{snapshot.FileOf(s.vessel.Save), snapshot.FileOf(s.pit.Save), snapshot.FileOf(s.bodies.Save)}
}

func (s *sands) restore(files [][]byte) error {
	return errors.Join(snapshot.RestoreFrom(files[0], s.vessel.Restore), snapshot.RestoreFrom(files[1], s.pit.Restore), s.bodies.restore(files[2:]))
}
