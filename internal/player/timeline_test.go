package player

import (
	"fmt"
	"testing"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/lab"
)

// A counter is a simulation whose whole state is how many steps it has taken.
type counter struct {
	displaytest.Sim
	count, bytes int
	cancelled    []int
}

func (c *counter) Step()              { c.count++ }
func (c *counter) Cancel(pointer int) { c.cancelled = append(c.cancelled, pointer) }

func (c *counter) Mark() (func(), int) {
	count := c.count
	return func() { c.count = count }, c.bytes
}

func openCounter(t *testing.T, bytes int) (*page, *counter) {
	c := &counter{bytes: bytes}
	p := &page{t: t, Player: New([]Scene{{Name: "counter", Open: func() (display.Sim, error) { return c, nil }}})}
	p.say(`{"type":"open"}`)
	return p, c
}

func seekTo(moment int) string { return fmt.Sprintf(`{"type":"seek","value":%d}`, moment) }

func TestSeekingPausesAndThePastIsKeptUntilTheSceneGoesOn(t *testing.T) {
	p, c := openCounter(t, 1000)
	p.wait(40)
	lab.Equal(t, "the timeline", *p.look().Timeline, timelineStatus{At: 7, Last: 7})

	p.say(seekTo(2))
	p.wait(5)
	h := p.look()
	lab.Equal(t, "back", fmt.Sprint(c.count, h.Time, h.Paused, *h.Timeline), "12 0.2 true {2 7}")
	p.say(seekTo(99))
	lab.Equal(t, "the present", c.count, 40)
	p.say(`{"type":"back"}`, `{"type":"back"}`)
	lab.Equal(t, "two moments back", c.count, 30)
	p.say(seekTo(-5), `{"type":"back"}`)
	lab.Equal(t, "the start", c.count, 0)

	p.say(seekTo(3), `{"type":"step"}`)
	lab.Equal(t, "going on from the past", fmt.Sprint(c.count, *p.look().Timeline), "19 {4 4}")
	p.say(`{"type":"reset"}`)
	lab.Equal(t, "after a reset", *p.look().Timeline, timelineStatus{})
}

func TestThePastIsLimitedInTimeAndInMemory(t *testing.T) {
	for bytes, seconds := range map[int]float64{1000: 60, 1 << 20: 30, 8 << 20: 28, 100 << 20: 73} {
		p, c := openCounter(t, bytes)
		p.wait(120 * display.Rate)
		lab.Below(t, "the bytes held", p.timeline.bytes, max(timelineBytes, 2*bytes)+1)
		p.say(seekTo(0))
		lab.WithinPercent(t, fmt.Sprint("the reach at ", bytes), 120-float64(c.count)/display.Rate, seconds, 10)
	}
}

func TestHandsLetGoOfThePresentAndOfThePast(t *testing.T) {
	p, c := openCounter(t, 1000)
	p.down = []int{4}
	p.wait(10)
	p.down = []int{5}
	p.say(seekTo(1))
	lab.Equal(t, "the pointers cancelled", fmt.Sprint(c.cancelled, p.down), "[5 4] []")
}

func TestASimulationThatCannotGoBackHasNoTimeline(t *testing.T) {
	p := newPage(t)
	p.wait(20)
	p.say(seekTo(0), `{"type":"back"}`)
	if h := p.look(); h.Timeline != nil || h.Paused {
		t.Errorf("the timeline is %v, and paused is %v", h.Timeline, h.Paused)
	}
}
