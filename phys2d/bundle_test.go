package phys2d_test

import (
	"slices"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestARopeLastsWhileAnyOfItDoes(t *testing.T) {
	w := newWorld(t, earth)
	rope := Must(w.AddRope(RopeDef{Path: []Vec2{{}, {X: 3}}, Links: 3}))
	Equal(t, "listed", slices.Collect(w.Ropes())[0], rope)
	for i, p := range rope.Particles() {
		Equal(t, "the particle's rope", p.Rope(), rope)
		Equal(t, "particles left", len(rope.Particles()), 4-i)
		Equal(t, "springs left", len(rope.Springs()), 3-i)
		p.Remove()
		Equal(t, "the rope of a particle in the same slot", w.AddParticle(ParticleDef{}).Rope(), Rope{})
	}
	Equal(t, "valid with nothing left", rope.Valid(), false)

	load := w.AddParticle(ParticleDef{Position: Vec2{Y: -1}})
	link := Must(w.AddRope(RopeDef{From: Fixed(Vec2{}), To: load, Links: 1, Link: SpringDef{K: 1, SnapStrain: 1}}))
	Run(w, 0.1)
	Equal(t, "valid with only a spring", link.Valid(), true)
	Run(w, 1)
	Equal(t, "ropes once that has snapped", Count(w.Ropes()), 0)
}

func TestStaleRopesClothsAndLatticesReadAsZero(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	add := func() []any {
		return []any{
			Must(w.AddRope(RopeDef{Path: []Vec2{{}, {X: 3}}})),
			Must(w.AddCloth(ClothDef{To: V(1, 1)})), Must(w.AddLattice(LatticeDef{To: V(1, 1)})),
		}
	}
	stale := add()
	w.Clear()
	add() // in the same slots
	before := takeCensus(w)
	Subject{Handles: stale, Heard: heard}.CallStale(t)
	Equal(t, "things", takeCensus(w), before)
}

func TestAClothIsPinnedFilteredAndFoundAsAWhole(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Drag: 0.05})
	cloth := Must(w.AddCloth(ClothDef{To: V(2, -2), Columns: 3, Rows: 4, Pins: Corners}))
	pinned := slices.DeleteFunc(cloth.Particles(), func(p Particle) bool { return !p.Pinned() })
	Equal(t, "pinned", [4]Particle(pinned), [4]Particle{cloth.At(0, 0), cloth.At(2, 0), cloth.At(0, 3), cloth.At(2, 3)})
	Equal(t, "pins", len(pinned), 4)
	Equal(t, "share under water", w.AddWater(WaterDef{Level: Some(-1)}).Submerged(cloth), 0.5)

	cloth.At(0, 0).Remove()
	Equal(t, "a particle that was removed", cloth.At(0, 0), Particle{})
	Equal(t, "the next one's cloth", cloth.At(1, 0).Cloth(), cloth)
	Equal(t, "and its lattice", cloth.At(1, 0).Lattice(), Lattice{})
	cloth.SetFilter(Filter{Group: 3})
	Equal(t, "filters", [2]Filter{cloth.Filter(), cloth.At(2, 3).Filter()}, [2]Filter{{Group: 3}, {Group: 3}})
	Equal(t, "asleep at first", cloth.Asleep(), false)
	Run(w, 10)
	Equal(t, "asleep", cloth.Asleep(), true)
}
