package player

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
)

// A page is the far side of a player that has opened the first of its scenes.
type page struct {
	*Player
	t             *testing.T
	first, second displaytest.Sim
}

func newPage(t *testing.T) *page {
	p := &page{t: t}
	p.Player = New([]Scene{
		{Name: "first", Open: p.first.Open},
		{Name: "second", Open: p.second.Open},
		{Name: "broken", Open: func() (display.Sim, error) { return nil, errors.New("broken.yaml:3: a typo") }},
	})
	p.say(`{"type":"open"}`)
	return p
}

func (p *page) say(messages ...string) {
	for _, m := range messages {
		p.Handle([]byte(m))
	}
}

func (p *page) wait(ticks int) {
	for range ticks {
		p.Tick()
	}
}

func (p *page) frame() []byte {
	p.t.Helper()
	frame, err := p.Frame()
	if err != nil {
		p.t.Fatal(err)
	}
	return frame
}

// look takes a frame, acknowledges it and returns its header.
func (p *page) look() (h header) {
	p.t.Helper()
	frame := p.frame()
	if frame == nil {
		p.t.Fatal("there is no new frame")
	}
	p.say(`{"type":"seen"}`)
	if err := json.Unmarshal(frame[4+binary.LittleEndian.Uint32(frame):], &h); err != nil {
		p.t.Fatal(err)
	}
	return h
}

func TestPauseStepAndReset(t *testing.T) {
	p := newPage(t)
	for _, c := range []struct {
		message string
		steps   int // ten ticks later
		paused  bool
	}{
		{"pause", 0, true},
		{"pause", 10, false},
		{"step", 11, true},
		{"step", 12, true},
		{"reset", 0, true},
		{"pause", 10, false},
		{"reset", 10, false},
	} {
		p.say(fmt.Sprintf(`{"type":%q}`, c.message))
		p.wait(10)
		if h := p.look(); p.first.Steps() != c.steps || h.Time != float64(c.steps)/60 || h.Paused != c.paused {
			t.Fatalf("want %+v, got %d steps and %+v", c, p.first.Steps(), h.status)
		}
	}
}

func TestAPausedSceneSendsNothingNew(t *testing.T) {
	p := newPage(t)
	p.say(`{"type":"pause"}`)
	p.look()
	p.wait(10)
	if p.frame() != nil {
		t.Error("the same frame was sent twice")
	}
}

func TestAPageThatTakesNoFramesIsSentFewAndItsScenePlaysOn(t *testing.T) {
	const ticks = 600
	p := newPage(t)
	sent := 0
	for range ticks {
		p.Tick()
		if p.frame() != nil {
			sent++
		}
	}
	if sent != window || p.first.Steps() != ticks {
		t.Errorf("%d frames in %d steps, want %d in %d", sent, p.first.Steps(), window, ticks)
	}

	p.say(`{"type":"seen"}`)
	if got, want := p.look().Time, float64(ticks)/display.Rate; got != want {
		t.Errorf("the page comes back to %v s, want %v", got, want)
	}
}

func TestASceneWaitsWhileItIsOutOfSight(t *testing.T) {
	p := newPage(t)
	for _, sight := range []string{"hide", "hide", "show"} {
		p.say(fmt.Sprintf(`{"type":%q}`, sight))
		p.Tick()
	}
	if p.first.Steps() != 1 {
		t.Errorf("the scene took %d steps, want 1", p.first.Steps())
	}
}

func TestOnlyANewEditionOfItsOwnSceneRestartsAPage(t *testing.T) {
	p := newPage(t)
	p.say(`{"type":"step"}`)
	edit := func(i int) header {
		scenes := slices.Clone(p.scenes)
		scenes[i].Edition++
		p.Offer(scenes)
		return p.look()
	}
	if h := edit(1); h.Time == 0 {
		t.Error("an edit to another scene restarted this one")
	}
	if h := edit(0); h.Time != 0 || !h.Paused {
		t.Errorf("after an edit the status is %+v", h.status)
	}
}

func TestASceneThatFailsToOpenLeavesTheLastOneRunning(t *testing.T) {
	p := newPage(t)
	for _, c := range []struct{ ask, scene, problem string }{
		{"broken", "first", "broken.yaml:3: a typo"},
		{"third", "first", `There is no scene named "third".`},
		{"second", "second", ""},
	} {
		p.say(fmt.Sprintf(`{"type":"open","scene":%q}`, c.ask))
		p.Tick()
		if h := p.look(); h.Scene != c.scene || h.Problem != c.problem {
			t.Errorf("want %+v, got %+v", c, h.status)
		}
	}
	if p.first.Steps() != 2 || p.second.Steps() != 1 {
		t.Errorf("the scenes took %d and %d steps, want 2 and 1", p.first.Steps(), p.second.Steps())
	}
}

func TestControlsAreHarmlessWithNoScene(t *testing.T) {
	p := &page{Player: New(nil), t: t}
	p.say(`{"type":"open"}`, `{"type":"step"}`, `{"type":"reset"}`, `{"type":"hover"}`, `{"type":"press"}`, `{"type":"key"}`)
	p.Tick()
	if h := p.look(); h.Problem == "" || h.Time != 0 {
		t.Errorf("the status is %+v", h.status)
	}
}

func TestASimSeesEachPointerInOrder(t *testing.T) {
	p := newPage(t)
	p.say(
		`{"type":"drag","pointer":1}`,
		`{"type":"press","pointer":1,"x":-1,"y":2,"reach":0.5,"device":"touch","time":7,"pixel":[30,40]}`,
		`{"type":"press","pointer":1}`,
		`{"type":"press","pointer":2,"x":-1,"device":"pen"}`,
		`{"type":"press","pointer":3,"x":-1}`,
		`{"type":"press","pointer":4,"x":1}`, // which holds nothing
		`{"type":"drag","pointer":4}`,
		`{"type":"drag","pointer":1,"x":3,"y":4}`,
		`{"type":"release","pointer":1,"x":5}`,
		`{"type":"release","pointer":1}`,
		`{"type":"cancel","pointer":3}`,
		`{"type":"release","pointer":3}`,
		`{"type":"reset"}`,
		`{"type":"drag","pointer":2}`,
		`{"type":"release","pointer":2}`,
	)
	down := displaytest.Down
	want := []displaytest.Call{
		{Method: "Press", Pointer: input.Pointer{ID: 1, Device: input.Finger, Time: 7, Pixel: geom.V(30, 40)}, At: geom.V(-1, 2), Reach: 0.5},
		{Method: "Press", Pointer: input.Pointer{ID: 2, Device: input.Pen}, At: geom.V(-1, 0)},
		{Method: "Press", Pointer: down(3), At: geom.V(-1, 0)},
		{Method: "Press", Pointer: down(4), At: geom.V(1, 0)},
		{Method: "Drag", Pointer: down(1), At: geom.V(3, 4)},
		{Method: "Release", Pointer: down(1), At: geom.V(5, 0)},
		{Method: "Cancel", Pointer: down(3)},
		{Method: "Reset"},
	}
	if diff := cmp.Diff(want, p.first.Calls()); diff != "" {
		t.Error(diff)
	}
}

func TestPointersAreLimited(t *testing.T) {
	p := newPage(t)
	for pointer := range 2 * maxPointers {
		p.say(fmt.Sprintf(`{"type":"press","pointer":%d,"x":-1}`, pointer))
	}
	if got := len(p.first.Calls()); got != maxPointers {
		t.Errorf("%d pointers are down, want %d", got, maxPointers)
	}
}

func TestBadMessagesDoNothing(t *testing.T) {
	p := newPage(t)
	p.say(``, `null`, `[]`, `{"type":`, `{"type":"dance"}`, `{"type":"press","x":"1"}`,
		`{"type":"press","x":1e999}`, `{"type":"press","y":-1e10}`, `{"type":"press","reach":-1}`,
		`{"type":"press","pixel":[0,1e10]}`, `{"type":"press","time":1e10}`, `{"type":"slide"}`, `{"type":"home"}`)
	if calls := p.first.Calls(); len(calls) > 0 {
		t.Errorf("the scene got %+v", calls)
	}
}

func TestTheCursorShowsWhatCanBeGrabbed(t *testing.T) {
	p := newPage(t)
	for _, c := range []struct {
		action string
		x      int
		cursor string
	}{
		{"hover", 1, "default"},
		{"press", 1, "default"},
		{"release", 1, "default"},
		{"hover", -1, "grab"},
		{"press", -1, "grabbing"},
		{"drag", 1, "grabbing"},
		{"release", 1, "default"},
	} {
		p.say(fmt.Sprintf(`{"type":%q,"x":%d}`, c.action, c.x))
		if got := p.look().Cursor; got != c.cursor {
			t.Errorf("want %+v, got %q", c, got)
		}
	}
}
