package roster

import "github.com/jostle/jostle/internal/slot"

// Forces holds the force F that the user has applied to each body in this frame.
// A frame may have any number of steps, and a force must do the same on any
// display. So it acts in all of them; and if there are none, it waits, but gives
// way to the next frame's.
type Forces[F any] struct {
	Pushed slot.List
	pushes []push[F] // by body
}

type push[F any] struct {
	sum     F
	waiting bool
}

// Open returns a body's sum for this frame, to add to.
func (f *Forces[F]) Open(i int32) *F {
	if !f.Pushed.Has(i) || f.pushes[i].waiting {
		slot.Put(&f.pushes, i, push[F]{})
		f.Pushed.Add(i)
	}
	return &f.pushes[i].sum
}

// On returns the force on a body that is pushed.
func (f *Forces[F]) On(i int32) F { return f.pushes[i].sum }

// EndFrame follows a frame's steps, if it had any.
func (f *Forces[F]) EndFrame(stepped bool) {
	if stepped {
		f.Pushed.Clear()
	}
	for _, i := range f.Pushed.Items {
		f.pushes[i].waiting = true
	}
}
