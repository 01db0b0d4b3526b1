package main

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stage"
)

// state is a scene at one step. Its numbers are float32, as the solver's are,
// so that they print without digits that mean nothing.
type state struct {
	Step       int             `json:"step"`
	Time       float64         `json:"time"`
	Hash       string          `json:"hash"`
	Bodies     []bodyState     `json:"bodies"`
	Particles  []particleState `json:"particles"`
	SoftBodies []softState     `json:"soft_bodies,omitempty"`
}

type bodyState struct {
	Name            string     `json:"name"`
	Position        [2]float32 `json:"position"`
	Angle           float32    `json:"angle"`
	Velocity        [2]float32 `json:"velocity"`
	AngularVelocity float32    `json:"angular_velocity"`
	Asleep          bool       `json:"asleep"`
}

type particleState struct {
	Name     string     `json:"name"`
	Position [2]float32 `json:"position"`
	Velocity [2]float32 `json:"velocity"`
	soft     bool       // on a soft body
}

type softState struct {
	Name     string     `json:"name"`
	Center   [2]float32 `json:"center"`
	Velocity [2]float32 `json:"velocity"`
	Area     float32    `json:"area"`
	Asleep   bool       `json:"asleep"`
}

func observe(scene *stage.Stage, step int) *state {
	s := &state{step, scene.Time(), fmt.Sprintf("%016x", scene.World().Hash()), []bodyState{}, []particleState{}, nil}
	for name, b := range scene.Bodies() {
		s.Bodies = append(s.Bodies, bodyState{
			name, pair(b.Position()), narrow(b.Angle()), pair(b.Velocity()), narrow(b.AngularVelocity()), b.Asleep(),
		})
	}
	for name, p := range scene.Particles() {
		s.Particles = append(s.Particles, particleState{name, pair(p.Position()), pair(p.Velocity()), p.SoftBody().Valid()})
	}
	for name, b := range scene.SoftBodies() {
		s.SoftBodies = append(s.SoftBodies, softState{name, pair(b.Center()), pair(b.Velocity()), narrow(b.Area()), b.Asleep()})
	}
	return s
}

func pair(v geom.Vec2) [2]float32 { return [2]float32{narrow(v.X), narrow(v.Y)} }

// narrow also drops the sign of a negative zero.
func narrow(x float64) float32 {
	if x == 0 {
		return 0
	}
	return float32(x)
}
