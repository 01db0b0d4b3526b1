package splat_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// redSeen sums a splat's harmonics along a direction, from the published table of them.
func redSeen(c splat.Cloud, i int, way geom.Vec3) (sum float64) {
	x, y, z := way.X, way.Y, way.Z
	xx, yy, zz := x*x, y*y, z*z
	table := []float64{
		-0.4886025 * y, 0.4886025 * z, -0.4886025 * x,
		1.0925484 * x * y, -1.0925484 * y * z, 0.3153916 * (3*zz - 1), -1.0925484 * x * z, 0.5462742 * (xx - yy),
		-0.5900436 * y * (3*xx - yy), 2.8906114 * x * y * z, -0.4570458 * y * (5*zz - 1), 0.3731763 * z * (5*zz - 3),
		-0.4570458 * x * (5*zz - 1), 1.4453057 * z * (xx - yy), -0.5900436 * x * (xx - 3*yy),
		2.5033429 * x * y * (xx - yy), -1.7701308 * y * z * (3*xx - yy), 0.9461747 * x * y * (7*zz - 1), -0.6690465 * y * z * (7*zz - 3),
		0.1057855 * (35*zz*zz - 30*zz + 3), -0.6690465 * x * z * (7*zz - 3), 0.4730873 * (xx - yy) * (7*zz - 1),
		-1.7701308 * x * z * (xx - 3*yy), 0.6258357 * (xx*(xx-3*yy) - yy*(3*xx-yy)),
	}
	for k, h := range harmonicsOf(c, i) {
		sum += float64(h[0]) * table[k]
	}
	return sum
}

var probes = []geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}, {X: 0.6, Y: 0.8}, {Y: -0.6, Z: 0.8}, {X: 0.48, Y: 0.6, Z: -0.64}}

func unmoved(v geom.Vec3) geom.Vec3 { return v }

// variance returns that of a splat along a direction, once it has been moved.
func variance(s splat.Splat, move func(geom.Vec3) geom.Vec3, way geom.Vec3) (sum float64) {
	for k, axis := range probes[:3] {
		sum += math.Pow(move(turnOf(s).Rotate(axis)).Dot(way)*float64(s.Scale[k]), 2)
	}
	return sum
}

// wantMoved checks centres, shapes, the sides that flakes face and any harmonics against a linear map.
func wantMoved(t *testing.T, got, before splat.Cloud, move func(geom.Vec3) geom.Vec3) {
	t.Helper()
	for i, s := range before.Splats {
		now := got.Splats[i]
		if out := probes[2]; !(now.Center().Dist(move(s.Center())) < 1e-5 && turnOf(now).Rotate(out).Dot(move(turnOf(s).Rotate(out))) > -1e-6) {
			t.Fatalf("%+v became %+v", s, now)
		}
		for _, way := range probes {
			if a, b := variance(now, unmoved, way), variance(s, move, way); !(math.Abs(a-b) < 1e-6) {
				t.Fatalf("splat %d has a variance of %g along %v, want %g", i, a, way, b)
			}
			if a, b := redSeen(got, i, move(way).Unit()), redSeen(before, i, way); !(math.Abs(a-b) < 1e-4) {
				t.Fatalf("splat %d has %g of red along %v, want %g", i, a, way, b)
			}
		}
	}
}

func TestRotateTurnsShapesAndHarmonics(t *testing.T) {
	c := scatter(10, 24)
	for _, s := range append(scatter(20, 0).Splats, splat.Splat{}, splat.Splat{Rotation: [4]float32{1: 1}}) {
		wantMoved(t, c.Rotate(turnOf(s)), c, turnOf(s).Rotate)
	}
}

func TestScaleStretchesMirrorsAndFlattens(t *testing.T) {
	for by, harmonics := range map[geom.Vec3]int{
		{X: 2, Y: 2, Z: 2}: 24, {X: -1, Y: 1, Z: 1}: 24, {X: 3, Y: 3, Z: -3}: 15, {X: -1, Y: -1, Z: -1}: 8,
		{X: 1, Y: 3, Z: 0.5}: 0, {X: 2, Y: -1, Z: 1}: 0, {X: 1, Z: 1}: 0, {Y: 1}: 0, {}: 0,
	} {
		c := scatter(50, harmonics)
		c.Splats[0].Scale[2], c.Splats[1].Scale = 0, [3]float32{}
		wantMoved(t, c.Scale(by.X, by.Y, by.Z), c, func(v geom.Vec3) geom.Vec3 { return geom.V3(v.X*by.X, v.Y*by.Y, v.Z*by.Z) })
	}
}

func TestAStretchedFlakeStillFacesOut(t *testing.T) {
	c := scatter(200, 0)
	for i := range c.Splats {
		c.Splats[i].Scale = [3]float32{0.1, 0.1, 0.001}
	}
	for i, s := range c.Scale(4, -1, 0.5).Splats {
		n := turnOf(c.Splats[i]).Rotate(probes[2])
		if got, want := turnOf(s).Rotate(probes[2]), geom.V3(n.X/4, -n.Y, n.Z/0.5).Unit(); got.Dist(want) > 0.01 {
			t.Fatalf("flake %d faces %v, want %v", i, got, want)
		}
	}
}

func TestTransformsLeaveTheCloudAlone(t *testing.T) {
	c, want := scatter(3, 3), scatter(3, 3)
	c.Rotate(halfTurn)
	c.Scale(1, 2, 3)
	if c.Translate(probes[3]).Splats[0].Center().Dist(want.Splats[0].Center().Add(probes[3])) > 1e-6 || !slices.Equal(c.Splats, want.Splats) || !slices.Equal(c.Harmonics, want.Harmonics) {
		t.Error("it changed, or its copy did not")
	}
}
