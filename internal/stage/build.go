package stage

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"regexp"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// build starts the stage afresh. An entry of the file can name those that are
// built before it.
func (s *Stage) build(file *scenefile.File) error {
	b := &builder{file: file.Source, entry: file.Source}
	*s = Stage{
		file:    file,
		world:   phys2d.NewWorld(config(&file.World, b.misuse)),
		chance:  rand.New(rand.NewPCG(uint64(file.Seed), 0)),
		names:   map[string]*group{},
		filters: newFilters(),
		solids:  map[*figure.Figure]phys2d.Shape{},
		grips:   map[int][]grip{},
		brittle: map[phys2d.Body]*body{},
		shards:  map[phys2d.Body]bool{},
		sensed:  map[phys2d.Body]int{},
	}
	s.names["world"] = &group{things: []thing{rules{s.world}}}

	section(b, "bodies", file.Bodies, s.addBodies)
	section(b, "particles", file.Particles, s.addParticles)
	section(b, "soft_bodies", file.SoftBodies, s.addSoftBodies)
	section(b, "chains", file.Chains, s.addChain)
	section(b, "cloths", file.Cloths, s.addCloth)
	section(b, "lattices", file.Lattices, s.addLattice)
	section(b, "ropes", file.Ropes, s.addRope)
	section(b, "springs", file.Springs, s.addSpring)
	section(b, "joints", file.Joints, s.addJoint)
	section(b, "fields", file.Fields, s.addField)
	section(b, "water", file.Water, s.addWater)
	section(b, "drives", file.Drives, s.addDrive)
	section(b, "actions", file.Actions, s.addAction)
	section(b, "labels", file.Labels, s.addLabel)
	b.entry = nil
	s.view = s.chooseView()
	return cmp.Or(b.err, s.filters.check())
}

// builder keeps the first error, and knows which entry of the file to blame.
type builder struct {
	file  *document.Node
	entry *document.Node // nil once the scene is built
	err   error
}

func section[Entry any](b *builder, key string, entries []Entry, add func(*Entry) error) {
	for i := 0; i < len(entries) && b.err == nil; i++ {
		b.entry = b.file.Get(key).Items[i]
		err := add(&entries[i])
		b.err = cmp.Or(b.err, err)
	}
}

// misuse hears of numbers that the world refuses. Each in the file is good on
// its own, but a sum of them, such as the far end of a grid, may not be.
func (b *builder) misuse(err error) {
	if b.entry == nil {
		slog.Warn(err.Error())
	} else if b.err == nil {
		b.err = blame(b.entry, err)
	}
}

// callName matches the Go call that an error of phys2d starts with, and all
// faults after the first. Neither means anything to the author of a file.
var callName = regexp.MustCompile(`^phys2d: [\w.]+: |(?s)\n.*`)

// blame restates an error of phys2d, or nil, as one at a place in the file.
func blame(n *document.Node, err error) error {
	if err == nil {
		return nil
	}
	return n.Errorf("%s", callName.ReplaceAllString(err.Error(), ""))
}

// nearlyZero stands for a zero in the file where phys2d would take zero for
// "none" or "the default". It survives any change of units in float32.
const nearlyZero = 1e-18

func optional(x *float64) phys2d.Optional {
	if x == nil {
		return phys2d.Optional{}
	}
	return phys2d.Some(*x)
}
