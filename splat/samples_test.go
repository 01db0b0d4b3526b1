package splat_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/splat"
)

func loadSample(t *testing.T, name string, up splat.Axis) splat.Cloud {
	t.Helper()
	c, err := splat.Load(testenv.Sample(t, "splats/"+name), splat.Options{Up: up})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// truth is what another program read from a sample.
type truth struct {
	Count, SHDegree                         int
	Min, Max, MeanCentre                    *[3]float32
	MeanColour, MeanScale, MeanRotatedXAxis *[3]float32
	MeanOpacity                             *float32
}

func truths(t *testing.T) (all map[string]truth) {
	t.Helper()
	text, err := os.ReadFile(testenv.Sample(t, "splats/truth.json"))
	if err != nil || json.Unmarshal(text, &all) != nil || len(all) == 0 {
		t.Fatalf("cannot read the truth: %v", err)
	}
	return all
}

func meanOver(c splat.Cloud, of func(s splat.Splat) geom.Vec3) (sum geom.Vec3) {
	for _, s := range c.Splats {
		sum = sum.Add(of(s))
	}
	return sum.Scale(1 / float64(len(c.Splats)))
}

func TestSamplesAgreeWithAnotherReader(t *testing.T) {
	for name, want := range truths(t) {
		up, turning := splat.YUp, 1e-4
		switch filepath.Ext(name) {
		case ".spz":
			up = splat.YDown // it negates y and z
		case ".splat":
			turning = 0.01 // it takes the middle of a byte for 127.5
		}
		c := loadSample(t, name, up)
		if len(c.Splats) != want.Count || int(degreeOf(c)) != want.SHDegree {
			t.Errorf("%s has %d splats of degree %d", name, len(c.Splats), degreeOf(c))
		}
		check := func(what string, got geom.Vec3, want *[3]float32, tolerance float64) {
			if want != nil && !(got.Dist(vectorOf(*want)) < tolerance) {
				t.Errorf("%s: the %s is %v, want %v", name, what, got, *want)
			}
		}
		check("min", c.Bounds().Min, want.Min, 2e-6)
		check("max", c.Bounds().Max, want.Max, 2e-6)
		check("centre", meanOver(c, func(s splat.Splat) geom.Vec3 { return s.Center() }), want.MeanCentre, 2e-6)
		check("colour", meanOver(c, func(s splat.Splat) geom.Vec3 { return vectorOf(s.Color) }), want.MeanColour, 2e-6)
		check("scale", meanOver(c, func(s splat.Splat) geom.Vec3 { return vectorOf(s.Scale) }), want.MeanScale, 2e-6)
		check("x axis", meanOver(c, func(s splat.Splat) geom.Vec3 { return turnOf(s).Rotate(probes[0]) }), want.MeanRotatedXAxis, turning)
		if want.MeanOpacity != nil {
			check("opacity", meanOver(c, func(s splat.Splat) geom.Vec3 { return geom.Vec3{X: float64(s.Opacity)} }), &[3]float32{*want.MeanOpacity}, 2e-6)
		}
	}
}

// The truth has only the positions of the glTF, which faces the other way.
func TestTheGLTFPlantIsThePLYOne(t *testing.T) {
	wantSame(t, loadSample(t, "plant28k/plant28k.glb", 0).Rotate(geom.Rotation{Y: 1}), loadSample(t, "plant28k/plant28k.ply", 0), 1e-4)
}

// Converters reorder splats, so each is matched by where it is.
func TestThePlaybotHasTheSameHarmonicsInEveryForm(t *testing.T) {
	want := loadSample(t, "playbot/playbot.ply", 0)
	for name, tolerance := range map[string]float64{"sog-folder": 1e-6, "playbot.compressed.ply": 0.016, "playbot.v4.spz": 0.04} {
		got, off, n := loadSample(t, "playbot/"+name, 0), 0.0, 0.0
		for i := 0; i < len(want.Splats); i += len(want.Splats) / 200 {
			nearest, least := 0, math.Inf(1)
			for k := range got.Splats {
				if d := got.Splats[k].Center().Dist(want.Splats[i].Center()); d < least {
					nearest, least = k, d
				}
			}
			for k, h := range harmonicsOf(want, i) {
				off, n = off+apart(h, harmonicsOf(got, nearest)[k]), n+1
			}
		}
		if off/n > tolerance {
			t.Errorf("%s is off by %g, in harmonics of about 0.16", name, off/n)
		}
	}
}

func TestThePlantIsUprightAndStandsOnItsPotInEveryFormat(t *testing.T) {
	for name := range truths(t) {
		if !strings.HasPrefix(name, "plant") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			c := loadSample(t, name, map[bool]splat.Axis{true: splat.YDown}[strings.Contains(name, "ply-axes")])
			color := func(s splat.Splat) geom.Vec3 { return vectorOf(s.Color) }
			leaves := meanOver(c.Select(func(i int) bool { return c.Splats[i].Position[1] > 0.1 }), color)
			pot := meanOver(c.Select(func(i int) bool { return c.Splats[i].Position[1] < -0.3 }), color)
			if leaves.Y < leaves.Z+0.1 || leaves.Y < leaves.X || pot.Y > pot.X+0.02 {
				t.Errorf("its top is %v, and its bottom %v: the leaves should be above", leaves, pot)
			}
			h := c.Hull()
			if floor := geom.BoxAround(h.Points...).Min.Y; h.Round || math.Abs(floor+0.463) > 0.008 { // a fuzz hangs below the pot, to -0.5
				t.Errorf("its floor is at %g", floor)
			}
			wantStanding(t, h)
		})
	}
}
