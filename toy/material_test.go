package toy_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

// flung lifts a toy of radius 1 by a point, and flicks it in a direction, as seen from above.
// It returns how far the toy flies before it touches anything.
func flung(t *testing.T, shape splat.Cloud, m material.Material, hold, way geom.Vec3) geom.Vec3 {
	b := set(t, toy.Def{Splats: shape, Material: m, Reach: 8})
	b.camera.Eye = v(0, 30, 40)
	b.press(hold).move(overhead.Scale(2), 0.3).wait(0.3).move(way.Scale(0.7), 0.15).release()
	from := b.body().Position()
	b.events = nil
	for range 300 {
		if b.run(dt); b.count(toy.Hit) > 0 {
			break
		}
	}
	return b.body().Position().Sub(from)
}

// overhead is up the screen, in that view.
var overhead = v(0, 0.8, -0.6)

func TestAToyBaseballHeldToOneSideCurvesMoreThanASoccerBall(t *testing.T) {
	curve := func(m material.Material, off float64) float64 {
		return math.Abs(flung(t, ball(v(0, 0, 0), 1, 500), m, v(off, 0, 0), overhead).X)
	}
	lab.Below(t, "the curve when held in the middle", curve(material.Baseball, 0), 0.01)
	lab.Above(t, "a baseball's curve", curve(material.Baseball, 0.8), max(0.15, 2*curve(material.SoccerBall, 0.8)))
}

func TestAToyDiscGlidesFartherThanACap(t *testing.T) {
	reach := func(m material.Material) float64 {
		return flung(t, block(v(0, 0, 0), v(1.4, 0.2, 1.4)), m, v(0, 0, 0), v(1, 0, 0)).X
	}
	lab.Above(t, "a disc's range", reach(material.FlyingDisc), 1.25*reach(material.BaseballCap))
	lab.Above(t, "a cap's range", reach(material.BaseballCap), 1.25*reach(material.PoolBall))
}
