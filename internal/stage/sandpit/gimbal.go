package sandpit

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

// A gimbal turns a container. Its three rings each carry the one before, so that a
// drive, a spin and a hand can all turn it at once and never fight.
type gimbal struct {
	angles geom.Vec3     // the setting called rotation
	wound  geom.Rotation // by the spin and by turns
	ball   trackball

	spin  geom.Vec3
	turns []turning

	rotation geom.Rotation // all three, after the last step
	velocity geom.Vec3     // over the last step
}

// A turning is a turn that is under way.
type turning struct {
	by          geom.Vec3
	done, steps int
}

// eased returns the share of the turn that is done.
func (t *turning) eased() float64 {
	x := float64(t.done) / float64(t.steps)
	return float64(x*x) * (3 - float64(2*x))
}

func (g *gimbal) whole() geom.Rotation {
	return scenefile.Angles(g.angles).Turn().Then(g.wound).Then(g.ball.turn).Unit()
}

// set jumps to some angles, and forgets how else it has been turned.
func (g *gimbal) set(angles geom.Vec3) {
	g.angles, g.wound, g.turns = angles, geom.Rotation{}, nil
	g.ball.turn, g.ball.goal, g.ball.coast = geom.Rotation{}, geom.Rotation{}, geom.Vec3{}
	g.rotation = g.whole()
}

func (g *gimbal) step() {
	by := g.spin.Scale(stepTime)
	for i := range g.turns {
		t := &g.turns[i]
		before := t.eased()
		t.done++
		by = by.Add(t.by.Scale(float64(t.eased()) - float64(before)))
	}
	g.turns = slices.DeleteFunc(g.turns, func(t turning) bool { return t.done == t.steps })
	g.wound = turnedBy(g.wound, by)
	g.ball.step()

	before := g.rotation
	if g.rotation, g.velocity = g.whole(), (geom.Vec3{}); g.rotation != before {
		g.velocity = vectorOf(before.Inverse().Then(g.rotation)).Scale(1 / stepTime)
	}
}

func (g *gimbal) settings() []stage.Setting {
	angles := stage.Parts("rotation", func() geom.Vec3 { return g.angles }, g.set)
	spins := stage.KeptParts("angular_velocity", &g.spin, func() {})
	for i, angle := range scenefile.Axes(&g.angles) {
		angles[i] = angles[i].InRadians(true).MovedBy(func(rate float64) { *angle += float64(rate * stepTime) })
		spins[i] = spins[i].InRadians(true)
	}
	return append(angles, spins...)
}
