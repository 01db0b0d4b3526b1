package workbench

import (
	"math"

	"github.com/jostle/jostle/internal/display"
)

// hottest is the strain that is drawn red.
const hottest = 0.2

var (
	contactColor = display.Color{R: 0xff, G: 0x4f, B: 0x9a, A: 0xff}
	sleepColor   = display.Color{R: 0x8f, G: 0xb4, B: 0xff, A: 0xff}
	pinColor     = display.Color{R: 0xe0, G: 0x3e, B: 0x36, A: 0xff}
)

func (d *deskOf[V]) draw(list any, on Overlays, selected []any) {
	l := d.world.watch(list)
	if on.Sleep {
		d.drawSleep(l)
	}
	if on.Strain {
		d.drawStrain(l)
	}
	if on.Contacts {
		d.drawContacts(l)
	}
	for pin := range d.world.pins() {
		head := pin.to.Add(d.world.up().Scale(13 * l.Unit()))
		l.Dot(pin.to, 2.5*l.Unit(), display.Chalk)
		l.Line(pin.to, head, 2*l.Unit(), display.Chalk)
		l.Dot(head, 5*l.Unit(), pinColor)
	}
	for _, k := range d.knives {
		k.draw(l)
	}
	d.drawSelection(l, selected)
}

func (d *deskOf[V]) drawSleep(l pen[V]) {
	for thing := range d.world.things() {
		switch p, isParticle := thing.(particle[V]); {
		case !isAsleep[V](thing):
		case isParticle:
			l.Dot(p.Position(), 2.5*l.Unit(), sleepColor)
		default:
			d.world.shade(thing, sleepColor)
		}
	}
}

func (d *deskOf[V]) drawContacts(l pen[V]) {
	unit := l.Unit()
	for at, normal := range d.world.contacts() {
		arm := normal.Scale(9 * unit)
		l.Line(at.Sub(arm), at.Add(arm), 1.5*unit, display.Chalk)
		l.Dot(at, 3.5*unit, contactColor)
	}
}

// drawStrain colours springs and soft bodies by their strain, and joints by their share
// of the greatest force on any. The scale is a root, so that small loads show.
func (d *deskOf[V]) drawStrain(l pen[V]) {
	unit := l.Unit()
	heat := func(share float64) display.Color { return display.Heat(math.Sqrt(math.Abs(share))) }
	for spring := range d.world.springs() {
		l.Line(spring.from, spring.to, max(3*unit, d.world.girth(spring)), heat(spring.load/hottest))
	}
	for thing := range d.world.things() {
		if strain, soft := d.world.swelling(thing); soft {
			for _, p := range d.world.particles(thing) {
				l.Dot(p.Position(), 3*unit, heat(strain/hottest))
			}
		}
	}
	greatest := 0.0
	for joint := range d.world.joints() {
		greatest = max(greatest, joint.load)
	}
	for joint := range d.world.joints() {
		l.Dot(joint.to, 6*unit, heat(joint.load/greatest))
	}
}

// drawSelection marks the corners of a box round some things.
func (d *deskOf[V]) drawSelection(l pen[V], handles []any) {
	var box extent[V]
	for _, h := range handles {
		if gone(h) {
			continue
		}
		if least, most, ok := d.world.bounds(h); ok {
			box.hold(least, most)
		}
	}
	if !box.any {
		return
	}
	unit := l.Unit()
	least, most := axes(&box.least), axes(&box.most)
	for i := range 1 << len(least) {
		var corner V
		for k, x := range axes(&corner) {
			*x = [...]float64{*least[k] - float64(5*unit), *most[k] + float64(5*unit)}[i>>k&1]
		}
		for k := range least {
			tip, arm := corner, min(float64(12*unit), float64((*most[k]-*least[k])/3)+float64(3*unit))
			*axes(&tip)[k] += [...]float64{arm, -arm}[i>>k&1]
			l.Line(corner, tip, 1.5*unit, display.Chalk)
		}
	}
}

// An extent is the box round some points.
type extent[V vector[V]] struct {
	least, most V
	any         bool
}

func (e *extent[V]) hold(points ...V) {
	for _, p := range points {
		if !e.any {
			*e = extent[V]{p, p, true}
		}
		least, most := axes(&e.least), axes(&e.most)
		for k, x := range axes(&p) {
			*least[k], *most[k] = min(*least[k], *x), max(*most[k], *x)
		}
	}
}
