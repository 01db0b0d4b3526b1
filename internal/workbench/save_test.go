package workbench_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/workbench"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/scenes"
)

func (r *rig) saved() string {
	r.t.Helper()
	file := r.Save()
	if file == nil {
		r.t.Fatal(r.Status(false).Note)
	}
	return file.Text
}

func (r *rig) reopen() *rig {
	r.t.Helper()
	return open(r.t, r.saved())
}

// state returns the place and the speed of each thing, by the name of its item, and the counts and the controls.
func (r *rig) state() map[string][]float64 {
	catalog, all := r.sim.(workbench.Catalog), map[string][]float64{}
	for _, name := range catalog.Items(math.MaxInt) {
		item, _ := catalog.Item(name)
		for _, h := range item.Handles {
			all[name] = append(all[name], numbersOf(h)...)
		}
		for _, c := range item.Controls {
			if c.Words != nil || !slices.Contains([]string{"friction", "bounce"}, c.Name) { // which may be the world's, as it was
				all[name+": "+c.Name] = []float64{c.Get()}
			}
		}
	}
	for _, of := range []string{"bodies", "soft bodies", "particles", "springs", "joints"} {
		all["# "+of] = []float64{float64(r.count(of))}
	}
	for _, c := range r.Status(false).Controls {
		all[": "+c.Name] = []float64{c.Value}
	}
	return all
}

func numbersOf(handle any) (row []float64) {
	switch h := handle.(type) {
	case phys2d.Body:
		return stage.Numbers(h.Position(), h.Velocity(), geom.Polar(h.Shape().Area(), h.Angle()))
	case phys3d.Body:
		return stage.Numbers(h.Position(), h.Velocity(), h.Rotation().Rotate(h.Shape().Bounds(phys3d.Pose{}).Size().Unit()), h.AngularVelocity())
	case phys2d.Particle:
		return stage.ParticleState[geom.Vec2](h)
	case phys3d.Particle:
		return stage.ParticleState[geom.Vec3](h)
	case phys2d.SoftBody:
		return stage.ParticleState[geom.Vec2](h.Particles()...)
	case phys3d.SoftBody:
		return stage.ParticleState[geom.Vec3](h.Particles()...)
	}
	return nil
}

// colors returns those of the scene's solid shapes.
func (r *rig) colors() map[display.Color]bool {
	r.Select("")
	r.draw()
	all := map[display.Color]bool{}
	for _, s := range r.flat.Shapes {
		all[s.Fill] = all[s.Fill] || s.Kind == display.Region || s.Kind == display.Solid && s.Count > 2 && s.Fill.A == 0xff
	}
	for _, b := range r.solid.Batches {
		for _, in := range b.Instances {
			all[in.Color] = all[in.Color] || len(b.Instances) == 1 && in.Size == display.Point3{1, 1, 1}
		}
	}
	for color, solid := range all {
		if !solid {
			delete(all, color)
		}
	}
	return all
}

// meddle does some of everything that a user can, by chance.
func (r *rig) meddle(chance *rand.Rand) {
	pick := func(among []string) string { return among[chance.IntN(len(among))] }
	slide := func(controls []workbench.Reading, set func(string, float64)) {
		if controls = slices.DeleteFunc(controls, func(c workbench.Reading) bool { return c.Restarts || c.Name == "kind" }); len(controls) > 0 {
			c := controls[chance.IntN(len(controls))]
			set(c.Name, min(c.Value, c.Max)+0.1*(c.Max-c.Min)+float64(len(c.Words)))
		}
	}
	for _, tool := range slices.Concat(display.Stock, []string{workbench.Pin, workbench.Break, workbench.Cut, workbench.Break, workbench.Remove}) {
		r.Select(pick(r.Status(false).Items) + "." + pick([]string{"first", "last"}))
		slide(r.Status(false).Selected.Controls, r.SetSelected)
		slide(r.Status(false).Controls, func(name string, x float64) { r.Set(name, x) })
		if !strings.HasPrefix(r.Status(false).Selected.Name, "floor") {
			r.Use(tool)
		}
		if hints := slices.Concat(r.flat.Hints, r.solid.Hints); len(hints) > 0 {
			r.sim.Key(hints[chance.IntN(len(hints))].Key)
		}
		r.run(0.05)
	}
	r.swipe(-3, 9, 5, 0.5)
	r.run(0.05)
}

func TestEachGallerySceneOpensAsItWasSaved(t *testing.T) {
	paths, _ := fs.Glob(scenes.Files, "*.yaml")
	for _, path := range paths {
		text, _ := scenes.Files.ReadFile(path)
		if file, _ := scenefile.Parse(path, text); scenefile.KindOf(file) == "toy" || file.Head().Source.Has("sand") || strings.Contains(string(text), "kit:") {
			continue
		}
		t.Run(path, func(t *testing.T) {
			r := open(t, string(text))
			r.run(0.5)
			r.meddle(rand.New(rand.NewPCG(1, 2)))
			saved := r.saved()
			again := open(t, saved)
			if diff := cmp.Diff(r.state(), again.state(), cmpopts.EquateApprox(1e-4, 1e-4)); diff != "" {
				t.Errorf("(-saved +opened):\n%.2000s", diff)
			}
			if diff := cmp.Diff(r.colors(), again.colors()); diff != "" {
				t.Errorf("the colours (-saved +opened):\n%.2000s", diff)
			}
			if !strings.HasPrefix(saved, string(text)) {
				t.Error("the author's text has changed")
			}
		})
	}
}

func TestASavedSceneGoesOnAsItWouldHave(t *testing.T) {
	for name, text := range map[string]string{
		"2D": "soft_bodies: [{name: blob, box: [2, 1], at: [0, 5], angular_velocity: 3}]\nworld: {bounds: {min: [-8, 0], max: [8, 10]}}\n",
		"3D": "soft_bodies: [{name: blob, box: [2, 1, 1], at: [0, 5, 0], angular_velocity: [0, 1, 3]}]\nworld: {dimensions: 3}\n",
	} {
		r := open(t, text+"drives: [{target: world.gravity.y, sine: {amplitude: 9, period: 2, center: 0}}]")
		r.run(0.8)
		again := r.reopen()
		r.run(0.5)
		again.run(0.5)
		if diff := cmp.Diff(r.state(), again.state(), cmpopts.EquateApprox(0, 0.1)); diff != "" {
			t.Errorf("%s (-original +saved):\n%.2000s", name, diff)
		}
	}
}

func TestCutsPinsAndCyclesAreSaved(t *testing.T) {
	for name, text := range rooms {
		r := open(t, text+"actions: [{key: g, cycle: {world.gravity.y: [-10, 0]}}]")
		r.swipe(-4, 7.1, 1, 7.1)
		r.click(workbench.Pin, -3, 5.2)
		r.sim.Key("g")
		again := r.reopen().reopen()
		again.sim.Key("g")
		again.run(2)
		near(t, name+": the pinned lamp's height", again.at("lamp").Y, 5, 0.5)
		near(t, name+": the weight's", again.at("weight").Y, 0.4, 0.2)
	}
}

func TestEndlessSpawningSavesOnlyWhatIsLeft(t *testing.T) {
	r := open(t, "actions: [{every: 0.02, spawn: {keep: 3, body: {circle: 0.1, jitter: {size: 0.5}}}}, {every: 0.02, cycle: {world.drag: [0, 0.1]}}]")
	r.run(20)
	if saved := r.saved(); strings.Count(saved, "spawn: 0") != 3 || strings.Count(saved, "set: world.drag") != 1 {
		t.Error(saved)
	}
	again := r.reopen()
	r.run(0.03)
	again.run(0.03)
	if a, b := r.state()["spawn-1202: mass"], again.state(); a == nil || again.count("bodies") != 3 || !strings.Contains(fmt.Sprint(b), fmt.Sprint(a)) {
		t.Errorf("the next to be spawned weighs %v, but in the saved scene there are %v", a, b)
	}
}

func TestSavingKeepsAFilesForm(t *testing.T) {
	const ball = `[{"name": "é \"x\": [1]", "circle": 1}]`
	for _, text := range []string{
		`{"bodies": ` + ball + `}`,
		"{\n\t\"title\": \"é}\", \"saved\": {\"time\": 9},\n\t\"bodies\": " + ball + "\n}\n",
		`{"bodies": ` + ball + `, "saved": {"time": 9}}`,
		"\ufeff# mine\r\nbodies: " + ball + " # too",
		"---\n  saved:\n    time: 9\n  bodies: " + ball + "\n...\n",
		"bodies: " + ball + "\ncaption: |\n  some\n  lines",
	} {
		r := open(t, text)
		r.run(1)
		file := r.reopen().Save()
		if isJSON := text[0] == '{'; json.Valid([]byte(file.Text)) != isJSON || (file.Extension == "json") != isJSON || strings.Count(file.Text, "saved") != 1 {
			t.Errorf("%s\nwas saved as %s:\n%s", text, file.Extension, file.Text)
		}
		near(t, "the ball's height", open(t, file.Text).at(`é "x": [1]`).Y, -5, 0.1)
	}
}

func TestADroppedFileIsSavedAsASceneBesideIt(t *testing.T) {
	drawing, scene := filepath.Join(t.TempDir(), "my, logo.svg"), "saved.yaml"
	if err := os.WriteFile(drawing, []byte(`<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9v9H0z" fill="red"/><circle cx="4" cy="4" r="3" fill="blue"/></svg>`), 0o666); err != nil {
		t.Fatal(err)
	}
	sim, err := build(scenefile.Load(drawing))
	if err != nil {
		t.Fatal(err)
	}
	r := mount(t, sim)
	r.Select("jelly")
	r.Use(workbench.Break)
	scene = filepath.Join(filepath.Dir(drawing), scene)
	if err := os.WriteFile(scene, []byte(r.saved()), 0o666); err != nil {
		t.Fatal(err)
	}
	if sim, err = build(scenefile.Load(scene)); err != nil {
		t.Fatal(err)
	}
	if again := mount(t, sim); again.count("soft bodies") != 3 || !again.colors()[display.Color{B: 0xff, A: 0xff}] {
		t.Errorf("it opens with %v, in %v", again.Status(false).Counts, again.colors())
	}
}

func TestMistakesInASavedSceneAreNamed(t *testing.T) {
	const made = "name: x, at: [0, 0], chance: 00000000000000000000000000000000-0"
	for saved, want := range map[string]string{
		"poses: [{of: crates, rows: []}]":                                `nothing named "crates"; if the scene has been edited`,
		"poses: [{of: chain, rows: [[0]]}]":                              "has 1 rows for 12 things",
		"poses: [{of: crate, rows: [[0]]}]":                              "has 1 numbers, and needs 6",
		"gone: [world]":                                                  "nothing named",
		"cut: [[1, 2, 3, 4, 5, 6, 7, 8]]":                                "no spring or joint",
		"pins: [{body: cord.1, at: [0, 0]}]":                             "is not a body",
		"pins: [{body: crate, at: [0]}]":                                 "two numbers",
		"keys: [{set: crate.colour, to: 1}]":                             "has no number",
		"keys: [{set: cord.links, to: 1e9}]":                             "links: want a whole number",
		"chance: abc":                                                    "the state of the scene's chance",
		"events: [{set: world.sleep, to: 7}]":                            `unknown word "7"`,
		"events: [{set: world.gravity, to: 7}]":                          "one number of it",
		"events: [{add: cat, size: 1, mass: 1, " + made + "}]":           `unknown word "cat"`,
		"events: [{spawn: 3, " + made + "}]":                             "makes nothing",
		"events: [{break: cord.1, pose: [0, 0, 0, 0, 0], " + made + "}]": "makes nothing",
		"events: [{break: crate}]":                                       "needs name",
	} {
		_, err := build(scenefile.Parse("s.yaml", []byte(rooms["2D"]+"saved: {"+saved+"}")))
		if err == nil || !strings.HasPrefix(err.Error(), "s.yaml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", saved, err, want)
		}
	}
}
