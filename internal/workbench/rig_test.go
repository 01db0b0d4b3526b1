package workbench_test

import (
	"bytes"
	"log"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/workbench"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

// A rig is a simulation on a bench, with the last picture of it.
type rig struct {
	workbench.Bench
	t     *testing.T
	sim   display.Sim
	flat  display.List
	solid display.List3
}

func build(file scenefile.File, err error) (display.Sim, error) {
	if err != nil {
		return nil, err
	}
	if solid, ok := file.(*scenefile.File3); ok {
		return stage3.New(solid)
	}
	return stage2.New(file.(*scenefile.File2))
}

func open(t *testing.T, text string) *rig {
	t.Helper()
	sim, err := build(scenefile.Parse("s.yaml", []byte(text)))
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, text)
	}
	return mount(t, sim)
}

// mount puts a simulation on a bench, and fails the test if its world ever logs a misuse.
func mount(t *testing.T, sim display.Sim) *rig {
	var warnings bytes.Buffer
	log.SetOutput(&warnings)
	t.Cleanup(func() {
		if log.SetOutput(os.Stderr); warnings.Len() > 0 {
			t.Error(&warnings)
		}
	})
	r := &rig{t: t, sim: sim}
	r.Open(sim)
	r.draw()
	return r
}

// draw makes a frame, and returns how many shapes the bench added to it.
func (r *rig) draw() int {
	if sim, ok := r.sim.(display.Sim2); ok {
		r.flat.Clear()
		sim.Draw(&r.flat)
		before := len(r.flat.Shapes)
		r.Draw(&r.flat)
		return len(r.flat.Shapes) - before
	}
	count := func() (n int) {
		for _, b := range r.solid.Batches {
			n += len(b.Instances)
		}
		return n
	}
	r.solid.Clear()
	r.sim.(display.Sim3).Draw(&r.solid)
	before := count()
	r.Draw(&r.solid)
	return count() - before
}

func (r *rig) run(seconds float64) {
	for range int(math.Round(seconds * display.Rate)) {
		r.sim.Step()
	}
}

// aim returns a mouse over a point of the world, of which a plane takes x and y.
func (r *rig) aim(x, y, z float64) workbench.Aim {
	if _, flat := r.sim.(display.Sim2); flat {
		return workbench.Aim{At: geom.V(x, y), Reach: 6 * r.flat.Unit()}
	}
	v := r.solid.View.Settled()
	return workbench.Aim{Ray: input.Ray{
		Origin: v.Eye, Direction: geom.V3(x, y, z).Sub(v.Eye).Unit(), Forward: v.Target.Sub(v.Eye).Unit(),
		Spread: 6 * r.solid.Unit() / v.Eye.Dist(v.Target),
	}}
}

func (r *rig) click(tool string, x, y float64) {
	r.Take(tool)
	r.Click(r.aim(x, y, 0))
}

func (r *rig) swipe(x0, y0, x1, y1 float64) {
	r.Slice(1, r.aim(x0, y0, 0))
	r.Slice(1, r.aim(x1, y1, 0))
	r.Lift(1)
}

func (r *rig) count(of string) int {
	for _, c := range r.Status(false).Counts {
		if c.Of == of {
			return c.Number
		}
	}
	return 0
}

// at returns where the thing with a name is, in x and y.
func (r *rig) at(name string) geom.Vec2 {
	r.t.Helper()
	switch h := r.sim.(interface{ Handle(string) any }).Handle(name).(type) {
	case interface{ Position() geom.Vec2 }:
		return h.Position()
	case interface{ Position() geom.Vec3 }:
		return geom.V(h.Position().X, h.Position().Y)
	}
	r.t.Fatalf("%q has no position", name)
	return geom.Vec2{}
}

func (r *rig) hash() uint64 {
	if sim, ok := r.sim.(interface{ World() *phys2d.World }); ok {
		return sim.World().Hash()
	}
	return r.sim.(interface{ World() *phys3d.World }).World().Hash()
}

func (r *rig) value(controls []workbench.Reading, name string) float64 {
	r.t.Helper()
	i := slices.IndexFunc(controls, func(c workbench.Reading) bool { return c.Name == name })
	if i < 0 {
		r.t.Fatalf("there is no control %q among %q", name, names(controls))
	}
	return controls[i].Value
}

func names(controls []workbench.Reading) (all []string) {
	for _, c := range controls {
		all = append(all, c.Name)
	}
	return all
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %g; want %g within %g", what, got, want, within)
	}
}

// The same room, in each dimension, and seen from the front.
var rooms = map[string]string{
	"2D": `world: {bounds: {min: [-8, 0], max: [8, 10]}}
bodies:
  - {name: crate, box: [1, 1], at: [-6, 0.5]}
  - {name: lamp, circle: 0.4, at: [-3, 5]}
  - {name: weight, circle: 0.4, at: [0, 5]}
  - {name: shelf, kind: static, box: [2, 0.4], at: [5, 2]}
  - {name: cup, box: [0.6, 0.6], at: [5, 2.5]}
ropes: [{name: cord, from: [-3, 9], to: lamp, links: 8}]
chains: [{name: chain, from: [0, 9], to: weight, links: 12}]
`,
	"3D": `world: {dimensions: 3}
floor: 0
view: {eye: [0, 5, 18], target: [0, 5, 0]}
bodies:
  - {name: crate, box: [1, 1, 1], at: [-6, 0.5, 0], mass: 1}
  - {name: lamp, sphere: 0.4, at: [-3, 5, 0], mass: 1}
  - {name: weight, sphere: 0.4, at: [0, 5, 0], mass: 1}
  - {name: shelf, kind: static, box: [2, 0.4, 2], at: [5, 2, 0]}
  - {name: cup, box: [0.6, 0.6, 0.6], at: [5, 2.5, 0], mass: 1}
ropes: [{name: cord, from: [-3, 9, 0], to: lamp, links: 8}]
chains: [{name: chain, from: [0, 9, 0], to: weight, links: 12}]
`,
}

func inEachRoom(t *testing.T, test func(*testing.T, *rig)) {
	for name, text := range rooms {
		t.Run(name, func(t *testing.T) { test(t, open(t, text)) })
	}
}
