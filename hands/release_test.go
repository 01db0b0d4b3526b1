package hands_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys3d"
)

// room puts walls 0.1 thick round a square of some size.
func room(w table, size float64) {
	for _, side := range []float64{-1, 1} {
		w.wall(v(side*(size/2+0.05), 0), v(0.1, size+0.2))
		w.wall(v(0, side*(size/2+0.05)), v(size+0.2, 0.1))
	}
}

// farthest runs a table, and returns how far along either axis any of the things went.
func farthest(w table, seconds float64, things ...thing) float64 {
	return Peak(w, seconds, func() (most float64) {
		for _, each := range things {
			most = max(most, math.Abs(each.at().X), math.Abs(each.at().Y))
		}
		return most
	})
}

func TestAThingPinnedToAWallIsCalmWhenThePointerFliesOn(t *testing.T) {
	for name, add := range map[string]func(table) thing{
		"box":             func(w table) thing { return w.box(origin, 1) },
		"box against box": func(w table) thing { w.box(v(1, 0), 1); return w.box(origin, 1) },
		"jelly":           func(w table) thing { return w.jelly(origin) },
	} {
		t.Run(name, func(t *testing.T) {
			inBoth(t, 0, func(t *testing.T, w table) {
				room(w, 4)
				held := add(w)
				Equal(t, "gesture", swipe{velocity: v(20, 0), seconds: 1.5}.on(t, w), hands.Throw)
				Below(t, "speed", held.velocity().Len(), 1)
				Below(t, "reach", farthest(w, 1, held), 2)
			})
		})
	}
}

func TestAThingDraggedThroughTheFloorIsStillThrownAlongIt(t *testing.T) {
	inBoth(t, 10, func(t *testing.T, w table) {
		w.wall(v(0, -0.75), v(40, 1))
		box := w.box(origin, 1)
		swipe{velocity: v(3, -0.6), seconds: 1}.on(t, w)
		Near(t, "speed along the floor", box.velocity().X, 3, 0.6)
	})
}

func TestTheWildestFlickSendsNothingThroughAWall(t *testing.T) {
	for name, add := range map[string]func(table) []thing{
		"box":      func(w table) []thing { return []thing{w.box(origin, 1)} },
		"jelly":    func(w table) []thing { return []thing{w.jelly(origin)} },
		"rope":     table.rope,
		"rag doll": func(w table) []thing { return w.chain(3, false) },
	} {
		ForEach(t, name+", in a burst: %v", []bool{false, true}, func(t *testing.T, burst bool) {
			inBoth(t, 10, func(t *testing.T, w table) {
				room(w, 8)
				all := add(w)
				swipe{from: all[0].at(), velocity: v(-150, 40), seconds: 0.05, burst: burst}.on(t, w)
				Below(t, "reach", farthest(w, 1.5, all...), 4)
				Equal(t, "grabs", w.grabs(), 0)
			})
		})
	}
}

func TestAJellyIsThrownWhole(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		jelly := w.jelly(origin)
		swipe{velocity: v(8, 0), seconds: 0.2}.on(t, w)
		Run(w, 0.3)
		NearVec(t, "velocity", jelly.velocity(), v(8, 0), 0.1)
	})
}

func TestWhatIsTiedToAThrownThingGoesWithIt(t *testing.T) {
	for name, add := range map[string]func(table) []thing{
		"rope":     table.rope,
		"rag doll": func(w table) []thing { return w.chain(3, false) },
	} {
		ForEach(t, name+", in a burst: %v", []bool{false, true}, func(t *testing.T, burst bool) {
			inBoth(t, 0, func(t *testing.T, w table) {
				all := add(w)
				swipe{from: all[0].at(), velocity: v(-5, 0), seconds: 0.3, burst: burst}.on(t, w)
				Run(w, 0.5)
				Equal(t, "grabs", w.grabs(), 0)
				for _, each := range all {
					NearVec(t, "velocity", each.velocity(), v(-5, 0), 2)
				}
			})
		})
	}
}

func TestAFlickSwingsAPlankRoundItsHinge(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		plank := w.chain(1, true)[0]
		swipe{from: v(0.9, 0), velocity: v(0, 3), seconds: 0.1}.on(t, w)
		Run(w, 0.5)
		Near(t, "distance from the hinge", plank.at().Len(), 0.5, 0.01)
		Near(t, "speed where it was held", plank.velocity().Len()*0.9/0.5, 2.5, 1)
	})
}

func TestASlingshotFiresAsSoonAsItIsLetGo(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		shot := w.sling()
		swipe{velocity: v(-4, 0), seconds: 0.25, rest: 0.3}.on(t, w)
		Run(w, 0.05)
		Equal(t, "grabs", w.grabs(), 0)
		WithinPercent(t, "speed", Peak(w, 0.3, func() float64 { return shot.velocity().X }), 2*math.Pi, 5)
	})
}

func TestAPinIsLeftWhereItsPointerWasHoweverFast(t *testing.T) {
	inBoth(t, 10, func(t *testing.T, w table) {
		pin := w.bead(origin, true)
		swipe{velocity: v(10, 0), seconds: 0.2}.on(t, w)
		Run(w, 1)
		NearVec(t, "place", pin.at(), v(2, 0), 0.05)
	})
}

func TestAClothThrownByACornerStaysInOnePiece(t *testing.T) {
	w := newSpace(t, 0)
	cloth := Must(w.AddCloth(phys3d.ClothDef{Along: geom.Vec3{X: 1}, Across: geom.Vec3{Y: -1}, Columns: 8, Rows: 8}))
	swipe{velocity: v(-30, 10), seconds: 0.1}.on(t, w)
	Below(t, "size", Peak(w, 1, func() float64 { return cloth.At(0, 0).Position().Dist(cloth.At(7, 7).Position()) }), 2.2)
	Below(t, "x of the far corner", cloth.At(7, 7).Position().X, -1)
}

func TestASmallFastThingIsNeverTakenForStuck(t *testing.T) {
	ForEach(t, "%v m/s", []float64{5, 15, 40}, func(t *testing.T, speed float64) {
		ForEach(t, "for %v s", []float64{0.1, 0.25, 1}, func(t *testing.T, seconds float64) {
			inBoth(t, 0, func(t *testing.T, w table) {
				bead := w.bead(origin, false)
				swipe{velocity: v(speed, 0), seconds: seconds}.on(t, w)
				NearVec(t, "velocity", bead.velocity(), v(speed, 0), speed/100)
			})
		})
	})
}
