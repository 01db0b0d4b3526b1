package draw

import (
	"iter"
	"maps"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys"
)

// A Thing is a world's handle to anything.
type Thing interface{ Valid() bool }

// A Coat is how a thing is painted.
type Coat struct {
	Color display.Color
	Woven bool // it is a particle of a rope, a cloth or a lattice, which is drawn in its stead
}

// Paints keeps the coats of a world that has no scene file to give them. The zero Paints is empty.
type Paints struct {
	coats   map[Thing]Coat
	painted int // how many colours the palette has handed out
	kept    int // how many coats there were when those of removed things were last dropped
}

// Coat returns a thing's coat, or one that does not show if it has none.
func (p *Paints) Coat(t Thing) Coat { return p.coats[t] }

// Put gives a thing a coat.
func (p *Paints) Put(t Thing, c Coat) {
	if p.coats == nil {
		p.coats = map[Thing]Coat{}
	}
	if len(p.coats) > 2*p.kept+100 {
		maps.DeleteFunc(p.coats, func(t Thing, _ Coat) bool { return !t.Valid() })
		p.kept = len(p.coats)
	}
	p.coats[t] = c
}

// Prime gives each of the things that has no coat its plain one, or if that is zero, the
// palette's next colour. Unless they are to be shown, it gives them coats that do not show.
func Prime[T Thing](p *Paints, things iter.Seq[T], shown bool, plain func(T) Coat) {
	for t := range things {
		coat, painted := p.coats[t]
		if painted {
			continue
		}
		if shown {
			if coat = plain(t); coat == (Coat{}) {
				coat.Color = display.Palette(p.painted)
				p.painted++
			}
		}
		p.Put(t, coat)
	}
}

// All returns a function for [Prime] that gives everything one colour.
func All[T Thing](color display.Color) func(T) Coat {
	return func(T) Coat { return Coat{Color: color} }
}

// Ties counts the springs at a particle, to tell whether it is woven into something.
type Ties struct {
	count int
	solid bool
}

// With returns t and one more spring.
func (t Ties) With(def phys.SpringDef) Ties { return Ties{t.count + 1, t.solid || def.Solid} }

// Coat returns the plain coat of a particle of some radius that has these ties.
func (t Ties) Coat(radius float64) Coat {
	if t.solid || t.count > 2 || t.count == 2 && radius == 0 {
		return Coat{display.Chalk, true}
	}
	return Coat{}
}

// Springy reports whether a spring gives, both ways, and so looks like a coil.
func Springy(def phys.SpringDef) bool { return !def.Slack && (def.K > 0 || def.Stiffness < 1) }

// Shown lists those of the things whose coats show, with those.
func Shown[T Thing](p *Paints, things iter.Seq[T]) iter.Seq2[T, Coat] {
	return func(yield func(T, Coat) bool) {
		for t := range things {
			if coat := p.coats[t]; coat.Color.A > 0 && !yield(t, coat) {
				return
			}
		}
	}
}
