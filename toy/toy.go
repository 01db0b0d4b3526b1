package toy

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/clock"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

const dt = phys3d.StepTime

// Toy is a plaything, with its play area. Make one with [New].
type Toy struct {
	def    Def `snap:"const"`
	model  *splat.Model
	parts  []*part          // the body first, and each piece after its parent
	named  map[string]*part `snap:"const"`
	softs  []*soft          // the cloths, and then the ropes
	radius float64
	bounds geom.Box // of its solids, at home
	area   geom.Box

	world *phys3d.World             // nil until it is needed
	built bool                      // whether the parts are in it
	winds [len(gauges)]phys3d.Field // what ropes and cloths feel
	near  []phys3d.Body             `snap:"-"` // scratch

	steps    int
	clock    clock.Clock
	controls []control
	grips    []*grip
	taps     taps
	homeward countdown
	squash   squash
	layers   []layer
	waiting  []move
	pulls    [splat.MaxPulls]pull
	pose     splat.Pose

	events, coming []Event
	desk           vet.Desk `snap:"-"`
}

// New makes a toy, at home.
func New(def Def) (*Toy, error) {
	t := &Toy{def: def, desk: vet.Desk{OnMisuse: def.OnMisuse}}
	for _, stage := range []func() error{t.vetDef, t.vetSofts, t.rig, t.measure, t.fitLayers} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	t.def.Splats, t.def.Pieces, t.def.Ropes, t.def.Cloths = splat.Cloud{}, nil, nil, nil // the model has their splats
	t.weigh()
	t.ballast()
	t.fitJoints()
	t.findSunk()
	t.Reset()
	return t, nil
}

// Clone returns another toy of the same definition, at home, whatever has happened to t.
// They share one model, so it costs little.
func (t *Toy) Clone() *Toy {
	c := &Toy{
		def: t.def, model: t.model, named: map[string]*part{}, radius: t.radius, bounds: t.bounds, area: t.area,
		controls: slices.Clone(t.controls), desk: vet.Desk{OnMisuse: t.def.OnMisuse},
	}
	for _, original := range t.parts {
		p := *original
		if p.children = nil; p.parent != nil {
			p.parent = c.parts[p.parent.index]
		}
		if p.axle != nil {
			p.axle = new(*p.axle)
			p.axle.t, p.axle.part = c, &p
		}
		c.enrol(&p)
	}
	c.layers = slices.Clone(t.layers)
	for _, s := range t.softs {
		c.softs = append(c.softs, &soft{pattern: s.pattern})
	}
	c.Reset()
	return c
}

// enrol adds a part, after its parent.
func (t *Toy) enrol(p *part) {
	t.parts = append(t.parts, p)
	if p.Name != "" {
		t.named[p.Name] = p
	}
	if p.parent != nil {
		p.parent.children = append(p.parent.children, p)
	}
}

// Step moves the toy on by [phys3d.StepTime].
func (t *Toy) Step() {
	t.step()
	t.publish()
}

// Advance moves the toy on by the seconds elapsed since the last frame, as
// [phys3d.World.Advance] does, and returns the number of steps that it took.
func (t *Toy) Advance(elapsed float64) int {
	c := t.check("Toy.Advance")
	steps := t.clock.Frame(min(c.Size("elapsed", elapsed), 2*dt))
	for range steps {
		t.step()
	}
	t.publish()
	return steps
}

func (t *Toy) step() {
	t.steps++
	t.smoothControls()
	t.drive()
	t.glideHome()
	if t.windy() {
		t.World()
	}
	t.pullWithGrips()
	t.swingLayers()
	if t.built {
		t.workJoints()
		t.rightParts()
		t.moveDrivenParts()
		t.workSofts()
		t.world.Step(dt)
		t.readSofts()
		t.readJoints()
		t.feelBlows()
		t.freeWokenParts()
		t.fillSockets()
	}
	t.squash.step()
	t.compose()
}

// Model returns the toy's splats, each marked with its part. It never changes.
func (t *Toy) Model() *splat.Model { return t.model }

// Pose returns where the model's splats are now. It is the toy's own, and the next step rewrites it.
func (t *Toy) Pose() *splat.Pose { return &t.pose }

// Radius returns the toy's unit of length: how far it reaches from the middle of its bounds.
func (t *Toy) Radius() float64 { return t.radius }

// Bounds returns the smallest box that holds the toy's solids as they were made.
func (t *Toy) Bounds() geom.Box { return t.bounds }

// Area returns the closed box that the toy plays in. Its floor is at the toy's base.
func (t *Toy) Area() geom.Box { return t.area }

// Time returns the seconds that the steps since [New] or [Toy.Reset] add up to.
func (t *Toy) Time() float64 { return float64(float64(t.steps) * dt) }

// Hash returns a digest of the toy's pose and world. Toys that were given the same
// calls have the same hash, on every machine.
func (t *Toy) Hash() uint64 {
	var hash uint64
	if t.world != nil {
		hash = t.world.Hash()
	}
	mix := func(numbers ...float64) {
		for _, x := range numbers {
			hash = (hash ^ math.Float64bits(x)) * 0x100000001b3
			hash ^= hash >> 32
		}
	}
	for _, p := range t.pose.Parts {
		r, at := p.Rotation, p.Move(geom.Vec3{})
		mix(r.X, r.Y, r.Z, r.W, at.X, at.Y, at.Z, p.Scale, p.Fade)
	}
	for _, c := range t.controls {
		mix(c.value)
	}
	for _, m := range t.waiting {
		mix(float64(m.layer), float64(m.detents))
	}
	for _, p := range t.pose.Pulls {
		mix(p.By.X, p.By.Y, p.By.Z)
	}
	mix(t.pose.Squash.Flatten)
	return hash
}

// radii returns a length given in radii, or a speed in radii a second, in the toy's units.
func (t *Toy) radii(n float64) float64 { return float64(n * t.radius) }

// check starts vetting the arguments of a call.
func (t *Toy) check(call string) vet.Check {
	return vet.Check{Desk: &t.desk, Package: "toy", Call: call}
}
