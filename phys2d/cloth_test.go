package phys2d_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestAClothIsAGridOfParticlesAndSprings(t *testing.T) {
	w := newWorld(t, space)
	cloth := Must(w.AddCloth(ClothDef{From: V(1, 5), To: V(6, 3), Columns: 6, Rows: 3, PinEvery: 2, Mass: 9, Shear: true}))
	Equal(t, "things", takeCensus(w), census{particles: 18, springs: 5*3 + 6*2 + 2*5*2})
	Equal(t, "position", cloth.At(4, 1).Position(), V(5, 4))
	Equal(t, "mass", cloth.At(4, 1).Mass(), 0.5)
	Equal(t, "particle beyond the edge", cloth.At(6, 0), Particle{})

	var pinned []int
	for i, p := range cloth.Particles() {
		if p.Pinned() {
			pinned = append(pinned, i)
		}
	}
	Equal(t, "pinned", fmt.Sprint(pinned), "[0 2 4 5]")
	cloth.Remove()
	Equal(t, "things after removal", takeCensus(w), census{})
}

func TestAHangingClothKeepsItsLengthAndLoadsItsPins(t *testing.T) {
	w := newWorld(t, damped)
	cloth := Must(w.AddCloth(ClothDef{To: V(2, -2), PinEvery: 1, Mass: 16}))
	Run(w, 3)
	WithinPercent(t, "height of the hem", cloth.At(8, 15).Position().Y, -2, 1)

	const alongRows = 15 * 16
	pull := 0.0
	for _, s := range cloth.Springs()[alongRows:][:16] {
		pull += s.Tension()
	}
	WithinPercent(t, "pull on the pins", pull, 15*g, 2)
}

func TestAClothBlowsInTheWind(t *testing.T) {
	w := newWorld(t, earth)
	cloth := Must(w.AddCloth(ClothDef{To: V(1, -1), Columns: 8, Rows: 8, PinEvery: 1, Mass: 6.4}))
	// The wind pushes each particle of 0.1 kg as hard as gravity pulls it.
	w.AddField(FieldDef{Kind: Wind, Velocity: V(2, 0), Strength: 0.5})
	Run(w, 10)
	Near(t, "lean, in degrees", cloth.At(0, 7).Position().Angle()/degree, -45, 1)
}

func TestAClothTearsWhereItIsPulled(t *testing.T) {
	w := newWorld(t, earth)
	cloth := Must(w.AddCloth(ClothDef{To: V(2, -2), PinEvery: 1, Link: SpringDef{K: 200, Damping: 0.1, SnapStrain: 0.5}}))
	whole := len(cloth.Springs())
	var log Events
	record(w, 1, &log)
	Equal(t, "snaps under its own weight", len(log.Snapped), 0)

	corner := cloth.At(0, 15)
	corner.Pin()
	corner.SetVelocity(V(-2, -2))
	record(w, 2, &log)
	Above(t, "snaps", len(log.Snapped), 1)
	Equal(t, "springs left", Count(w.Springs()), whole-len(log.Snapped))
	Equal(t, "springs of the cloth", len(cloth.Springs()), Count(w.Springs()))
	Below(t, "growth of what is left", growth(cloth.Springs()), 10)
}

func TestAClothBearsAHeavyBox(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Drag: 0.02})
	cloth := Must(w.AddCloth(ClothDef{From: V(-2, 0), To: V(2, -1), Columns: 21, Rows: 6, PinEvery: 20, Radius: 0.05}))
	box := w.AddBody(Box(1, 0.5), BodyDef{Position: V(0, 0.5), Mass: 20})
	Run(w, 10)
	Above(t, "height of the box over the cloth's top edge", box.Position().Y-cloth.At(10, 0).Position().Y, 0.25)
	Below(t, "growth of the top edge", growth(cloth.Springs()[:20]), 5)
	Below(t, "speed", box.Velocity().Len(), 0.05)
}

func TestABadClothIsAnError(t *testing.T) {
	for says, def := range map[string]ClothDef{
		"the area is 0":      {To: V(1, 0)},
		"rows is 1":          {To: V(1, 1), Rows: 1},
		"columns times rows": {To: V(1, 1), Rows: 2000, Columns: 2000},
	} {
		if _, err := newWorld(t, space).AddCloth(def); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("the error is %v, want %q", err, says)
		}
	}
}
