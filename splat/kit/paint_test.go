package kit_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

func TestPaintLandsWhereItShould(t *testing.T) {
	ball, slab, up := kit.Sphere(1), kit.Box(v3(2, 0.2, 2), 0), geom.Vec3{Y: 1}
	odd := func(x float64) bool { return int(math.Floor(x))&1 == 1 }
	for _, c := range []struct {
		name   string
		shape  kit.Shape
		isBlue func(p geom.Vec3) bool
	}{
		{"stain", ball.Paint(red).Stain(kit.Sphere(0.6).Paint(blue).Translate(up), 0), func(p geom.Vec3) bool { return p.Dist(up) < 0.6 }},
		{"stain over all", ball.Paint(red).Stain(kit.Sphere(9).Paint(blue), 0), func(geom.Vec3) bool { return true }},
		{"first paint stays", kit.Union(ball.Paint(blue).Translate(up), ball).Paint(red), func(p geom.Vec3) bool { return p.Y > 0.5 }},
		{"painted cutter", ball.Paint(red).Cut(ball.Translate(up).Paint(blue), 0), func(p geom.Vec3) bool { return p.Y > 0.5 || p.Len() < 0.99 }},
		{"bare cutter", ball.Paint(blue).Cut(ball.Translate(up), 0), func(geom.Vec3) bool { return true }},
		{"stripes move with it", ball.Paint(kit.Stripes(up, 0.4, 0, red, blue)).Rotate(askew), func(p geom.Vec3) bool { return odd(p.Dot(askew.Rotate(up)) / 0.4) }},
		{"helix", kit.Cylinder(0.5, 2, 0).Paint(kit.Stripes(up, 0.4, 1, red, blue)), func(p geom.Vec3) bool { return odd(p.Y/0.4 + math.Atan2(p.Z, p.X)/math.Pi) }},
		{"checks", slab.Paint(kit.Checks(v3(0.45, 0, 0.45), red, blue)), func(p geom.Vec3) bool { return odd(p.X/0.45) != odd(p.Z/0.45) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			splats := build(t, c.shape)
			for i := range splats {
				s := &splats[i]
				isBlue := s.Color == [3]float32{0, 0, 1} && s.Finish == splat.Metal
				if !isBlue && (s.Color != [3]float32{1, 0, 0} || s.Finish != splat.Matte) {
					t.Fatalf("a flake is %v, with finish %d", s.Color, s.Finish)
				}
				// A border is crisp if no flake reaches well over it.
				for _, reach := range []geom.Vec3{{}, {X: 1.5}, {X: -1.5}, {Y: 1.5}, {Y: -1.5}} {
					p := s.Center().Add(turnOf(s).Rotate(v3(reach.X*float64(s.Scale[0]), reach.Y*float64(s.Scale[1]), 0)))
					if deep(p, 1.5*detail, func(p geom.Vec3) bool { return c.isBlue(p) != isBlue }) {
						t.Fatalf("a flake at %v with sizes %v puts the wrong paint at %v", s.Center(), s.Scale, p)
					}
				}
			}
		})
	}
}

func TestPatternsHaveTheirKnownValues(t *testing.T) {
	up := geom.Vec3{Y: 1}
	fade := kit.Gradient(geom.Vec3{}, v3(0, 4, 0), red, blue)
	for i, c := range []struct {
		paint kit.Paint
		at    geom.Vec3
		blue  float32
	}{
		{fade, v3(7, 1, 0), 0.25}, {fade, v3(0, -1, 0), 0}, {fade, v3(0, 9, 0), 1},
		{fade.Follow([]geom.Vec3{{}, {X: 2}, {X: 2, Z: 2}}), v3(2, 0.1, 2), 1},
		{fade.Follow([]geom.Vec3{{}, {X: 2}, {X: 2, Z: 2}}), v3(2.1, 0, -0.1), 0.5},
		{kit.Stripes(up, 0, 2, red, blue), v3(1, 5, 1), 0}, {kit.Stripes(up, 0, 2, red, blue), v3(-1, 5, 1), 1},
	} {
		if got := c.paint(c.at).Color[2]; math.Abs(float64(got-c.blue)) > 1e-6 {
			t.Errorf("case %d: blue is %v, not %v", i, got, c.blue)
		}
	}

	// Each mottled paint has its share of its second colour. That of spots is a ball's share of its cube.
	for i, c := range []struct {
		paint       kit.Paint
		least, most float32
	}{
		{kit.Spots(0.04, 0.1, red, blue), 0.25, 0.29}, {kit.Wood(up, 0.1, red, blue), 0.4, 0.6},
		{kit.Speckle(0.1, red, blue), 0.45, 0.55}, {kit.Marble(0.3, red, blue), 0.15, 0.25},
	} {
		const n = 4000
		var share float32
		for k := range n {
			share += c.paint(v3(math.Sqrt2, math.Pi, math.E).Scale(float64(k))).Color[2] / n
		}
		if share < c.least || share > c.most {
			t.Errorf("pattern %d is %.3f blue", i, share)
		}
	}
}

func TestAnyPaintGivesSoundSplats(t *testing.T) {
	nan, none := float32(math.NaN()), geom.Vec3{}
	for i, p := range []kit.Paint{
		nil, kit.Paint(nil).Opacity(7).Follow(nil), kit.Gradient(none, none), kit.Stripes(none, 1e-300, 0, nil), kit.Spots(0, 0, nil, nil),
		kit.Wood(none, 0, red, blue), kit.Marble(math.NaN(), red, blue), kit.Speckle(math.Inf(1), red, blue),
		func(geom.Vec3) kit.Coat { return kit.Coat{Color: [3]float32{nan, -1, 9}, Finish: 99, Clear: nan} },
	} {
		for _, s := range build(t, kit.Sphere(0.2).Paint(p)) {
			for _, x := range append(s.Color[:], s.Opacity) {
				if !(x >= 0 && x <= 1) || s.Finish == splat.Captured || s.Finish > splat.Glowing {
					t.Fatalf("paint %d gives %+v", i, s)
				}
			}
		}
	}
}
