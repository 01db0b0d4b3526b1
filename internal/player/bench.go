package player

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/workbench"
)

// benchStatus is the header's part for the workbench.
type benchStatus struct {
	workbench.Status
	Speed    float64         `json:"speed"`
	StepTime float64         `json:"stepTime"`        // in milliseconds
	Saved    *workbench.File `json:"saved,omitempty"` // only in the frame after it was asked for
}

// benchStatus describes the bench for the next frame, or returns nil if no scene is open.
func (p *Player) benchStatus() *benchStatus {
	if p.sim == nil {
		return nil
	}
	s := &benchStatus{p.bench.Status(!p.paused), p.pace.speed(), p.pace.cost, p.saved}
	p.saved = nil
	return s
}

// work acts on a message for the workbench, and reports whether it was one.
func (p *Player) work(m *message) bool {
	switch m.Type {
	case "tool":
		p.bench.Take(m.Name)
	case "use":
		p.bench.Use(m.Name)
	case "select":
		p.bench.Select(m.Name)
	case "control":
		if p.bench.Set(m.Name, m.Value) {
			p.restarted()
		}
	case "adjust":
		p.bench.SetSelected(m.Name, m.Value)
	case "overlay":
		p.bench.Show(m.Name, m.Value != 0)
	case "speed":
		if m.Value > 0 {
			p.pace.slowing = 1 - min(max(m.Value, slowest), 1)
		}
	case "save":
		if p.saved == nil { // or else the page has yet to be sent the last
			p.saved = p.bench.Save()
		}
	case "click": // with a tool in hand, two are not a double tap
		a, ok := p.sim.aim(m)
		if ok && p.bench.Tool() == workbench.Grab {
			p.bench.Touch(a)
			return false
		} else if ok {
			p.bench.Click(a)
		}
	default:
		return false
	}
	return true
}

// tooled is a show whose pointers go to the bench's tool, unless that is the hand.
type tooled struct {
	show
	bench  *workbench.Bench
	knives []int // the pointers that are cutting
}

func (t *tooled) Reset() {
	t.show.Reset()
	t.bench.Restarted()
}

func (t *tooled) canGrab(m *message) bool {
	return t.bench.Tool() == workbench.Grab && t.show.canGrab(m)
}

// press leaves a press in space to the camera if it can, and so waits to hear that it was a click.
func (t *tooled) press(m *message) bool {
	a, ok := t.aim(m)
	flat := a.Ray == input.Ray{}
	t.knives = slices.DeleteFunc(t.knives, func(id int) bool { return id == m.Pointer }) // if a restart took it away
	switch tool := t.bench.Tool(); {
	case !ok:
	case tool == workbench.Grab:
		if flat || t.show.canGrab(m) {
			t.bench.Touch(a)
		}
		return t.show.press(m)
	case tool == workbench.Cut:
		t.knives = append(t.knives, m.Pointer)
		t.bench.Slice(m.Pointer, a)
		return true
	case flat:
		t.bench.Click(a)
	}
	return false
}

func (t *tooled) drag(m *message) {
	if !slices.Contains(t.knives, m.Pointer) {
		t.show.drag(m)
	} else if a, ok := t.aim(m); ok {
		t.bench.Slice(m.Pointer, a)
	}
}

func (t *tooled) release(m *message) input.Gesture {
	if !t.sheathe(m.Pointer) {
		return t.show.release(m)
	}
	return input.None
}

func (t *tooled) Cancel(pointer int) {
	if !t.sheathe(pointer) {
		t.show.Cancel(pointer)
	}
}

// sheathe puts away a pointer's knife, and reports whether it had one.
func (t *tooled) sheathe(pointer int) bool {
	i := slices.Index(t.knives, pointer)
	if i >= 0 {
		t.knives = slices.Delete(t.knives, i, i+1)
		t.bench.Lift(pointer)
	}
	return i >= 0
}

func (*show2) aim(m *message) (workbench.Aim, bool) {
	return workbench.Aim{At: geom.V(m.X, m.Y), Reach: m.Reach, Finger: m.pointer().Device == input.Finger}, true
}

func (*show3) aim(m *message) (workbench.Aim, bool) {
	r, ok := m.ray()
	return workbench.Aim{Ray: r, Finger: m.pointer().Device == input.Finger}, ok
}
