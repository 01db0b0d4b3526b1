package toy

import (
	"fmt"
	"math"
	"slices"

	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// A swing is how far a layer's pieces are from their places. They change places as soon as it
// is known which detent the layer is bound for, and the swing then dies away.
type swing struct {
	pieces       pieceSet // none while it is at rest
	angle, speed float64
	held         bool
	aim          float64 // of the hand
}

// A move is a turn that waits for others to end.
type move struct{ layer, detents int }

const mostMoves = 4096

// TurnLayer turns a layer by up to 360 detents, anticlockwise about its axis if they are
// positive. Turns are made in order, each in about 0.2 s, and up to 4,096 can wait. Going
// home forgets them.
func (t *Toy) TurnLayer(name string, detents int) {
	c, layer := t.check("Toy.TurnLayer"), t.layerNamed(name)
	if layer < 0 {
		c.Fail("the name", fmt.Sprintf("%q", name), "that of a layer")
	}
	if detents < -360 || detents > 360 {
		c.Fail("detents", detents, "a number from -360 to 360")
	}
	if len(t.waiting) >= mostMoves {
		c.Fail("the number of waiting turns", len(t.waiting)+1, fmt.Sprintf("at most %d", mostMoves))
	}
	if !c.Failed {
		t.queue(layer, detents)
	}
}

// Turning returns the number of turns that have not ended: those that wait, and one for each
// layer that is held or is on its way to a detent.
func (t *Toy) Turning() int {
	turns := len(t.waiting)
	for i := range t.layers {
		if t.layers[i].pieces != 0 {
			turns++
		}
	}
	return turns
}

func (t *Toy) queue(layer, detents int) {
	if detents != 0 && len(t.waiting) < mostMoves {
		t.waiting = append(t.waiting, move{layer, detents})
	}
}

// inTheWay reports whether a layer cannot start to turn, and if so whether a hand is the cause.
func (t *Toy) inTheWay(layer int) (blocked, byHand bool) {
	pieces := t.piecesIn(layer)
	for i := range t.layers {
		if l := &t.layers[i]; l.pieces&pieces != 0 {
			blocked, byHand = blocked || i != layer || l.held, byHand || l.held
		}
	}
	return blocked || t.homeward.running(), byHand
}

// shift moves a layer's pieces on by some detents, though they are still seen where they were.
func (t *Toy) shift(layer, detents int) {
	l := &t.layers[layer]
	l.pieces, l.held = t.piecesIn(layer), false
	l.angle -= float64(float64(detents) * l.apart())
	for _, p := range t.parts {
		for range (detents%l.Detents + l.Detents) % l.Detents {
			if r := &p.rider; r.in(layer) {
				r.place = r.places[r.place].next[layer]
			}
		}
	}
}

// swingLayers starts the next turn if it can, and takes each a step on.
func (t *Toy) swingLayers() {
	if len(t.waiting) > 0 {
		next := t.waiting[0]
		if blocked, _ := t.inTheWay(next.layer); !blocked && t.layers[next.layer].pieces == 0 {
			t.shift(next.layer, next.detents)
			t.waiting = slices.Delete(t.waiting, 0, 1)
		}
	}
	for i := range t.layers {
		l := &t.layers[i]
		pieces := l.pieces
		if pieces == 0 {
			continue
		}
		if l.step() {
			t.report(Clicked, t.parts[0], t.pose.Parts[0].Move(l.At), 0)
		}
		turn := l.pose(l.angle)
		for _, p := range t.parts {
			if r := &p.rider; pieces&p.bit() != 0 {
				if r.pose = r.places[r.place].pose; l.angle != 0 {
					r.pose = r.pose.Then(turn)
				}
			}
		}
	}
}

// step follows the hand or the detent, and reports whether that made a click.
func (l *layer) step() (click bool) {
	const (
		haste = 2.5  // how much faster than a hand a detent draws it
		home  = 0.01 // radians
	)
	if l.held {
		was := l.angle
		l.angle, l.speed = follow(l.angle, l.speed, l.aim, dt)
		return was != 0 && math.Floor(was/l.apart()) != math.Floor(l.angle/l.apart())
	}
	l.angle, l.speed = follow(l.angle, l.speed/haste, 0, dt*haste)
	if l.speed = float64(l.speed * haste); math.Abs(l.angle) > home {
		return false
	}
	l.swing = swing{}
	return true
}

// forgetTurns puts every piece in its first place, and notes where it was seen.
func (t *Toy) forgetTurns() {
	t.waiting = nil
	for i := range t.layers {
		t.layers[i].swing = swing{}
	}
	for _, p := range t.parts {
		p.rider.place, p.rider.left = 0, p.rider.pose
	}
}

// unscramble takes the layers' pieces a share of the way home. They go round the axes, so
// that a cube does not fall in on itself.
func (t *Toy) unscramble(share float64) {
	for _, p := range t.parts {
		if r := &p.rider; r.places != nil {
			if r.pose = (splat.PartPose{}); share < 1 {
				r.pose = blend(r.left, r.pose, t.layers[0].At, share)
			}
		}
	}
}

// rideOnLayers lifts the looks of a toy by as much as a turning layer would sink into the floor.
func (t *Toy) rideOnLayers() {
	var turning pieceSet
	for i := range t.layers {
		turning |= t.layers[i].pieces
	}
	if turning == 0 || t.def.Fixed {
		return
	}
	lift := 0.0
	for i, p := range t.parts {
		if pose := t.pose.Parts[i]; turning&p.bit() != 0 {
			box := p.shape.Bounds(phys3d.Pose{Position: pose.Move(p.center), Rotation: pose.Rotation})
			lift = max(lift, t.area.Min.Y-box.Min.Y)
		}
	}
	for i, p := range t.parts {
		for !p.free && p.parent != nil {
			p = p.parent
		}
		if p.index == 0 {
			t.pose.Parts[i].Offset.Y += lift
		}
	}
}
