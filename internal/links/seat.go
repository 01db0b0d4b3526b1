package links

import (
	"slices"

	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// stickPasses is the number of passes over the lanes where some spring is stiff.
// Its error falls in proportion, and a pass is far cheaper than a substep.
const stickPasses = 4

// seating holds what has changed since the lanes were last laid out.
type seating struct {
	changed  bool
	unseated slot.List // springs
	reviewed slot.List // bodies, all of whose springs are to be seated again
	h        float32   // the substep that the lanes are tuned for
	stiff    int       // how many springs are
}

// Review takes account of a change to a body's mass, kind or sleep.
func (l *Ledger[V]) Review(of int32) {
	if l.Graph.Degree(of) > 0 {
		l.changed = true
		l.reviewed.Add(of)
	}
}

// jostle unseats a spring that is coming or going, and those that it shares a mass with.
func (l *Ledger[V]) jostle(i int32) {
	l.unseat(i)
	for _, end := range [...]int32{l.springs[i].A.Body, l.springs[i].B.Body} {
		if l.bodies.Node(end) != 0 {
			l.Review(end)
		}
	}
}

func (l *Ledger[V]) unseat(i int32) {
	p := &l.springs[i]
	if p.Woven {
		return
	}
	if pull, k := l.space.Pull(i); pull != nil {
		p.tension = -pull.Impulse[k] / l.h
		l.space.Unseat(i)
	}
	if p.stiff {
		p.stiff = false
		l.stiff--
	}
	l.changed, l.tangled = true, l.tangled || l.joinOf[i] != 0
	l.unseated.Add(i)
}

// Changed reports whether the next Prepare has lanes to lay out.
func (l *Ledger[V]) Changed() bool { return l.changed || l.h != l.tuning.H }

// Vacate takes back all lanes.
func (l *Ledger[V]) Vacate() {
	l.changed = true
	for i := range l.Slots.All() {
		l.unseat(i)
	}
}

// Prepare readies the lanes and the ropes for a step's substeps.
func (l *Ledger[V]) Prepare() {
	if l.h != l.tuning.H {
		l.Vacate()
		l.h = l.tuning.H
	}
	if l.changed {
		l.layOut()
	}
	l.setPace()
	l.prepareRopes()
}

// Passes returns how many times each solve goes over the lanes.
func (l *Ledger[V]) Passes() int {
	if l.stiff > 0 {
		return stickPasses
	}
	return 1
}

// layOut gives a lane to each spring that lacks one and has a body to move. It goes
// by slot, which keeps the springs of a block near each other in memory.
func (l *Ledger[V]) layOut() {
	for _, of := range l.reviewed.Items {
		for i := range l.Graph.At(of) {
			l.unseat(i)
		}
	}
	l.untangle()
	l.space.Pack()
	slices.Sort(l.unseated.Items)
	for _, i := range l.unseated.Items {
		p := &l.springs[i]
		if l.bodies.Active(p.A.Body) || l.bodies.Active(p.B.Body) {
			pull, k := l.space.Seat(i, &p.Def, graph.Nodes{l.bodies.Node(p.A.Body), l.bodies.Node(p.B.Body)})
			if p.aid, p.stiff = 0, l.write(pull, k, &p.Def); p.stiff {
				l.stiff++
			}
		}
	}
	l.findRopes()
	l.unseated.Clear()
	l.reviewed.Clear()
	l.changed = false
}

// write chooses how far ahead a spring looks; see the kernel's Pull. With ω the
// fastest that the ends could swing if all their springs were like this one, it
// looks (ωh)⁴ of a substep ahead, and a whole one at most. Slow springs so lose
// next to no energy, and fast ones are stable.
func (l *Ledger[V]) write(p *kernel.Pull, lane int, d *Def[V]) (stiff bool) {
	p.Length[lane], p.Slack[lane], p.Lead[lane] = d.Length, kernel.Flag(d.Slack), l.h
	if d.rigid() {
		return true
	}
	k := d.K
	if k == 0 {
		k = max(float32(omegaSquared(float64(d.Stiffness)))/(l.invMass(d.A.Body)+l.invMass(d.B.Body)), 1e-12)
	}
	swing := min(1, l.h*l.h*k*(l.crowding(d.A)+l.crowding(d.B)))
	p.Give[lane], p.Lead[lane], p.Lag[lane] = 1/(k*l.h), swing*swing*l.h, d.Damping/k
	return swing > 0.25
}

// Compliance returns one over the K of a spring between two particles, as if neither were pinned.
func (l *Ledger[V]) Compliance(i int32) float32 {
	d := &l.springs[i].Def
	if d.K != 0 {
		return 1 / d.K
	}
	return (1/l.bodies.Info[d.A.Body].Mass + 1/l.bodies.Info[d.B.Body].Mass) / float32(omegaSquared(float64(d.Stiffness)))
}

func (l *Ledger[V]) invMass(i int32) float32 { return l.bodies.Info[i].InvMass() }

// crowding returns the most speed that a unit impulse from each of its springs
// gives an end.
func (l *Ledger[V]) crowding(end roster.Anchor[V]) float32 {
	return float32(l.space.Mobility(end) * float32(l.Graph.Degree(end.Body)))
}
