package workbench_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/workbench"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

func TestTouchingSelects(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		for want, at := range map[string]geom.Vec2{"crate": {X: -6, Y: 0.5}, "shelf": {X: 4.2, Y: 2}, "cord": r.at("cord.3"), "chain.2": r.at("chain.2"), "": {X: 3, Y: 8}} {
			r.Touch(r.aim(at.X, at.Y, 0))
			if got := r.Status(false).Selected.Name; got != want || (r.draw() > 0) != (want != "") {
				t.Errorf("touching %v selected %q and drew %d marks; want %q", at, got, r.draw(), want)
			}
		}
		r.Select("cord")
		if got := r.Status(false).Selected.Kind; got != "7 particles on 8 springs" {
			t.Errorf("a rope is %q", got)
		}
	})
}

func TestTheKnifeCutsWhatItCrosses(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		r.swipe(-5, 7.1, -3.5, 7.1)
		r.run(0.5)
		near(t, "after a near miss, the lamp's height", r.at("lamp").Y, 5, 0.05)
		r.swipe(-4, 7.1, -2, 7.1)
		r.run(2)
		near(t, "the lamp's height", r.at("lamp").Y, 0.4, 0.1)
		near(t, "the weight's", r.at("weight").Y, 5, 0.15)
		r.swipe(-1, r.at("chain.5").Y, 1, r.at("chain.5").Y) // midway between two joints
		r.run(2)
		near(t, "with the chain cut, the weight's", r.at("weight").Y, 0.4, 0.2)
	})
}

func TestAPinHoldsUntilItIsTakenOut(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		r.click(workbench.Pin, 5, 2.7)
		r.Select("shelf")
		r.Use(workbench.Remove)
		r.run(0.1)
		near(t, "the pinned cup's height", r.at("cup").Y, 2.5, 0.05)
		if r.Select(""); r.draw() == 0 {
			t.Error("the pin is not drawn")
		}
		r.click(workbench.Pin, 5, 2.7)
		r.run(2)
		near(t, "the freed cup's", r.at("cup").Y, 0.35, 0.15)

		knot := r.at("cord.3")
		r.click(workbench.Pin, knot.X, knot.Y)
		r.swipe(-4, 8.7, -2, 8.7)
		r.run(1)
		near(t, "the height of a lamp on a pinned rope", r.at("lamp").Y, 5, 0.05)
	})
}

func TestEachKindOfThingCanBeAdded(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		bodies := r.count("bodies")
		for i, kind := range display.Stock {
			r.click(kind, float64(2*i-4)+0.5, 3)
			if got := r.Status(false).Selected.Name; got != kind+"-"+string(rune('1'+i)) {
				t.Errorf("adding a %s selected %q", kind, got)
			}
		}
		obstacle := r.at("obstacle-4")
		r.run(2)
		if r.count("bodies") != bodies+3 || r.count("soft bodies") != 1 || r.at("box-2").Y > 1 || r.at("obstacle-4") != obstacle {
			t.Errorf("there are %v, with the box at %v", r.Status(false).Counts, r.at("box-2"))
		}
		for range 300 {
			r.Use("obstacle")
		}
		near(t, "the number that are kept", float64(r.count("bodies")-bodies), 200, 0)
	})
}

func TestShardsShareTheMassAndTheMotion(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		bodies := r.count("bodies")
		r.click(workbench.Break, -6.2, 0.7)
		item, _ := r.sim.(workbench.Catalog).Item("shards-1")
		mass := 0.0
		for _, shard := range item.Handles {
			mass += shard.(interface{ Mass() float64 }).Mass()
		}
		near(t, "the shards' mass", mass, 1, 1e-4)
		near(t, "the number of shards", float64(r.count("bodies")-bodies+1), 10, 0)
		for range 8 { // again and again, down to dust
			items := r.Status(false).Items
			r.Select(items[len(items)-1] + ".first")
			r.Use(workbench.Break)
		}
		if r.run(0.5); r.Status(false).Note != "That cannot be broken." {
			t.Errorf("dust was broken: %v", r.Status(false).Counts)
		}
	})
}

func TestTheSelectionCanBeCutLoose(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		r.Select("weight")
		r.Use(workbench.Cut)
		r.Select("lamp")
		r.Use(workbench.Pin)
		r.Use(workbench.Cut) // which takes the pin too
		r.Use(workbench.Pin)
		r.run(2)
		near(t, "the weight's height", r.at("weight").Y, 0.4, 0.1)
		near(t, "the lamp's", r.at("lamp").Y, 5, 0.01)
	})
}

func TestOverlaysShowAndChangeNothing(t *testing.T) {
	for name, text := range rooms {
		watched, alone := open(t, text), open(t, text)
		for _, overlay := range []string{"contacts", "strain", "sleep"} {
			watched.run(1)
			watched.Show(overlay, true)
			if watched.draw() == 0 {
				t.Errorf("%s: %s drew nothing", name, overlay)
			}
			watched.Touch(watched.aim(-6, 0.5, 0))
			watched.Status(false)
			watched.Select("")
			if watched.Show(overlay, false); watched.draw() > 0 {
				t.Errorf("%s: %s stayed on", name, overlay)
			}
		}
		if alone.run(3); watched.hash() != alone.hash() || watched.count("asleep") < 2 {
			t.Errorf("%s: watching changed the scene, or nothing slept: %v", name, watched.Status(false).Counts)
		}
	}
}

type bare2 struct {
	displaytest.Sim
	world *phys2d.World
}

func (b *bare2) Step()                { b.world.Step(phys2d.StepTime) }
func (b *bare2) Desk() workbench.Desk { return workbench.Desk2(b.world, b) }

type bare3 struct {
	displaytest.Sim3
	world *phys3d.World
}

func (b *bare3) Step()                { b.world.Step(phys3d.StepTime) }
func (b *bare3) Desk() workbench.Desk { return workbench.Desk3(b.world, b) }

func TestABareWorldHasToolsAndControls(t *testing.T) {
	for _, sim := range []display.Sim{
		&bare2{world: phys2d.NewWorld(phys2d.Config{Gravity: geom.V(0, -10)})},
		&bare3{world: phys3d.NewWorld(phys3d.Config{Gravity: geom.V3(0, -10, 0)})},
	} {
		r := mount(t, sim)
		for _, kind := range display.Stock {
			r.Use(kind)
		}
		r.Select("body 2")
		r.SetSelected("mass", 3)
		near(t, "the box's mass", r.value(r.Status(false).Selected.Controls, "mass"), 3, 1e-6)
		r.Use(workbench.Break)
		r.Set("gravity", 2)
		r.run(0.1)
		near(t, "the gravity", r.value(r.Status(false).Controls, "gravity"), 2, 1e-6)
		if s := r.Status(false); r.count("bodies") < 10 || !slices.Contains(s.Items, "soft body 1") || s.Savable || s.Selected.Name != "" {
			t.Errorf("%T: %+v", sim, s)
		}
	}
}

func TestBadNamesAndNumbersAreHarmless(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		before := r.hash()
		for _, name := range []string{"", ".", "world", "world.0", "crate.7", "crate.-1", "chain.99999999999999999999", "<b>"} {
			r.Select(name)
			r.Take(name)
			r.Use(name)
			r.Use(workbench.Remove)
			r.Set(name, 1)
			r.SetSelected(name, 1)
			r.Show(name, true)
		}
		if r.hash() != before || r.Tool() != workbench.Grab {
			t.Error("something changed")
		}
		for _, item := range r.Status(false).Items {
			r.Select(item)
			for _, c := range r.Status(false).Selected.Controls {
				r.SetSelected(c.Name, 1e9)
				r.run(0.02)
				r.SetSelected(c.Name, -1e9)
			}
		}
		if r.run(0.2); math.IsNaN(r.at("cup").Y) {
			t.Error("the scene blew up")
		}
	})
}
