package toy

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/splat"
)

const mostGrips = 20 // more than anyone has fingers

// A grip is a pointer that is down on a toy.
type grip struct {
	pointer  hands.Pointer // as it last was
	ray      hands.Ray
	hit      splat.Hit // what it was pressed on
	part     *part     // which that moves with
	soft     *soft     // the rope or the cloth that it is on, if any
	stretchy bool      // whether the part stretches before it moves
	arm      geom.Vec3 // from that part's middle, as the eye saw it
	carry    stroke.Carry
	stroke   stroke.Stroke

	lifted bool // whether it has gone far enough to take hold
	gone   bool // whether it has been released, and its hold is finishing
	hold   hold // nil unless it moves something
}

// A hold is a way in which a grip moves a part.
type hold interface {
	// drag hears of each move of the pointer.
	drag(g *grip)
	// pull is called before each step. It may give the grip another hold, or none.
	pull(g *grip)
	// release hears how the pointer was let go. A hold that stays on the grip is pulled
	// until it takes itself off.
	release(g *grip, gesture hands.Gesture)
	// drop lets go at once.
	drop()
}

// Pick returns what is seen along a ray now, and whether anything is.
func (t *Toy) Pick(r hands.Ray) (splat.Hit, bool) {
	return t.model.PickNear(&t.pose, r.Origin, r.Direction, r.Spread)
}

// CanGrab reports whether a press along a ray would take hold of something.
func (t *Toy) CanGrab(r hands.Ray) bool {
	hit, ok := t.Pick(r)
	return ok && t.moves(t.gripOn(hit))
}

// gripOn returns a grip that knows only what it is on.
func (t *Toy) gripOn(hit splat.Hit) *grip {
	g := &grip{hit: hit, part: t.handled(t.parts[hit.Part]), soft: t.softOf(hit.Splat)}
	g.stretchy = t.def.Stretch > 0 && g.part.index == 0 && g.soft == nil
	return g
}

func (t *Toy) moves(g *grip) bool {
	return (!t.fixed(g.part) || g.soft != nil || g.stretchy) && !t.homeward.running()
}

// Press puts a pointer down, and reports whether it is on something that it can move. If
// not, a drag is free to turn the camera; but pass on the pointer's events even so, since
// a fixed body can be tapped.
func (t *Toy) Press(p hands.Pointer, r hands.Ray) bool {
	t.Cancel(p.ID)
	hit, ok := t.Pick(r)
	if !ok || !stroke.Sound(p, hit.Point) || len(t.grips) >= mostGrips {
		return false
	}
	g := t.gripOn(hit)
	g.pointer, g.ray, g.arm = p, r, stroke.Arm(r, hit.Point, t.handle(g.part).Position())
	g.carry, g.stroke = stroke.Take(r, hit.Point), stroke.Begin(p, hit.Point)
	t.grips = append(t.grips, g)
	return t.moves(g)
}

// Drag moves a pointer that is down. After 7 pixels it has hold of a piece, and after 24 of the whole toy.
func (t *Toy) Drag(p hands.Pointer, r hands.Ray) {
	if g := t.gripOf(p.ID); g != nil {
		t.move(g, p, r, g.stroke.Move)
	}
}

// Release lifts a pointer, and returns what it did.
func (t *Toy) Release(p hands.Pointer, r hands.Ray) hands.Gesture {
	g := t.gripOf(p.ID)
	if g == nil {
		return hands.None
	}
	t.move(g, p, r, g.stroke.End)
	gesture := g.stroke.Gesture(g.whole(), t.radius)
	switch {
	case g.hold != nil:
		g.hold.release(g, gesture)
	case gesture == hands.Tap && g.soft != nil:
		t.reportSoft(Tapped, g.soft, g.hit.Point)
		t.flick(g)
	case gesture == hands.Tap:
		t.flick(g)
		t.report(Tapped, t.parts[g.hit.Part], g.hit.Point, 0)
		t.squash.strike(t.def.Softness, poke)
	case gesture == hands.Nudge && t.moves(g):
		t.nudge(g)
	default:
		gesture = hands.None
	}
	g.gone = true
	t.sweepGrips()
	return t.taps.count(g, gesture, t.radii(sameSpot))
}

// Cancel lets go of what a pointer holds, with no gesture.
func (t *Toy) Cancel(id int) {
	if g := t.gripOf(id); g != nil {
		g.drop()
		g.gone = true
		t.sweepGrips()
	}
}

func (t *Toy) gripOf(id int) *grip {
	if i := slices.IndexFunc(t.grips, func(g *grip) bool { return g.pointer.ID == id && !g.gone }); i >= 0 {
		return t.grips[i]
	}
	return nil
}

// whole reports whether the grip is on the toy as a whole, and not on a piece or on something soft.
func (g *grip) whole() bool { return g.part.index == 0 && g.soft == nil && !g.stretchy }

// move records where a pointer is, and takes hold if it has gone far enough.
func (t *Toy) move(g *grip, p hands.Pointer, r hands.Ray, record func(hands.Pointer, geom.Vec3)) {
	at := t.under(g, r)
	if !stroke.Sound(p, at) || !fit(at) {
		return
	}
	g.pointer, g.ray = p, r
	record(p, at)
	if !g.lifted && g.stroke.Lifts(g.whole()) {
		g.lifted = true
		g.hold = t.takeHold(g)
	}
	if g.hold != nil {
		g.hold.drag(g)
	}
}

func (t *Toy) takeHold(g *grip) hold {
	if !t.moves(g) {
		return nil
	}
	if g.part.rider.places != nil && g.soft == nil {
		return t.twist(g)
	}
	t.World()
	switch p := g.part; {
	case g.soft != nil:
		return t.tugOn(g)
	case g.stretchy:
		return t.stretchWith(g)
	case p.axle != nil && p.seated():
		return t.turn(g)
	case p.Joint.Kind == Break && p.seated():
		return bend{t, p}
	}
	return t.pickUp(g)
}

func (t *Toy) pullWithGrips() {
	for _, g := range t.grips {
		if g.hold != nil {
			g.hold.pull(g)
		}
	}
	t.sweepGrips()
}

func (t *Toy) sweepGrips() {
	t.grips = slices.DeleteFunc(t.grips, func(g *grip) bool { return g.gone && g.hold == nil })
}

// dropGrips takes a part, or with nil every part, out of the hands that hold it.
func (t *Toy) dropGrips(p *part) {
	for _, g := range t.grips {
		if p == nil || g.part == p {
			g.drop()
		}
	}
}

func (g *grip) drop() {
	if g.hold != nil {
		g.hold.drop()
	}
	g.lifted, g.hold = true, nil
}

// heldPoint returns where the point that a grip was pressed on is now.
func (t *Toy) heldPoint(g *grip) geom.Vec3 { return t.pose.Parts[g.hit.Part].Move(g.hit.Rest) }

// sameSpot is how near on the toy the taps of a double tap are, in radii: well under a
// square of a chess board.
const sameSpot = 0.04

// taps tells a double tap from two taps that are near on the screen, but on different things.
type taps struct {
	stroke.Taps
	last splat.Hit
}

func (s *taps) count(g *grip, gesture hands.Gesture, near float64) hands.Gesture {
	if g.hit.Part != s.last.Part || g.hit.Rest.Dist(s.last.Rest) > near {
		s.Taps = stroke.Taps{}
	}
	s.last = g.hit
	return s.Count(g.pointer, gesture)
}
