package stage3

import (
	"testing"

	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys3d"
)

func (s *Stage) softBody(name string) phys3d.SoftBody { return s.Handle(name).(phys3d.SoftBody) }

func TestAnyShapeMakesAJellyAndSeveralMerge(t *testing.T) {
	s := start(t, weightless+`soft_bodies:
  - {name: wedge, mesh: `+wedge+`, scale: 1}
  - {name: can, cylinder: [2, 1, 1], at: [9, 0, 0], spacing: 0.3}
  - {name: cross, at: [20, 0, 0], spacing: 0.5, density: 2, shapes: [{box: [3, 1, 1]}, {box: [3, 1, 1], rotation: {z: 90deg}}]}
`)
	lab.WithinPercent(t, "the wedge's volume", s.softBody("wedge").Volume(), 8.0/6, 3)
	at(t, "the can's size", s.softBody("can").Surface().Bounds().Size(), 2, 1, 1, 0.02)
	lab.WithinPercent(t, "the cross's mass", s.softBody("cross").Mass(), 10, 1)
}

func TestAJellyIsPinnedTiedSetKickedAndSpawned(t *testing.T) {
	s := start(t, weightless+`soft_bodies:
  - {name: beam, box: [2, 0.5, 0.5], spacing: 0.5, pins: [{min: [0.9, -1, -1], max: [2, 1, 1]}]}
  - {name: lung, box: [1, 1, 1], at: [5, 0, 0], spacing: 0.5}
springs: [{a: beam, b: [0, 3, 0], k: 1}]
actions:
  - {key: i, set: {lung.inflation: 2, lung.damping: 0.5}}
  - {key: k, kick: {velocity: [0, 0, 1]}}
  - {key: n, spawn: {keep: 2, soft_body: {box: [1, 1, 1], at: [0, 9, 0], spacing: 0.5, jitter: {at: [20, 0, 0]}}}}
`)
	for _, key := range []string{"i", "k", "n", "n", "n"} {
		s.Key(key)
	}
	s.run(60)
	lung := s.softBody("lung")
	lab.WithinPercent(t, "the lung's volume", lung.Volume(), 2, 3)
	at(t, "the lung's velocity", lung.Velocity(), 0, 0, 1, 1e-3)
	at(t, "the beam", s.softBody("beam").Center(), 0, 0, 0, 0.3)
	lab.Equal(t, "jellies", lab.Count(s.world.SoftBodies()), 4)
}
