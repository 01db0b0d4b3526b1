package player

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
)

func newPage3(t *testing.T, sim *displaytest.Sim3) *page {
	p := &page{Player: New([]Scene{{Name: "space", Open: sim.Open}}), t: t}
	p.say(`{"type":"open"}`)
	return p
}

// aim returns a message whose ray passes so far from the origin.
func aim(action string, pointer int, miss float64) string {
	return fmt.Sprintf(`{"type":%q,"pointer":%d,"origin":[%v,0,5],"direction":[0,0,-2],"forward":[0,0,-1]}`, action, pointer, miss)
}

func TestAFixedModelIsSentOnceForAsLongAsItIsUsed(t *testing.T) {
	sheet := display.Surface{Mesh: geom.Mesh{Points: []geom.Vec3{{}, {X: 1}, {Y: 1}}, Triangles: [][3]int{{0, 1, 2}}}}
	model, look := display.NewModel(sheet, 0), display.Look{Color: display.Chalk}
	p := newPage3(t, &displaytest.Sim3{Paint: func(l *display.List3, steps int) {
		l.Surface(sheet, look)
		if steps != 3 {
			l.Model(model, geom.Vec3{}, geom.Rotation{}, look)
			l.Model(model, geom.Vec3{}, geom.Rotation{}, display.Look{Color: look.Color.Fade(0.5)})
		}
	}})
	var sent []int
	for range 6 {
		sent = append(sent, len(p.look().Space.Models))
		p.Tick()
	}
	if want := []int{2, 1, 1, 1, 2, 1}; !slices.Equal(sent, want) {
		t.Errorf("the frames carried %v models, want %v", sent, want)
	}
}

func TestThePageHearsWhichPressesHold(t *testing.T) {
	sim := new(displaytest.Sim3)
	p := newPage3(t, sim)
	p.say(aim("press", 1, 0), aim("press", 2, 3))
	if h := p.look(); h.Pressed != 2 || !slices.Equal(h.Caught, []int{1}) || h.Cursor != "grabbing" {
		t.Errorf("the status is %+v", h.status)
	}
	p.say(aim("drag", 1, 4), aim("drag", 2, 4), aim("release", 2, 4), aim("release", 1, 4), aim("click", 2, 3))

	var got []string
	for _, c := range sim.Calls() {
		got = append(got, fmt.Sprint(c.Method, c.Pointer.ID, c.Ray.Origin.X, c.Ray.Direction.Len()))
	}
	if want := []string{"Press1 0 1", "Press2 3 1", "Drag1 4 1", "Release1 4 1", "Click0 3 1"}; !slices.Equal(got, want) {
		t.Errorf("the scene got %q, want %q", got, want)
	}
}

func TestRaysThatNoCameraGivesDoNothing(t *testing.T) {
	sim := new(displaytest.Sim3)
	newPage3(t, sim).say(
		`{"type":"press","x":0,"y":0}`,
		`{"type":"press","direction":[1,0,0],"forward":[0,1,0]}`,
		`{"type":"press","direction":[1e300,1e300,0],"forward":[1,0,0]}`,
		`{"type":"click","direction":[1,0,0],"forward":[1,0,0],"spread":-1}`,
		aim("press", 1, 1e10),
	)
	if calls := sim.Calls(); len(calls) > 0 {
		t.Errorf("the scene got %+v", calls)
	}
}

func TestThePageHearsOnceOfATapThatWasOverBeforeTheFrame(t *testing.T) {
	p := newPage3(t, &displaytest.Sim3{Gesture: input.DoubleTap})
	p.say(aim("press", 1, 0), aim("release", 1, 0))
	if h := p.look(); !slices.Equal(h.Caught, []int{1}) || !h.Recenter || h.Cursor == "grabbing" {
		t.Errorf("the status is %+v", h.status)
	}
	p.Tick()
	if h := p.look(); len(h.Caught) > 0 || h.Recenter {
		t.Errorf("a frame later, the status is %+v", h.status)
	}
}

func TestEachSoundIsSentOnceHoweverFramesFall(t *testing.T) {
	p := newPage3(t, &displaytest.Sim3{Paint: func(l *display.List3, steps int) {
		for i := range steps {
			l.Sounds.Add(display.Sound{Kind: display.Hit, Strength: float64(i+1) / 100})
			l.Sounds.Add(display.Sound{Kind: display.Hit, Strength: math.NaN()})
		}
	}})
	for range 2 {
		heard := 0
		for _, ticks := range []int{1, 0, 40, 0, 3, 50} {
			p.wait(ticks)
			p.say(aim("hover", 0, 0))
			for _, sound := range p.look().Sounds {
				if heard++; sound != (display.Sound{Kind: display.Hit, Strength: float64(heard) / 100, Pitch: 1}) {
					t.Fatalf("sound %d is %+v", heard, sound)
				}
			}
		}
		if heard != 94 {
			t.Errorf("the page heard %d sounds of 94", heard)
		}
		p.say(`{"type":"reset"}`)
	}
}

func TestAToyIsLetGoOfBeforeItGoesHome(t *testing.T) {
	toy := new(displaytest.Toy)
	p := &page{Player: New([]Scene{{Name: "toy", Open: toy.Open}}), t: t}
	p.say(`{"type":"open"}`, aim("press", 1, 0), `{"type":"slide","name":"lid","value":30}`, `{"type":"home"}`, aim("drag", 1, 0))

	var got []string
	for _, c := range toy.Calls() {
		got = append(got, fmt.Sprint(c.Method, c.Key, c.Value))
	}
	if want := []string{"Press0", "Slidelid30", "Cancel0", "GoHome0"}; !slices.Equal(got, want) || !p.look().Toy {
		t.Errorf("the toy got %q, want %q", got, want)
	}
}

func TestADoubleTapOnNothingResetsTheViewButOnAToyIsTheToysToTell(t *testing.T) {
	for _, c := range []struct {
		action   string
		onToy    input.Gesture
		clicks   int
		recenter bool
	}{
		{"click", input.None, 1, true},
		{"click", input.Tap, 0, false},
		{"click", input.DoubleTap, 0, true},
		{"tap", input.Tap, 0, true},
	} {
		toy := new(displaytest.Toy)
		toy.Gesture = c.onToy
		p := &page{Player: New([]Scene{{Name: "toy", Open: toy.Open}}), t: t}
		p.say(`{"type":"open"}`, aim(c.action, 1, 3), aim(c.action, 2, 3))
		if h := p.look(); len(toy.Calls()) != c.clicks || h.Recenter != c.recenter {
			t.Errorf("want %+v, got %v and %+v", c, h.Recenter, toy.Calls())
		}
	}
}
