package phys3d_test

import (
	"slices"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestARopeLastsWhileAnyOfItDoes(t *testing.T) {
	w := newWorld(t, earth)
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{{}, {X: 3}}, Links: 3}))
	Equal(t, "listed", slices.Collect(w.Ropes())[0], rope)
	for i, p := range rope.Particles() {
		Equal(t, "the particle's rope", p.Rope(), rope)
		Equal(t, "particles left", len(rope.Particles()), 4-i)
		Equal(t, "springs left", len(rope.Springs()), 3-i)
		p.Remove()
		Equal(t, "the rope of a particle in the same slot", w.AddParticle(ParticleDef{}).Rope(), Rope{})
	}
	Equal(t, "valid with nothing left", rope.Valid(), false)

	load := w.AddParticle(ParticleDef{Position: Vec3{Y: -1}})
	link := Must(w.AddRope(RopeDef{From: Fixed(Vec3{}), To: load, Links: 1, Link: SpringDef{K: 1, SnapStrain: 1}}))
	Run(w, 0.1)
	Equal(t, "valid with only a spring", link.Valid(), true)
	Run(w, 1)
	Equal(t, "ropes once that has snapped", Count(w.Ropes()), 0)
}

func TestStaleRopesReadAsZero(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	add := func() []any {
		return []any{
			Must(w.AddRope(RopeDef{Path: []Vec3{{}, {X: 3}}})),
		}
	}
	stale := add()
	w.Clear()
	add() // in the same slots
	before := takeCensus(w)
	Subject{Handles: stale, Heard: heard}.CallStale(t)
	Equal(t, "things", takeCensus(w), before)
}
