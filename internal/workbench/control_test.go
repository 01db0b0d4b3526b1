package workbench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/scenefile"
)

func TestEverySceneHasControlsForItsWorld(t *testing.T) {
	for _, world := range []string{"{}", "{units_per_meter: 100, gravity: [0, 1000]}"} {
		r := open(t, "world: "+world+"\nbodies: [{name: ball, circle: 1}]")
		if got := names(r.Status(false).Controls); !slices.Equal(got, []string{"gravity", "sideways", "drag", "friction", "bounce", "substeps", "sleep"}) {
			t.Errorf("the controls are %q", got)
		}
		near(t, "the gravity", r.value(r.Status(false).Controls, "gravity"), 10, 1e-6)
		r.run(1)
		fall := r.at("ball").Y

		r.Set("gravity", 5)
		r.sim.Reset()
		r.Restarted()
		r.run(1)
		near(t, "the fall at half the gravity, which outlasts a reset, as a share", r.at("ball").Y/fall, 0.5, 1e-4)
	}
}

func TestADrivenSettingHasNoControl(t *testing.T) {
	r := open(t, "drives: [{target: world.gravity.x, sine: {amplitude: 1, period: 1}}]")
	if got := names(r.Status(false).Controls); slices.Contains(got, "sideways") {
		t.Errorf("the controls are %q", got)
	}
}

func TestControlsSuitWhatIsSelected(t *testing.T) {
	r := open(t, rooms["2D"]+`soft_bodies: [{name: blob, circle: 0.5, at: [3, 8]}]
lattices: [{name: block, from: [6, 6], to: [7, 7]}]
water: [{name: sea, level: 1}]`)
	for name, want := range map[string]string{
		"crate": "kind, material, mass, friction, bounce, damping, gravity scale",
		"shelf": "present, kind, material, friction, bounce, x, y, angle",
		"blob":  "stiffness, pressure, inflation, shape memory, bend",
		"block": "mass, stiffness, damping",
		"sea":   "level, density, drag, current",
	} {
		r.Select(name)
		if got := strings.Join(names(r.Status(false).Selected.Controls), ", "); got != want {
			t.Errorf("%s has %s; want %s", name, got, want)
		}
	}
}

func TestAnObstacleCanBeTakenAwayAndPutBack(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		r.run(1.5) // the cup sleeps
		r.Select("shelf")
		r.SetSelected("present", 0)
		r.run(1.5)
		near(t, "the cup's height", r.at("cup").Y, 0.3, 0.05)
		r.SetSelected("present", 1)
		r.click("ball", 5, 2.3)
		r.Select("cup")
		r.SetSelected("gravity scale", -1)
		r.run(1.5)
		near(t, "its height when it falls upward", r.at("cup").Y, 1.5, 0.1)
	})
}

func TestAMaterialChangesABodyAndCanBeUndone(t *testing.T) {
	inEachRoom(t, func(t *testing.T, r *rig) {
		r.Select("crate")
		read := func() string {
			c := r.Status(false).Selected.Controls
			return fmt.Sprintf("%.2f %.2f %.2f", r.value(c, "mass"), r.value(c, "friction"), r.value(c, "bounce"))
		}
		for _, each := range []struct {
			material float64
			want     string
		}{{4, "8.00 0.35 0.30"}, {2, "1.50 1.10 0.85"}, {0, "1.00 0.60 0.00"}} {
			if r.SetSelected("material", each.material); read() != each.want {
				t.Errorf("material %v gives %s; want %s", each.material, read(), each.want)
			}
		}
	})
}

const lattice = `lattices: [{name: block, from: [0, 0], to: [1, 1], columns: 3, rows: 3, k: 50}]
bodies: [{name: pile, circle: 0.1, at: [5, 0], repeat: {grid: [2, 2]}}]
`

func TestAControlCanBuildTheSceneAgain(t *testing.T) {
	r := open(t, lattice+`springs: [{a: block.8, b: [0, 5]}]
controls:
  - {label: size, target: [block.columns, block.rows], range: [2, 9]}
  - {target: pile.repeat.grid.1, range: [1, 9]}
  - {label: stiffness, target: block.k}`)
	r.Set("stiffness", 200)
	if !r.Set("size", 4.8) || !r.Set("pile.repeat.grid.1", 4) || r.count("particles") != 25 || r.count("bodies") != 8 {
		t.Errorf("there are %v", r.Status(false).Counts)
	}
	near(t, "the stiffness", r.value(r.Status(false).Controls, "stiffness"), 200, 0)
	if r.Set("size", 2) || r.count("particles") != 25 || !strings.Contains(r.Status(false).Note, `"block.8" is not in "block"`) {
		t.Errorf("a size that the scene cannot have left %+v", r.Status(false))
	}
	near(t, "the size in the saved scene", r.value(r.reopen().Status(false).Controls, "size"), 5, 0)
}

func TestMistakesInControlsAreNamed(t *testing.T) {
	for control, want := range map[string]string{
		"{target: blok.k}":                                            `did you mean "block"?`,
		"{target: block.colums}":                                      `unknown setting "colums"`,
		"{target: []}":                                                "want a setting",
		"{target: block.columns}":                                     "needs range",
		"{target: world.gravity}":                                     `such as "world.gravity.x"`,
		"{target: world.drag, range: [0, 2]}":                         "each end must be a number from 0 to 1",
		"{target: world.drag, range: [1, 0]}":                         "from a lesser number",
		"{target: world.drag, step: 0}":                               "step: want a number",
		"{target: world.drag, range: [0, 1deg]}":                      "not an angle",
		"{target: world.sleep, range: [0, 1]}":                        "a choice of words",
		"{target: world.friction}":                                    "has a drive",
		"{target: [world.drag, world.sleep]}":                         "does not take the same values",
		"{target: [block.k, block.rows], range: [2, 3]}":              "mixes settings",
		"{target: block.k, label: a}, {target: world.drag, label: a}": `already labelled "a"`,
	} {
		_, err := build(scenefile.Parse("s.yaml", []byte(lattice+"drives: [{target: world.friction, curve: [[0, 1]]}]\ncontrols: ["+control+"]")))
		if err == nil || !strings.HasPrefix(err.Error(), "s.yaml:4:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", control, err, want)
		}
	}
}
