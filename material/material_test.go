package material_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/material"
)

func TestEachPresetIsFoundByItsName(t *testing.T) {
	presets := material.Presets()
	if len(presets) != 27 {
		t.Errorf("there are %d presets, want 27", len(presets))
	}
	for _, want := range presets {
		if got, ok := material.Named(want.Name); !ok || got != want {
			t.Errorf("%q names %+v", want.Name, got)
		}
	}
	if got, ok := material.Named(""); ok {
		t.Errorf("no name names %+v", got)
	}
}

func TestFroudeGivesRealTerminalSpeeds(t *testing.T) {
	for m, want := range map[material.Material]float64{material.Basketball: 21.8, material.PingPongBall: 8.6, material.Shuttlecock: 5.3} {
		if got := math.Sqrt(m.Froude() * 9.81 * m.Radius); math.Abs(got-want) > 0.1 {
			t.Errorf("a %s falls at %.2f m/s, want %v", m.Name, got, want)
		}
	}
	if got := (material.Material{}).Froude(); !math.IsInf(got, 1) {
		t.Errorf("no material has a Froude number of %v", got)
	}
}
