package play

import (
	"fmt"
	"io"
	"sync"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
)

// A host is what all the tabs of one program share.
type host struct {
	// turn is held while any of the user's code may run, so that plain variables outside the set-up are safe.
	turn   sync.Mutex
	report func(*failure)
}

// playlist offers a sketch to pages, and writes its failures to a log.
func playlist(open openFunc, log io.Writer) []player.Scene {
	h := &host{report: func(f *failure) { fmt.Fprintf(log, "%v\n%s", f, f.stack) }}
	return []player.Scene{{Name: "sketch", Title: "Sketch", Open: func() (display.Sim, error) { return open(h), nil }}}
}

// A tab is one page's run of a sketch, in what has no dimension.
type tab struct {
	host   *host
	sketch *Sketch
	failed *failure
	moved  map[string]float64 // where the user has put sliders, by name
}

func newTab(h *host) tab { return tab{host: h, moved: map[string]float64{}} }

// restart takes up a new sketch, which setUp makes, and runs its first frame.
func (t *tab) restart(s *Sketch, setUp, firstFrame func()) {
	t.sketch, t.failed = s, nil
	s.begin(t.moved)
	t.do(func() {
		setUp()
		s.running = true
		firstFrame()
	})
}

// do runs something that may call the user's code, unless that has failed.
func (t *tab) do(work func()) {
	if t.failed != nil {
		return
	}
	t.host.turn.Lock()
	defer t.host.turn.Unlock()
	defer func() {
		if panicked := recover(); panicked != nil {
			t.failed = newFailure(panicked)
			t.host.report(t.failed)
		}
	}()
	work()
}

// Slide implements [display.Sketch].
func (t *tab) Slide(name string, value float64) {
	if s := t.sketch.slider(name); s != nil {
		s.Value = min(max(value, s.Min), s.Max)
		t.moved[name] = s.Value
	}
}

// Hold implements [display.Sketch].
func (t *tab) Hold(name string, down bool) {
	if k := t.sketch.key(name); k != nil {
		k.down, k.struck = down, k.struck || down
	}
}

// drawHeading goes over what a scene has said of itself.
func (t *tab) drawHeading(h *display.Heading) {
	t.sketch.drawHeading(h)
	if t.failed != nil {
		h.Problem = "The sketch has stopped. " + t.failed.Error()
	}
}
