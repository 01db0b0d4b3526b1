package main

import "testing"

// The ranges hold what Jolt gives at 20 iterations, and what many more substeps give here.
func TestClothStretchesAsItsComplianceSays(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a whole benchmark")
	}
	cloth := named(t, "3d/cloth").build(1)
	for _, want := range [][2]float64{{0.06, 0.07}, {0.011, 0.0145}} {
		for range 100 {
			cloth.step()
		}
		if got := cloth.judge()["stretch_mean"]; !(got > want[0] && got < want[1]) {
			t.Errorf("the mean stretch is %.4f, want %v to %v", got, want[0], want[1])
		}
	}
	if n := testing.AllocsPerRun(5, cloth.step); n != 0 {
		t.Errorf("a steady step makes %v allocations", n)
	}
}
