package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/splat"
)

const (
	wobbleRate  = 2 * math.Pi * 3 // rad/s
	wobbleDecay = 3.2             // per second: a 120th is left after 1.5 s
)

// A pull is a place on the body that is stretched: by a finger, or since one let go. It changes
// only the looks. Its Position is how far the place has moved, in the model at rest.
type pull struct {
	stroke.Follower
	at      geom.Vec3
	held    bool
	widest  float64   // how far it had moved when it was let go
	settles countdown // since then
}

// reach returns how far round it splats follow. That widens as it goes, or it would run over those in its way.
func (p *pull) reach(radius float64) float64 {
	const least, widening = 0.55, 1.5
	return geom.V(float64(least*radius), float64(widening*max(p.Position.Len(), p.widest))).Len()
}

// wobble takes an exact step of a damped spring: x(t) = e^(-λt) (x cos ωt + (v + λx) / ω sin ωt).
func (p *pull) wobble() {
	sin, cos := exact.Sincos(wobbleRate * dt)
	x, y := p.Position, p.Velocity.Add(p.Position.Scale(wobbleDecay)).Scale(1/wobbleRate)
	fade := exact.Exp(-wobbleDecay * dt)
	x, y = x.Scale(cos).Add(y.Scale(sin)).Scale(fade), y.Scale(cos).Sub(x.Scale(sin)).Scale(fade)
	p.Position, p.Velocity = x, y.Scale(wobbleRate).Sub(x.Scale(wobbleDecay))
}

// composePulls moves on those that have been let go, and lists them all in the pose.
func (t *Toy) composePulls() {
	t.pose.Pulls = t.pose.Pulls[:0]
	for i := range t.pulls {
		p := &t.pulls[i]
		if p.settles.running() {
			p.settles.tick()
			p.wobble()
		}
		if t.homeward.running() {
			left := float64(1 - t.homeward.share())
			p.Position, p.Velocity = p.Position.Scale(left), p.Velocity.Scale(left)
		}
		if p.held || p.settles.running() {
			t.pose.Pulls = append(t.pose.Pulls, splat.Pull{At: p.at, By: p.Position, Reach: p.reach(t.radius)})
		}
	}
}

// A stretch holds the body by a pull, and carries it once that can go no farther.
type stretch struct {
	t     *Toy
	spot  *pull
	slack geom.Vec3 // from the place on the body to the finger
	carry *carry
}

// stretchWith gives a grip the pull that has least left to do, if any is not held.
func (t *Toy) stretchWith(g *grip) hold {
	var spot *pull
	for i := range t.pulls {
		if p := &t.pulls[i]; !p.held && (spot == nil || p.settles.steps-p.settles.done < spot.settles.steps-spot.settles.done) {
			spot = p
		}
	}
	if spot == nil {
		return nil
	}
	*spot = pull{at: g.hit.Rest, held: true}
	return &stretch{t: t, spot: spot}
}

func (h *stretch) drag(g *grip) {
	t, most := h.t, h.t.radii(h.t.def.Stretch)
	h.slack = g.stroke.At().Sub(t.heldPoint(g))
	if h.carry == nil && !t.fixed(g.part) && t.netSlack().Len() > most {
		h.carry = t.pickUp(g).(*carry)
		h.carry.lag = stroke.Limit(h.slack, most)
	}
}

func (h *stretch) pull(g *grip) {
	const sag, sagging = 0.6, 3 // the share of the most stretch that the toy hangs by, and its rate per second
	t, most := h.t, h.t.radii(h.t.def.Stretch)
	if h.drag(g); h.carry != nil {
		if len(t.grips) == 1 {
			h.carry.lag = h.carry.lag.Lerp(up.Scale(sag*most), sagging*dt)
		}
		h.carry.pull(g)
	}
	h.spot.Step(t.pose.Parts[g.hit.Part].Rotation.Inverse().Rotate(stroke.Limit(h.slack, most)), dt)
}

// netSlack sums the fingers' pulls, so that two which pull apart leave the toy where it is.
func (t *Toy) netSlack() (sum geom.Vec3) {
	for _, g := range t.grips {
		if h, ok := g.hold.(*stretch); ok {
			sum = sum.Add(h.slack)
		}
	}
	return sum
}

func (h *stretch) release(g *grip, gesture hands.Gesture) {
	t, by := h.t, h.spot.Position
	t.report(Sprang, g.part, t.pose.Parts[g.hit.Part].Move(h.spot.at.Add(by)), float64(wobbleRate*by.Len()))
	h.spot.letGo()
	if g.hold = nil; h.carry != nil {
		g.hold = h.carry
		h.carry.release(g, gesture)
	}
}

func (h *stretch) drop() {
	if h.spot.letGo(); h.carry != nil {
		h.carry.drop()
	}
}

func (p *pull) letGo() {
	const settling = 1.5 // seconds
	p.held, p.widest, p.settles = false, p.Position.Len(), countdownOf(settling)
}
