package toy

import (
	"fmt"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/splat"
)

// Driver is what a toy's Drive reads, and poses parts with.
type Driver struct{ t *Toy }

// Time returns [Toy.Time].
func (d Driver) Time() float64 { return d.t.Time() }

// Control returns [Toy.Control].
func (d Driver) Control(name string) float64 { return d.t.Control(name) }

// Part returns the part with a name, to read its travel or to set it.
func (d Driver) Part(name string) Part { return d.t.find("Driver.Part", name) }

// SetPose moves a part on its parent, until the next call of Drive. Poses from physics
// override it: of a part that is free or has a travel, it sets only the scale and the fade.
func (d Driver) SetPose(name string, pose splat.PartPose) {
	p, c := d.t.find("Driver.SetPose", name), d.t.check("Driver.SetPose")
	if r := pose.Rotation; !fit(pose.Pivot) || !fit(pose.Offset) || !vet.Fit(r.X, r.Y, r.Z, r.W, pose.Scale, pose.Fade) {
		c.Fail("the pose", pose, vet.FitWanted)
	}
	if p.Valid() && !c.Failed {
		pose.Rotation, pose.Scale, pose.Fade = pose.Rotation.Unit(), max(pose.Scale, -1), clamp(pose.Fade, 0, 1)
		p.p.driven = pose
	}
}

func (t *Toy) drive() {
	if t.def.Drive == nil {
		return
	}
	for _, p := range t.parts {
		p.driven = splat.PartPose{}
	}
	t.def.Drive(Driver{t})
}

type control struct {
	Control
	target, value, speed float64
}

func newControl(c *vet.Check, def Control) control {
	if def.Min == 0 && def.Max == 0 {
		def.Max = 1
	}
	c.Within("Max", def.Max, c.Number("Min", def.Min), vet.MaxSize)
	def.Value = clamp(c.Number("Value", def.Value), def.Min, def.Max)
	def.Rate = c.OrDefault("Rate", def.Rate, 1e-3, 1e6, stroke.FollowRate)
	return control{Control: def}
}

func (c *control) reset() { c.target, c.value, c.speed = c.Value, c.Value, 0 }

func (t *Toy) smoothControls() {
	for i := range t.controls {
		c := &t.controls[i]
		c.value, c.speed = follow(c.value, c.speed, c.target, float64(dt*c.Rate)/stroke.FollowRate)
		c.value = clamp(c.value, c.Min, c.Max)
	}
}

// follow moves one number after a target for some seconds, as a held thing follows a pointer.
func follow(value, speed, target, seconds float64) (newValue, newSpeed float64) {
	f := stroke.Follower{Position: geom.Vec3{X: value}, Velocity: geom.Vec3{X: speed}}
	f.Step(geom.Vec3{X: target}, seconds)
	return f.Position.X, f.Velocity.X
}

func (t *Toy) control(name string) *control {
	if i := slices.IndexFunc(t.controls, func(c control) bool { return c.Name == name }); i >= 0 {
		return &t.controls[i]
	}
	return nil
}

// findControl is control for a call that is misused if there is none.
func (t *Toy) findControl(c *vet.Check, name string) *control {
	found := t.control(name)
	if found == nil {
		c.Fail("the name", fmt.Sprintf("%q", name), "that of a control")
	}
	return found
}

// Control returns where a control has got to, on its way to what it was set to.
func (t *Toy) Control(name string) float64 {
	c := t.check("Toy.Control")
	if found := t.findControl(&c, name); found != nil {
		return found.value
	}
	return 0
}

// SetControl sends a control towards a value, or as near as its bounds allow.
func (t *Toy) SetControl(name string, value float64) {
	c := t.check("Toy.SetControl")
	c.Number("value", value)
	if found := t.findControl(&c, name); !c.Failed {
		found.target = clamp(value, found.Min, found.Max)
	}
}
