package sand_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/sand"
)

// tester is what package testing and package rapid share.
type tester interface {
	Helper()
	Fatal(...any)
	Error(...any)
}

var down2, down3 = geom.V(0, -600), geom.V3(0, -600, 0)

func new2D(t tester, config sand.Config2D) *sand.World2D {
	t.Helper()
	if config.OnMisuse == nil {
		config.OnMisuse = func(err error) { t.Error(err) }
	}
	w, err := sand.New2D(config)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func new3D(t tester, config sand.Config3D) *sand.World3D {
	t.Helper()
	if config.OnMisuse == nil {
		config.OnMisuse = func(err error) { t.Error(err) }
	}
	w, err := sand.New3D(config)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// settle steps a world until it is still, and returns how many steps that took.
func settle(t tester, w interface {
	Step()
	Still() bool
}) (steps int) {
	t.Helper()
	for ; !w.Still(); steps++ {
		if w.Step(); steps > 5000 {
			t.Fatal("the sand never comes to rest")
		}
	}
	return steps
}

// seats2D returns the middles of the cells that have grains.
func seats2D(w *sand.World2D) (seats []geom.Vec2) {
	box, side := w.Bounds(), w.CellSize()
	for y := box.Min.Y + side/2; y < box.Max.Y; y += side {
		for x := box.Min.X + side/2; x < box.Max.X; x += side {
			if _, ok := w.GrainAt(geom.V(x, y)); ok {
				seats = append(seats, geom.V(x, y))
			}
		}
	}
	return seats
}

func seats3D(w *sand.World3D) (seats []geom.Vec3) {
	box, side := w.Bounds(), w.CellSize()
	for z := box.Min.Z + side/2; z < box.Max.Z; z += side {
		for y := box.Min.Y + side/2; y < box.Max.Y; y += side {
			for x := box.Min.X + side/2; x < box.Max.X; x += side {
				if _, ok := w.GrainAt(geom.V3(x, y, z)); ok {
					seats = append(seats, geom.V3(x, y, z))
				}
			}
		}
	}
	return seats
}

func TestMain(m *testing.M) { testenv.RunSeeded(m) }
