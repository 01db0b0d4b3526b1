package geom_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestAMeshKeepsItsOutsideOutWhenMoved(t *testing.T) {
	m := geom.Mesh{
		Points:    []geom.Vec3{{}, {X: 1}, {Y: 2}, {Z: 3}},
		Triangles: [][3]int{{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}},
	}
	moved := m.Scale(-2, 1, 1).Rotate(geom.Turn(geom.V3(1, 2, 3), 1)).Translate(geom.V3(1e6, 0, 0))
	if got := moved.Volume(); math.Abs(got-2) > 1e-8 || m.Volume() != 1 {
		t.Errorf("the volume is %v and the original's %v, want 2 and 1", got, m.Volume())
	}
}
