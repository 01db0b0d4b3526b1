package main

import (
	"strings"
	"testing"

	"github.com/jostle/jostle/splat"
)

func TestInspectDescribesSplatsInTheFilesOwnAxes(t *testing.T) {
	var cloud splat.Cloud
	for _, at := range [][3]float32{{1, 1, 1}, {2, 1, 1}, {1, 3, 1}, {1, 1, 4}} {
		cloud.Splats = append(cloud.Splats, splat.Splat{Position: at, Opacity: 0.5})
	}
	var ply strings.Builder
	if err := cloud.WritePLY(&ply); err != nil {
		t.Fatal(err)
	}
	inFolder(t, map[string]string{
		"scan": ply.String(), "cut.ply": ply.String()[:ply.Len()-1], "points.ply": "ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nend_header\n1\n",
	})
	for line, want := range map[string]struct {
		status int
		says   string
	}{
		"inspect scan --json": {0, `{"kind":"splats","format":"ply","bounds":{"min":[1,-3,-4],"max":[2,-1,-1]},"up":"-y","upright_bounds":{"min":[1,1,1],"max":[2,3,4]},` +
			`"count":4,"harmonics":0,"mean_opacity":0.5,"hull_points":4,"round":false}`},
		"inspect scan --up -z": {0, "bounds          (1, -3, -4) to (2, -1, -1)\nup              -z\nupright bounds  (1, 1, -3) to (2, 4, -1)\n"},
		"inspect scan --up w":  {2, "not an axis"},
		"inspect cut.ply":      {1, "cut.ply: the PLY is truncated"},
		"inspect points.ply":   {1, "points.ply: the PLY is a point cloud"},
	} {
		if status, stdout, stderr := call(t.Context(), line); status != want.status || !strings.Contains(stdout+stderr, want.says) {
			t.Errorf("jostle %s: status %d and %q, want %+v", line, status, stdout+stderr, want)
		}
	}
}
