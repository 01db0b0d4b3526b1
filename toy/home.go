package toy

import (
	"github.com/jostle/jostle/internal/clock"
	"github.com/jostle/jostle/splat"
)

const homeTime = 0.45 // seconds

// GoHome lets go of everything, and has it glide back to where it started, in 0.45 s.
// What was broken is mended, and the controls return to their values. Meanwhile nothing can be picked up.
func (t *Toy) GoHome() {
	t.dropGrips(nil)
	t.homeward = countdownOf(homeTime)
	var glides [splat.MaxParts]glide
	for i, p := range t.parts {
		if p.free || p.glide.running() || p.tilt != (tilt{}) {
			glides[i] = glide{t.pose.Parts[i], t.homeward}
		}
	}
	t.dismantle()
	t.forgetTurns()
	for i, p := range t.parts {
		if p.glide = glides[i]; p.axle != nil {
			p.axle.leave()
		}
	}
	for i := range t.controls {
		t.controls[i].target = t.controls[i].Value
	}
}

// glideHome takes the joints a step of the way home, each along its own axis. At the
// end it puts the parts back in the world, if there is one.
func (t *Toy) glideHome() {
	if !t.homeward.running() {
		return
	}
	share := t.homeward.tick()
	t.unscramble(share)
	for _, p := range t.parts {
		if p.axle != nil {
			p.axle.travel = lerp(p.Joint.Start, p.axle.left, 1-share)
		}
	}
	if t.world != nil {
		t.World()
	}
}

// Reset returns the toy at once to how [New] left it. It has no world until one is needed again.
func (t *Toy) Reset() {
	t.world, t.built, t.grips, t.events, t.coming, t.near = nil, false, nil, nil, nil, nil
	t.steps, t.clock, t.taps, t.homeward, t.squash = 0, clock.Clock{}, taps{}, countdown{}, squash{}
	t.pose = splat.Pose{Parts: make([]splat.PartPose, len(t.parts))}
	for _, p := range t.parts {
		if p.state = (state{}); p.axle != nil {
			p.axle.motion = motion{travel: p.Joint.Start}
		}
	}
	for i := range t.controls {
		t.controls[i].reset()
	}
	t.forgetTurns()
	t.unscramble(1)
	t.resetSofts()
	t.drive()
	t.compose()
}
