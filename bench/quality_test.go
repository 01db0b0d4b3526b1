package main

import "testing"

// The references are Box2D's and Box3D's figures after the same steps. Times are comparable
// only if ours are no worse by more than a tenth, or by 5 mm.
func TestQualityIsNoWorseThanThePeers(t *testing.T) {
	if testing.Short() {
		t.Skip("runs whole benchmarks")
	}
	for name, reference := range map[string]quality{
		"2d/large_pyramid": {"sag": 0.732, "overlap_mean": 0.0075},
		"2d/joint_grid":    {"joint_gap_mean": 0.0205},
		"2d/tumbler":       {"overlap_mean": 0.011, "joint_gap_mean": 0.0001, "escaped": 0},
		"3d/large_pyramid": {"sag": 0.691, "overlap_mean": 0.007},
		"3d/many_pyramids": {"sag": 0.007},
		"3d/joint_grid":    {"joint_gap_mean": 0.0013},
		"3d/mixed_pile":    {"overlap_mean": 0.0034, "height_mean": 4.53, "escaped": 0},
	} {
		t.Run(name, func(t *testing.T) {
			got := measure(named(t, name), 1).Quality
			for figure, theirs := range reference {
				if limit := theirs + max(theirs/10, 0.005); !(got[figure] <= limit) {
					t.Errorf("%s = %.4f, want no more than %.4f", figure, got[figure], limit)
				}
			}
		})
	}
}

func named(t *testing.T, name string) scene {
	t.Helper()
	chosen, err := choose(scenes, []string{name})
	if err != nil {
		t.Fatal(err)
	}
	return chosen[0]
}
