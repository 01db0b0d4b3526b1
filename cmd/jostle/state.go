package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/toystage"
	"github.com/jostle/jostle/phys3d"
)

// A report is a scene at one step. Its numbers are float32, as the solver's are,
// so that they print without digits that mean nothing.
type report struct {
	Step       int         `json:"step"`
	Time       float64     `json:"time"`
	Hash       string      `json:"hash"`
	Bodies     []entry     `json:"bodies"`
	Particles  []entry     `json:"particles"`
	SoftBodies []entry     `json:"soft_bodies,omitempty"`
	Joints     []entry     `json:"joints,omitempty"`
	Controls   []entry     `json:"controls,omitempty"`
	Sand       *sandReport `json:"sand,omitempty"`

	columns []string // of the numbers in a table
}

// An entry is one thing in a report. It has only the keys that its kind and its dimension have.
type entry struct {
	Name            string    `json:"name"`
	Position        []float32 `json:"position,omitempty"`
	Center          []float32 `json:"center,omitempty"`
	Angle           *float32  `json:"angle,omitempty"`
	Rotation        []float32 `json:"rotation,omitempty"`
	Velocity        []float32 `json:"velocity,omitempty"`
	AngularVelocity spin      `json:"angular_velocity,omitempty"`
	Area            *float32  `json:"area,omitempty"`
	Volume          *float32  `json:"volume,omitempty"`
	Travel          *float32  `json:"travel,omitempty"`
	Value           *float32  `json:"value,omitempty"`
	Asleep          *bool     `json:"asleep,omitempty"`

	fine bool // it is one of the many particles of a soft body or a toy
}

// A spin is a vector in 3D, and in 2D a bare number.
type spin []float32

// MarshalJSON implements [json.Marshaler].
func (s spin) MarshalJSON() ([]byte, error) {
	if len(s) == 1 {
		return json.Marshal(s[0])
	}
	return json.Marshal([]float32(s))
}

func newReport(step int, time float64, hash uint64, columns string) report {
	return report{Step: step, Time: time, Hash: fmt.Sprintf("%016x", hash), Bodies: []entry{}, Particles: []entry{}, columns: strings.Fields(columns)}
}

// A sandReport sums up grains, of which there are too many to list.
type sandReport struct {
	Grains   int       `json:"grains"`
	Rotation []float32 `json:"rotation,omitempty"`
	Asleep   bool      `json:"asleep"`
}

type grains interface {
	Count() int
	Still() bool
}

func (r *report) addSand(w grains, rotation []float32) {
	r.Sand, r.columns = &sandReport{w.Count(), rotation, w.Still()}, append(r.columns, "grains")
}

func observe2(scene *stage2.Stage, step int) report {
	r := newReport(step, scene.Time(), scene.Hash(), "x y angle vx vy angular_velocity")
	if w := scene.Sand(); w != nil {
		r.addSand(w, nil)
	}
	for name, b := range scene.Bodies() {
		r.Bodies = append(r.Bodies, entry{
			Name: name, Position: parts(b.Position()), Angle: &narrow(b.Angle())[0],
			Velocity: parts(b.Velocity()), AngularVelocity: narrow(b.AngularVelocity()), Asleep: new(b.Asleep()),
		})
	}
	for name, p := range scene.Particles() {
		r.Particles = append(r.Particles, entry{Name: name, Position: parts(p.Position()), Velocity: parts(p.Velocity()), fine: p.SoftBody().Valid()})
	}
	for name, b := range scene.SoftBodies() {
		r.SoftBodies = append(r.SoftBodies, entry{
			Name: name, Center: parts(b.Center()), Velocity: parts(b.Velocity()), Area: &narrow(b.Area())[0], Asleep: new(b.Asleep()),
		})
	}
	return r
}

const columns3 = "x y z qx qy qz qw vx vy vz wx wy wz"

func observe3(scene *stage3.Stage, step int) report {
	r := newReport(step, scene.Time(), scene.Hash(), columns3)
	if w, frame := scene.Sand(); w != nil {
		q := frame.Rotation
		r.addSand(w, narrow(q.X, q.Y, q.Z, q.W))
	}
	for name, b := range scene.Bodies() {
		r.Bodies = append(r.Bodies, body3(name, b.Pose(), b))
	}
	for name, p := range scene.Particles() {
		r.Particles = append(r.Particles, entry{Name: name, Position: parts(p.Position()), Velocity: parts(p.Velocity()), fine: p.SoftBody().Valid()})
	}
	for name, b := range scene.SoftBodies() {
		r.SoftBodies = append(r.SoftBodies, entry{
			Name: name, Center: parts(b.Center()), Velocity: parts(b.Velocity()), Volume: &narrow(b.Volume())[0], Asleep: new(b.Asleep()),
		})
	}
	return r
}

func body3(name string, at phys3d.Pose, b phys3d.Body) entry {
	q := at.Rotation.Unit()
	return entry{
		Name: name, Position: parts(at.Position), Rotation: narrow(q.X, q.Y, q.Z, q.W),
		Velocity: parts(b.Velocity()), AngularVelocity: parts(b.AngularVelocity()), Asleep: new(b.Asleep()),
	}
}

// observeToy lists each part where it is seen, with the motion of the rigid body that carries it.
func observeToy(scene *toystage.Stage, step int) report {
	r := newReport(step, scene.Time(), scene.Toy().Hash(), columns3+" value")
	for p := range scene.Toy().Parts() {
		e := body3(p.Name(), phys3d.Pose{Position: p.Position(), Rotation: p.Pose().Rotation}, p.Body())
		r.Bodies = append(r.Bodies, e)
	}
	for p := range scene.Toy().World().Particles() {
		r.Particles = append(r.Particles, entry{Position: parts(p.Position()), Velocity: parts(p.Velocity()), fine: true})
	}
	for name, travel := range scene.Travels() {
		r.Joints = append(r.Joints, entry{Name: name, Travel: &narrow(travel)[0]})
	}
	for name, value := range scene.Controls() {
		r.Controls = append(r.Controls, entry{Name: name, Value: &narrow(value)[0]})
	}
	return r
}

func parts[V scenefile.Vector[V]](v V) (all []float32) {
	for _, x := range scenefile.Axes(&v) {
		all = append(all, narrow(*x)...)
	}
	return all
}

// narrow also drops the sign of a negative zero.
func narrow(numbers ...float64) []float32 {
	narrowed := make([]float32, len(numbers))
	for i, x := range numbers {
		if x != 0 {
			narrowed[i] = float32(x)
		}
	}
	return narrowed
}
