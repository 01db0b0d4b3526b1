package player

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/workbench"
)

const (
	// timelineBytes is the memory that a page's past may take, unless two moments need more.
	timelineBytes = 64 << 20
	// Moments are this many steps apart, or as many more as lets them reach back for leastReach.
	closest, leastReach = 6, 30 * display.Rate
	mostMoments         = 600
)

// A timeline holds moments of a scene's recent past, to go back to.
type timeline struct {
	sim     display.Rewinder // nil for a simulation that cannot go back
	bench   *workbench.Bench
	moments []moment
	bytes   int
	// ahead is how many of them lie after the one that the scene has been taken to. They go at its next step.
	ahead int
}

type moment struct {
	back, benchBack func()
	steps, bytes    int
	down            []int // the pointers that held something
}

// timelineStatus is the header's part for the timeline.
type timelineStatus struct {
	At   int `json:"at"`   // the moment that is shown
	Last int `json:"last"` // they count from 0, and the last is the present
}

// present returns the number of the newest moment, counting the scene as it is now.
func (t *timeline) present(steps int) int {
	if last := len(t.moments) - 1; t.ahead > 0 || last >= 0 && t.moments[last].steps == steps {
		return last
	}
	return len(t.moments)
}

func (t *timeline) status(steps int) *timelineStatus {
	if t.sim == nil {
		return nil
	}
	return &timelineStatus{At: t.present(steps) - t.ahead, Last: t.present(steps)}
}

// record comes before each step, and notes the moment if one is due.
func (t *timeline) record(steps int, down []int) {
	if t.sim == nil {
		return
	}
	t.drop(len(t.moments)-t.ahead, len(t.moments))
	t.ahead = 0
	if last := len(t.moments) - 1; last >= 0 {
		if m := t.moments[last]; steps-m.steps < max(closest, m.bytes/(timelineBytes/leastReach)) {
			return
		}
	}
	t.add(steps, down)
	for len(t.moments) > mostMoments || len(t.moments) > 2 && t.bytes > timelineBytes {
		t.drop(0, 1)
	}
}

func (t *timeline) add(steps int, down []int) {
	back, bytes := t.sim.Mark()
	t.moments, t.bytes = append(t.moments, moment{back, t.bench.Mark(), steps, bytes, slices.Clone(down)}), t.bytes+bytes
}

func (t *timeline) drop(from, to int) {
	for _, m := range t.moments[from:to] {
		t.bytes -= m.bytes
	}
	t.moments = slices.Delete(t.moments, from, to)
}

// seek pauses the scene, and takes it to the moment that is nearest a number.
func (p *Player) seek(number float64) {
	t := &p.timeline
	if t.sim == nil {
		return
	}
	p.letGo()
	if t.ahead == 0 { // the present is noted, so that it can be come back to
		t.drop(t.present(p.steps), len(t.moments))
		t.add(p.steps, nil)
	}
	last := len(t.moments) - 1
	i := int(min(max(math.Round(number), 0), float64(last)))
	m := t.moments[i]
	m.back()
	for _, pointer := range m.down { // those hands are no longer there
		p.sim.Cancel(pointer)
	}
	t.ahead, p.steps, p.paused, p.pace.lag = last-i, m.steps, true, 0
	m.benchBack()
}
