package web_test

import (
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/splat"
)

var home = geom.V3(0, 0, 10)

// A ball is a stand-in scene that notes the last ray that hovered over it.
type ball struct {
	displaytest.Sim3
	hover atomic.Pointer[hands.Ray]
	busy  sync.Mutex // while a test has it, the page hears of no press
}

func (s *ball) Press(p hands.Pointer, r hands.Ray) bool {
	s.busy.Lock()
	defer s.busy.Unlock()
	return s.Sim3.Press(p, r)
}

// unanswered does something that the page gets no frame for until it is all over.
func (s *ball) unanswered(act func()) {
	s.busy.Lock()
	defer s.busy.Unlock()
	act()
}

func (s *ball) CanGrab(r hands.Ray) bool {
	s.hover.Store(&r)
	return s.Sim3.CanGrab(r)
}

// playBall opens a small, paused page on a ball, seen from home.
func playBall(t *testing.T) (tab, *ball) {
	s := new(ball)
	s.Paint = func(l *display.List3, _ int) {
		l.View, l.Ground = display.View{Eye: home}, display.Ground{Height: -3, Color: display.Slate}
		l.Hints = append(l.Hints, display.Hint{Key: "up", Action: "jump"})
		l.Sphere(geom.Vec3{}, geom.Rotation{}, 1, display.Look{Color: display.Chalk})
	}
	b := playSmall(t, player.Scene{Name: "ball", Open: func() (display.Sim, error) { return s, nil }})
	return b, s
}

// playSmall is play, paused and in a window that software paints quickly.
func playSmall(t *testing.T, scenes ...player.Scene) tab {
	b := newTab(t)
	url, _ := serve(t, ":0", scenes...)
	b.do(chromedp.EmulateViewport(380, 480, chromedp.EmulateTouch), chromedp.Navigate(url))
	b.await(`document.querySelector("#title").textContent !== ""`)
	b.do(chromedp.KeyEvent(" r"))
	b.awaitText("#time", "0.00 s")
	return b
}

// awaitEye waits for the camera to be as wanted.
func (b tab) awaitEye(s *ball, what string, wanted func(eye, forward geom.Vec3) bool) {
	b.t.Helper()
	at := b.box("canvas").Center()
	b.until("the camera to "+what, func() bool {
		b.do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
		r := s.hover.Load()
		return r != nil && wanted(r.Origin, r.Forward)
	})
}

// goHome resets the camera with its key.
func (b tab) goHome(s *ball) {
	b.t.Helper()
	b.do(chromedp.KeyEvent("0"))
	b.awaitEye(s, "go home", isHome)
}

func (b tab) stroke(button input.MouseButton, from, to geom.Vec2) {
	b.t.Helper()
	b.do(
		chromedp.MouseEvent(chromedp.MousePressed, from.X, from.Y, chromedp.ButtonType(button), chromedp.ClickCount(1)),
		chromedp.MouseEvent(chromedp.MouseMoved, to.X, to.Y, chromedp.ButtonType(button)),
		chromedp.MouseEvent(chromedp.MouseReleased, to.X, to.Y, chromedp.ButtonType(button), chromedp.ClickCount(1)),
	)
}

func (b tab) dispatch(event input.DispatchMouseEventParams) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event); err != nil {
		b.t.Fatal(err)
	}
}

// A moment is where the mouse is, some seconds into a stroke.
type moment struct {
	seconds float64
	at      geom.Vec2
}

// swipe presses at the first moment and releases at the last. The events carry their
// own times, counted from start, so a slow machine changes nothing.
func (b tab) swipe(start time.Time, moments ...moment) {
	b.t.Helper()
	send := func(event input.DispatchMouseEventType, m moment) {
		when := input.TimeSinceEpoch(float64(start.UnixMilli())/1000 + m.seconds)
		b.dispatch(input.DispatchMouseEventParams{Type: event, X: m.at.X, Y: m.at.Y, Button: input.MouseButtonLeft, Timestamp: when})
	}
	send(chromedp.MousePressed, moments[0])
	for _, m := range moments[1:] {
		send(chromedp.MouseMoved, m)
	}
	send(chromedp.MouseReleased, moments[len(moments)-1])
}

func isHome(eye, _ geom.Vec3) bool { return eye.Dist(home) < 1e-6 }

func wentLeft(eye, forward geom.Vec3) bool {
	return eye.X < -1 && eye.Add(forward.Scale(10)).Len() < 1e-6
}

func slidLeft(eye, forward geom.Vec3) bool { return eye.X < -0.3 && forward.Z < -0.999999 }

func cameCloser(eye, _ geom.Vec3) bool { return eye.Z < 9 && math.Abs(eye.X) < 0.01 }

func TestTheCameraFollowsTheMouseFingersAndKeys(t *testing.T) {
	b, s := playBall(t)
	middle := b.box("canvas").Center()
	at := func(x, y float64) geom.Vec2 { return middle.Add(geom.V(x, y)) }
	fingers := func(from, to []geom.Vec2) {
		b.touch(input.DispatchTouchEventTypeTouchStart, from...)
		b.touch(input.DispatchTouchEventTypeTouchMove, to...)
		b.touch(input.DispatchTouchEventTypeTouchEnd)
	}
	for _, c := range []struct {
		what   string
		act    func()
		wanted func(eye, forward geom.Vec3) bool
	}{
		{"orbit by mouse", func() { b.stroke(input.MouseButtonLeft, at(-120, 0), at(-20, 0)) }, wentLeft},
		{"orbit twice, which is no pinch", func() {
			s.unanswered(func() {
				b.stroke(input.MouseButtonLeft, at(-120, 0), at(-70, 0))
				b.stroke(input.MouseButtonLeft, at(80, 0), at(130, 0))
				b.stroke(input.MouseButtonLeft, at(80, 0), at(130, 0))
			})
		}, func(eye, forward geom.Vec3) bool { return wentLeft(eye, forward) && eye.X < -8.5 }},
		{"orbit by finger", func() { fingers([]geom.Vec2{at(-120, 0)}, []geom.Vec2{at(-20, 0)}) }, wentLeft},
		{"orbit by key", func() { b.do(chromedp.KeyEvent(kb.ArrowRight)) }, wentLeft},
		{"pan by mouse", func() { b.stroke(input.MouseButtonRight, at(0, 0), at(50, 0)) }, slidLeft},
		{"pan by fingers", func() { fingers([]geom.Vec2{at(-120, 0), at(80, 0)}, []geom.Vec2{at(-70, 0), at(130, 0)}) }, slidLeft},
		{"zoom by wheel", func() {
			b.dispatch(input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: middle.X, Y: middle.Y, DeltaX: 1, DeltaY: -300})
		}, cameCloser},
		{"zoom by pinch", func() { fingers([]geom.Vec2{at(0, -60), at(0, 60)}, []geom.Vec2{at(0, -100), at(0, 100)}) }, cameCloser},
		{"zoom by key", func() { b.do(chromedp.KeyEvent("+")) }, cameCloser},
		{"stop at the ground", func() { b.stroke(input.MouseButtonLeft, at(-120, 100), at(-120, -100)) }, func(eye, _ geom.Vec3) bool { return eye.Y < -2 && eye.Y > -3 }},
	} {
		c.act()
		b.awaitEye(s, c.what, c.wanted)
		b.goHome(s)
	}

	b.do(chromedp.KeyEvent(kb.ArrowUp)) // which the scene has claimed
	b.awaitCalls(s, "Key", 1)
	for _, call := range s.Calls() {
		if call.Method != "Press" && call.Method != "Reset" && call.Key != "up" {
			t.Errorf("the scene got %+v", call)
		}
	}
}

func TestPressesHoldClickAndReset(t *testing.T) {
	b, s := playBall(t)
	canvas := b.box("canvas")
	middle, unit := canvas.Center(), min(canvas.Size().Y, canvas.Size().X/1.5)/(20*math.Tan(17.5*math.Pi/180))
	at := func(x, y float64) geom.Vec2 { return middle.Add(geom.V(x, -y).Scale(unit)) }
	// ended checks where a press that held was dragged to last, in the plane of the ball.
	ended := func(press displaytest.Call, want geom.Vec3) {
		t.Helper()
		var got geom.Vec3
		for _, call := range s.Calls() {
			if call.Method == "Drag" && call.Pointer.ID == press.Pointer.ID {
				got = call.Ray.Abreast(geom.Vec3{})
			}
		}
		if got.Dist(want) > 0.05 {
			t.Errorf("a drag to %v arrived at %v", want, got)
		}
	}

	b.stroke(input.MouseButtonLeft, at(0, 0), at(3, 2))
	b.awaitCalls(s, "Release", 1)
	b.touch(input.DispatchTouchEventTypeTouchStart, at(-0.6, 0), at(0.6, 0))
	b.touch(input.DispatchTouchEventTypeTouchMove, at(-3, 1), at(2, -2))
	b.touch(input.DispatchTouchEventTypeTouchEnd)
	b.awaitCalls(s, "Release", 3)
	for i, want := range []geom.Vec3{{X: 3, Y: 2}, {X: -3, Y: 1}, {X: 2, Y: -2}} {
		ended(b.awaitCalls(s, "Press", 3)[i], want)
	}
	b.awaitEye(s, "stay", isHome)

	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.awaitEye(s, "orbit", wentLeft)
	now := time.Now()
	s.unanswered(func() {
		b.swipe(now, moment{0, at(-3, 2)})
		b.swipe(now, moment{0.1, at(-3, -2)})
	})
	b.awaitCalls(s, "Click", 2)
	s.hover.Store(nil)
	b.awaitEye(s, "stay after two taps in two places", wentLeft)

	b.swipe(now, moment{1, at(-3, 2)})
	b.swipe(now, moment{1.3, at(-3, 2)})
	b.awaitEye(s, "go home", isHome)
	if clicks := b.awaitCalls(s, "Click", 3); len(clicks) != 3 {
		t.Errorf("a double tap made %d clicks, want 1", len(clicks)-2)
	}
}

func TestThePagePaintsInSpaceWhatARenderDoes(t *testing.T) {
	gold := &splat.Model{Cloud: splat.Cloud{Splats: displaytest.Ball(geom.V3(0, 2, 3), 1, 1000, [3]float32{1, 0.8, 0.3}, splat.Metal)}}
	space := &displaytest.Sim3{Paint: func(l *display.List3, _ int) {
		displaytest.Sampler3(l, 0)
		l.ShowSplats(gold, &splat.Pose{Squash: splat.Squash{Flatten: 0.2}})
		l.Labels, l.Waters = nil, nil // which depend on the font and the time
	}}
	plane := &displaytest.Sim{Paint: displaytest.Sampler}
	b := playSmall(t, player.Scene{Name: "space", Open: space.Open}, player.Scene{Name: "plane", Open: plane.Open})
	want := reference(t, space)
	b.awaitPicture(want)

	// The models came only once, and must outlive the context.
	b.loseAndRestoreWebGL()
	b.awaitPicture(want)

	// The two painters share the context.
	b.do(chromedp.KeyEvent("]"))
	b.awaitPicture(reference(t, plane))
	b.do(chromedp.KeyEvent("]"))
	b.awaitPicture(want)
}
