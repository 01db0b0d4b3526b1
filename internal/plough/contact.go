package plough

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains"
)

// A contact is one face of a grain against a body.
type contact struct {
	arm    geom.Vec2 // from the body's centre of mass
	normal geom.Vec2 // into the sand
	// holds is the force at which it gives way, in grains' weights. For sand that is piled on the body, it is the weight of the pile.
	holds          float64
	piled, footing bool
	push, rub      float64 // the impulses so far, along the normal and across it
}

// The strength of sand, in grains' weights for each face. Real sand bears some tens of times the weight
// of a layer as deep as the thing on it is wide, and more the deeper that is buried (Terzaghi, 1943).
const (
	surfaceBearing = 40
	depthBearing   = 4   // more for each cell of depth
	depthPassive   = 3   // against a push sideways, for each cell of depth
	heapFriction   = 0.5 // the same, for each grain in the row ahead
	// probe is how many cells the sand is looked into. Any that goes on so far counts as firm ground.
	probe = 24
)

// findContacts lists the grains that touch a body. Liquid bears nothing.
func (p *Plough) findContacts(b *body) {
	p.contacts = p.contacts[:0]
	if len(b.footprint) == 0 {
		return
	}
	down, center, sides := p.Grid.Down(b.footprint[0]), b.Center(), p.sides()
	depth := 0
	p.mark(b.footprint)
	defer p.unmark(b.footprint)
	for _, c := range b.footprint {
		for _, s := range sides {
			grain := c + s.step
			if !p.Grid.Firm(grain) || p.Grid.Wall(grain) {
				continue
			}
			k := contact{arm: p.center(c).Add(s.way.Scale(p.CellSize / 2)).Sub(center), normal: s.way}
			switch {
			case s.step == -down:
				k.holds, k.piled = float64(p.run(grain, s.step, math.MaxInt)), true
			case !p.grounded(grain, down):
				continue
			case s.step == down:
				k.holds, k.footing = surfaceBearing, true
			default:
				ahead := p.run(grain, s.step, probe)
				above := p.run(grain, -down, probe)
				k.holds, depth = float64(heapFriction*float64(ahead))+float64(depthPassive*above), max(depth, above)
			}
			k.holds /= float64(p.covers[c] & counted) // it is found once for each part that covers the cell
			p.contacts = append(p.contacts, k)
		}
	}
	for i := range p.contacts {
		if k := &p.contacts[i]; k.footing {
			k.holds += float64(depthBearing * depth)
		}
	}
}

// run counts the firm grains in a line, up to some number.
func (p *Plough) run(c, step grains.Cell, most int) (n int) {
	for ; n < most && p.Grid.Firm(c) && !p.Grid.Wall(c); c += step {
		n++
	}
	return n
}

// grounded reports whether a grain can push back: it is not falling, nor lying on the marked body itself.
func (p *Plough) grounded(c, down grains.Cell) bool {
	const deepest = 4 * probe
	n := p.run(c, down, deepest)
	floor := c + grains.Cell(n)*down
	return p.Grid.Wall(floor) && p.covers[floor]&marked == 0 || !p.Grid.Wall(floor) && n >= probe
}
