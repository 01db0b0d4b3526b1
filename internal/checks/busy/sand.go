package busy

import (
	"errors"
	"fmt"
	"image"
	"image/color/palette"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// traceSand tumbles, spins and blasts a vessel of every kind of grain, beside a pit in which bodies dig.
func traceSand(workers int) (hashes []string, err error) {
	note := func(e error) { err = errors.Join(err, e) }
	vessel, e := sand.New3D(sand.Config3D{
		Width: 32, Height: 32, Depth: 96, CellSize: 0.1, Origin: v3(-1.6, -1.6, -4.8), Workers: workers, OnMisuse: note,
		Container: sand.Hourglass(geom.Vec3{}, 1.5, 3, 0.3).Union(sand.Mesh(mesh.Box(1, 1, 9).Rotate(geom.Turn(v3(1, 2, 9), 0.5)))),
	})
	note(e)
	bodies := phys2d.NewWorld(phys2d.Config{Gravity: geom.V(0, -10), Bounds: geom.R(0, 0, 5, 4)})
	pit, e := sand.New2D(sand.Config2D{Width: 100, Height: 80, CellSize: 0.05, Gravity: geom.V(0, -10), Bodies: bodies, OnMisuse: note})
	if note(e); err != nil {
		return nil, err
	}

	vessel.Fill(sand.Sphere(v3(0, 1, 0), 0.9), sand.FillDef{})
	vessel.Fill(sand.Sphere(v3(0, -1, 0), 0.5), sand.FillDef{Kind: sand.Damp, Dye: true})
	vessel.Fill(sand.Region3D{}, sand.FillDef{Kind: sand.Liquid, Count: 1500})
	picture := image.NewPaletted(image.Rect(0, 0, 16, 16), palette.Plan9)
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i)
	}
	note(vessel.Paint(picture, picture, 1))

	pit.Fill(sand.Rect(geom.R(0, 0, 5, 1.2)), sand.FillDef{})
	bodies.AddBody(phys2d.Box(1.4, 0.2), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: geom.V(1, 1), Velocity: geom.V(1, 0.2), AngularVelocity: 2})
	bodies.AddBody(phys2d.Circle(0.3), phys2d.BodyDef{Position: geom.V(2, 2.5), Velocity: geom.V(3, -4)})

	for step := range sandSteps {
		vessel.SetGravity(geom.Turn(v3(1, 0, 1), float64(step)/15).Rotate(v3(0, -10, 0)))
		vessel.SetSpin(v3(0, float64(step/70*4), 0))
		if step%40 == 20 {
			vessel.Blast(v3(0, -0.8, 0), 0.6, 5)
			pit.Blast(geom.V(3.5, 1), 0.4, 4)
		}
		vessel.Step()
		bodies.Step(sand.StepTime)
		pit.Step()
		hashes = append(hashes, fmt.Sprintf("%016x", vessel.Hash()^pit.Hash()^bodies.Hash()))
	}
	return hashes, err
}
