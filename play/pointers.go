package play

import "slices"

// pointers follows the mouse, pens and fingers, at points of type V.
type pointers[V any] struct {
	last         V
	onClick      []func(V)
	whilePressed []func(V)
	pressed      []press[V] // those that are down on nothing, if the sketch wants them
}

type press[V any] struct {
	id           int
	at           V
	told, lifted bool // it lasts until it is both
}

func (p *pointers[V]) addClick(s *Sketch, f func(V)) {
	s.inSetUp("OnClick", f == nil)
	p.onClick = append(p.onClick, f)
}

func (p *pointers[V]) addPressed(s *Sketch, f func(V)) {
	s.inSetUp("WhilePressed", f == nil)
	if p.whilePressed = append(p.whilePressed, f); len(p.whilePressed) == 1 {
		s.OnFrame(p.tell)
	}
}

func (p *pointers[V]) click(at V) {
	p.last = at
	for _, f := range p.onClick {
		f(at)
	}
}

// wanted reports whether the sketch follows pointers that are down on nothing.
func (p *pointers[V]) wanted() bool { return len(p.whilePressed) > 0 }

func (p *pointers[V]) press(id int, at V) {
	p.pressed = append(slices.DeleteFunc(p.pressed, func(old press[V]) bool { return old.id == id }), press[V]{id: id, at: at})
}

// find returns a pointer that is down on nothing, or nil.
func (p *pointers[V]) find(id int) *press[V] {
	if i := slices.IndexFunc(p.pressed, func(each press[V]) bool { return each.id == id && !each.lifted }); i >= 0 {
		return &p.pressed[i]
	}
	return nil
}

// lift reports whether a pointer was down on nothing.
func (p *pointers[V]) lift(id int) bool {
	found := p.find(id)
	if found != nil {
		found.lifted = true
	}
	return found != nil
}

// tell gives each press one frame at least, however short it was.
func (p *pointers[V]) tell() {
	p.pressed = slices.DeleteFunc(p.pressed, func(each press[V]) bool { return each.told && each.lifted })
	for i, each := range p.pressed {
		p.pressed[i].told = true
		for _, f := range p.whilePressed {
			f(each.at)
		}
	}
}
