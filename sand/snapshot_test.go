package sand_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// Sand that has been dug away comes back.
func ExampleSnapshot() {
	w, _ := sand.New2D(sand.Config2D{Width: 20, Height: 20, Gravity: geom.V(0, -10)})
	w.Fill(sand.Rect(geom.R(0, 0, 20, 5)), sand.FillDef{})

	var undo sand.Snapshot
	w.Save(&undo)
	w.Dig(sand.Rect(geom.R(0, 0, 10, 5)))
	fmt.Println(w.Count())
	fmt.Println(w.Restore(&undo), w.Count())
	// Output:
	// 50
	// <nil> 100
}

func TestSandAndItsBodiesRollBackInEitherOrder(t *testing.T) {
	bodies := phys2d.NewWorld(phys2d.Config{Gravity: geom.V(0, -10), Bounds: geom.R(0, 0, 4, 4)})
	w := lab.Must(sand.New2D(sand.Config2D{Width: 40, Height: 40, CellSize: 0.1, Gravity: geom.V(0, -10), Bodies: bodies}))
	w.Fill(sand.Rect(geom.R(0, 0, 3, 1)), sand.FillDef{})
	box := bodies.AddBody(phys2d.Box(0.8, 0.4), phys2d.BodyDef{Position: geom.V(1, 1.5), Velocity: geom.V(2, -3)})
	play := func() string {
		for range 20 {
			bodies.Step(sand.StepTime)
			w.Step()
		}
		return fmt.Sprint(w.Hash(), bodies.Hash(), w.AppendGrains(nil))
	}
	play()
	var grains sand.Snapshot
	var solids phys2d.Snapshot
	w.Save(&grains)
	bodies.Save(&solids)
	want := play()

	for _, sandFirst := range []bool{true, false} {
		box.Remove()
		w.AddWall(sand.Rect(geom.R(1, 0, 2, 2)))
		play()
		revision := w.Revision()
		if sandFirst {
			lab.Must(0, errors.Join(w.Restore(&grains), bodies.Restore(&solids)))
		} else {
			lab.Must(0, errors.Join(bodies.Restore(&solids), w.Restore(&grains)))
		}
		lab.Above(t, "the revision", w.Revision(), revision)
		lab.Equal(t, "it goes on the same", play() == want, true)
	}
}

func TestSandOfAnotherKindIsRefused(t *testing.T) {
	plain := lab.Must(sand.New2D(sand.Config2D{Width: 3, Height: 3}))
	dug := lab.Must(sand.New2D(sand.Config2D{Width: 4, Height: 4, Bodies: phys2d.NewWorld(phys2d.Config{})}))
	solid := lab.Must(sand.New3D(sand.Config3D{Width: 2, Height: 2, Depth: 2}))
	worlds := []interface {
		Save(*sand.Snapshot)
		Restore(*sand.Snapshot) error
		Hash() uint64
	}{plain, dug, solid}

	var s sand.Snapshot // one serves each in turn
	for i, from := range worlds {
		from.Save(&s)
		for k, to := range worlds {
			before := to.Hash()
			if err := to.Restore(&s); (err == nil) != (i == k) || to.Hash() != before {
				t.Errorf("restoring world %d to world %d: %v", i, k, err)
			}
		}
	}
	if err := new(phys2d.Snapshot).UnmarshalBinary(lab.Must(s.MarshalBinary())); err == nil || !strings.Contains(err.Error(), "of a 3D sand world") {
		t.Errorf("reading sand as a 2D world: %v", err)
	}
}
