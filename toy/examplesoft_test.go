package toy_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/splat/kit"
	"github.com/jostle/jostle/toy"
)

// A flag, with a streamer on its corner, stands out in a wind.
func ExampleClothDef() {
	pole, _ := kit.Cylinder(0.04, 3, 0).Build(kit.Options{Detail: 0.04})
	top, foot := geom.V3(0, 1.4, 0.06), geom.V3(0, 0.6, 0.06)
	fly := geom.V3(0, 0, 1.2)
	t, _ := toy.New(toy.Def{
		Splats: pole, Fixed: true, Wind: geom.V3(15, 0, 0),
		Cloths: []toy.ClothDef{{
			Name: "flag", Corners: [4]geom.Vec3{top, top.Add(fly), foot.Add(fly), foot},
			Ties: []toy.Tie{{To: toy.BodyName, Along: []geom.Vec3{top, foot}}},
		}},
		Ropes: []toy.RopeDef{{Name: "streamer", Path: []geom.Vec3{foot.Add(fly), fly}, From: "flag"}},
	})
	for range 60 {
		t.Step()
	}
	fmt.Println("downwind:", t.Soft("streamer").AppendPoints(nil)[0].X > 0.5)
	// Output: downwind: true
}

// A yo-yo is lifted, and spins as it falls.
func ExampleSpool() {
	disc, _ := kit.Ellipsoid(geom.V3(1, 1, 0.5)).Build(kit.Options{Detail: 0.05})
	t, _ := toy.New(toy.Def{
		Splats: disc,
		Ropes:  []toy.RopeDef{{Path: []geom.Vec3{{Y: 2.5}, {}}, From: toy.Air, To: toy.BodyName, Spool: toy.Spool{Radius: 0.1}}},
	})
	dragBy(t, geom.Vec3{}, geom.V3(0, 1.5, 0))
	for range 30 {
		t.Step()
	}
	spin := t.Part(toy.BodyName).Body().AngularVelocity()
	fmt.Println("spinning:", spin.Len() > 10)
	// Output: spinning: true
}

func ExampleDef_stretch() {
	jelly, _ := kit.Box(geom.V3(1, 1, 1), 0.2).Build(kit.Options{Detail: 0.05, Spacing: 0.05})
	t, _ := toy.New(toy.Def{Splats: jelly, Stretch: 0.7})
	dragBy(t, geom.V3(0.3, 0.3, 0.5), geom.V3(0.4, 0, 0))
	t.Step()
	fmt.Println(len(t.Pose().Pulls), "pull; sprang back:", t.Events()[0].Kind == toy.Sprang)
	// Output: 1 pull; sprang back: true
}

// dragBy takes hold of what is seen at a point, moves it, waits a second and lets go.
func dragBy(t *toy.Toy, at, by geom.Vec3) {
	camera := hands.Camera{Eye: geom.V3(0, 0, 10)}
	var p hands.Pointer
	p.Pixel, _ = camera.Pixel(at)
	t.Press(p, camera.Ray(p))
	p.Pixel, _ = camera.Pixel(at.Add(by))
	t.Drag(p, camera.Ray(p))
	for range 60 {
		t.Step()
	}
	p.Time = 1
	t.Release(p, camera.Ray(p))
}
