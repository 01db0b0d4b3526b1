package busy

import (
	"errors"
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
	"github.com/jostle/jostle/toy"
)

const toySteps = 210

// traceToy builds a toy from the kit, and has a hand pull at each of its parts in turn.
// It ends on the way home.
func traceToy(workers int) (hashes []string, err error) {
	note := func(e error) { err = errors.Join(err, e) }
	t, e := toy.New(toyDef(note))
	if e != nil {
		return nil, e
	}
	t.World().SetWorkers(workers)

	const pull = 24 // steps
	camera, pointer := hands.Camera{Eye: v3(1, 5, 9)}, hands.Pointer{}
	names := []string{"lid", "dial", "drawer", "egg", "twig", "ball", toy.BodyName}
	for step := range toySteps {
		pointer.Time = t.Time()
		switch turn := step / pull; {
		case step == toySteps-pull/2:
			t.GoHome()
		case turn >= len(names):
		case step%pull == 0:
			pointer.Pixel, _ = camera.Pixel(t.Part(names[turn]).Position())
			if !t.Press(pointer, camera.Ray(pointer)) {
				note(fmt.Errorf("the hand missed the %s", names[turn]))
			}
			t.SetControl("size", float64(turn%2))
		case step%pull == pull-1:
			t.Release(pointer, camera.Ray(pointer))
		default:
			pointer.Pixel = pointer.Pixel.Add(geom.Polar(7, float64(step%pull)/20-1.5))
			t.Drag(pointer, camera.Ray(pointer))
		}
		t.Step()
		hashes = append(hashes, fmt.Sprintf("%016x", t.Hash()))
	}
	return hashes, err
}

func toyDef(note func(error)) toy.Def {
	build := func(s kit.Shape, x, y, z float64) splat.Cloud {
		cloud, err := s.Translate(v3(x, y, z)).Build(kit.Options{Detail: 0.1})
		note(err)
		return cloud
	}
	block := func(x, y, z float64) kit.Shape { return kit.Box(v3(x, y, z), 0.05) }
	return toy.Def{
		Splats:   build(kit.Blend(0.2, block(3, 1, 1.5), kit.Capsule(0.12, 1).Translate(v3(-1.2, 0.8, 0))), 0, 0, 0),
		Softness: 0.5, Upright: true, OnMisuse: note,
		Pieces: []toy.Piece{
			{Name: "lid", Splats: build(block(1, 0.2, 1.4), 0, 0.6, 0), Joint: toy.JointDef{Kind: toy.Hinge, At: toy.SomePoint(v3(0, 0.5, -0.7))}},
			{Name: "dial", Splats: build(kit.Cylinder(0.3, 0.2, 0), 1.1, 0.6, 0), Joint: toy.JointDef{Kind: toy.Dial, Detents: 12}},
			{Name: "drawer", Splats: build(block(0.5, 0.4, 0.3), 1, 0, 0.9), Joint: toy.JointDef{Kind: toy.Slider, Stick: 0.05}},
			{Name: "egg", Splats: build(kit.Ellipsoid(v3(0.4, 0.6, 0.4)), -1, 0, 0.9), Joint: toy.JointDef{Kind: toy.Socket}},
			{Name: "twig", Region: func(p geom.Vec3) bool { return p.Y > 0.7 }, Joint: toy.JointDef{Kind: toy.Break}},
			{Name: "ball", Splats: build(kit.Sphere(0.25), -2, -0.25, 1), Material: material.Baseball},
			{Name: "vane", Splats: build(block(0.5, 0.2, 0.2), 0, 0.8, -0.4), Parent: "lid", Joint: toy.JointDef{Kind: toy.Weld}},
		},
		Cloths: []toy.ClothDef{{
			Name: "cape", Corners: [4]geom.Vec3{v3(-1.4, 0.4, -0.8), v3(-0.6, 0.4, -0.8), v3(-0.5, 0.4, -1.4), v3(-1.4, 0.4, -1.3)},
			Columns: 4, Rows: 4, Ties: []toy.Tie{{To: toy.BodyName, Along: []geom.Vec3{v3(-1.4, 0.4, -0.8), v3(-0.6, 0.4, -0.8)}}},
		}},
		Ropes:    []toy.RopeDef{{Path: []geom.Vec3{v3(1.5, 0, -0.5), v3(2, 0.3, -0.6)}, From: toy.BodyName, Links: 5, Fabric: toy.Fabric{Memory: 0.2, Snap: 1}}},
		Controls: []toy.Control{{Name: "size"}},
		Drive: func(d toy.Driver) {
			turn := geom.Turn(v3(0, 1, 0), d.Time()+d.Part("dial").Travel())
			d.SetPose("vane", splat.PartPose{Rotation: turn, Pivot: d.Part("vane").Home(), Scale: d.Control("size")})
		},
	}
}
