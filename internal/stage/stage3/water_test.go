package stage3

import (
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/lab"
)

func TestWaterFloatsCarriesAndRisesAsTheFileSays(t *testing.T) {
	s := start(t, space+`
bodies:
  - {name: raft, box: [4, 1, 4], at: [0, 2, 0], density: 250}
  - {name: ghost, sphere: 1, at: [9, 2, 0], layers: ghosts}
water: [{name: sea, level: 2, drag: 5, current: [0, 0, 1], ignore: ghosts}]
drives: [{target: sea.level, curve: [[0, 2], [2, 3]]}]
`)
	s.run(6 * display.Rate)
	lab.Near(t, "the raft's height", s.body("raft").Position().Y, 3.25, 0.002)
	lab.NearVec(t, "the raft's velocity", s.body("raft").Velocity(), geom.V3(0, 0, 1), 0.002)
	lab.NearVec(t, "the ghost's velocity", s.body("ghost").Velocity(), geom.V3(0, -60, 0), 0.01)
}

func TestWaterIsDrawnWithinItsRegionAndTheWalls(t *testing.T) {
	waters := start(t, `
world: {dimensions: 3, bounds: {min: [-2, -2, -2], max: [2, 2, 2]}}
water:
  - {region: {min: [0, -9, 0], max: [9, 1, 1]}}
  - {region: {min: [5, 0, 0], max: [9, 1, 1]}}
`).frame().Waters
	lab.Equal(t, "waters drawn", len(waters), 1)
	lab.Equal(t, "vessel", waters[0].Vessel, geom.Box{Min: geom.V3(0, -2, 0), Max: geom.V3(2, 1, 1)})
	lab.Equal(t, "level", waters[0].Pivot.Y, 1)
}
