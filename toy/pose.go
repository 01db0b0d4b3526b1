package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// compose works out the pose of each part, after its parent's.
func (t *Toy) compose() {
	for i, p := range t.parts {
		pose := p.ownPose()
		if !p.free && p.parent != nil {
			pose = pose.Then(t.pose.Parts[p.parent.index])
		}
		if p.glide.running() {
			pose = blend(p.glide.from, pose, p.center, p.glide.tick())
		}
		pose.Rotation = pose.Rotation.Unit()
		t.pose.Parts[i] = pose
	}
	t.rideOnLayers()
	t.composeSofts()
	t.pose.Squash = t.squashPose()
}

// ownPose returns a part's pose on its parent, or in the world if it is free. Where physics
// moves a part, the drive only scales and fades it.
func (p *part) ownPose() splat.PartPose {
	var pose splat.PartPose
	switch {
	case p.free:
		pose = p.bodyPose()
	case p.axle != nil:
		pose = p.axle.pose(p.axle.travel)
	case p.Joint.Kind == Break:
		return p.driven.Then(p.tilt.pose(p.Joint.At.point))
	case p.rider.places != nil:
		return p.driven.Then(p.rider.pose)
	default:
		return p.driven
	}
	pose.Scale, pose.Fade = p.driven.Scale, p.driven.Fade
	return pose
}

// bodyPose returns the pose of a part's rigid body.
func (p *part) bodyPose() splat.PartPose {
	return splat.PartPose{Rotation: p.body.Rotation(), Pivot: p.center, Offset: p.body.Position().Sub(p.center)}
}

// homePose returns where a part is at home, with every joint at its start.
func (p *part) homePose() (pose splat.PartPose) {
	for ; p != nil; p = p.parent {
		if p.axle != nil {
			pose = pose.Then(p.axle.pose(p.Joint.Start))
		}
	}
	return pose
}

// inverse undoes a pose that does not scale.
func inverse(p splat.PartPose) splat.PartPose {
	return splat.PartPose{Rotation: p.Rotation.Inverse(), Pivot: p.Pivot.Add(p.Offset), Offset: p.Offset.Scale(-1)}
}

// blend returns the pose a share of the way from a to b. It moves a point in a straight
// line, and turns about it.
func blend(a, b splat.PartPose, point geom.Vec3, share float64) splat.PartPose {
	axis, angle := a.Rotation.Inverse().Then(b.Rotation).AxisAngle()
	return splat.PartPose{
		Rotation: a.Rotation.Then(geom.Turn(axis, float64(angle*share))),
		Pivot:    point,
		Scale:    lerp(a.Scale, b.Scale, share),
		Offset:   a.Move(point).Lerp(b.Move(point), share).Sub(point),
		Fade:     lerp(a.Fade, b.Fade, share),
	}
}

func lerp(a, b, share float64) float64 { return a + float64((b-a)*share) }

func clamp(x, least, most float64) float64 { return min(max(x, least), most) }

// A glide eases a part's looks from where they were to where the part is.
type glide struct {
	from splat.PartPose
	countdown
}

// A countdown times a move that starts and ends gently. The zero countdown is over.
type countdown struct{ done, steps int }

func countdownOf(seconds float64) countdown { return countdown{steps: int(math.Round(seconds / dt))} }

func (c *countdown) running() bool { return c.done < c.steps }

// tick takes a step, and returns the share of the way that has been gone.
func (c *countdown) tick() float64 {
	c.done++
	return c.share()
}

func (c *countdown) share() float64 {
	x := float64(c.done) / float64(c.steps)
	return float64(x * x * (3 - float64(2*x)))
}
