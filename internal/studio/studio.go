// Package studio paints 3D frames for package picture, by running the page's own
// painter in a headless Chromium or Chrome.
package studio

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"sync"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/server"
)

type studio struct {
	tab     context.Context
	close   func()
	path    string // of the hatch, which no other program on this computer can guess
	hatch   hatch
	encoder player.Encoder
}

// Open starts a browser, which ends when ctx does or the studio is closed.
func Open(ctx context.Context) (picture.Studio, error) {
	tab, quit, err := NewTab(ctx)
	if err != nil {
		return nil, err
	}
	listening, err := server.Listen("127.0.0.1:0")
	if err != nil {
		quit()
		return nil, err
	}

	s := &studio{tab: tab, path: "/" + rand.Text()}
	var serving sync.WaitGroup
	serving.Go(func() { // if it fails, so does the page's next request
		_ = listening.ServeWith(tab, s.hatch.routes(s.path))
	})
	s.close = func() { quit(); serving.Wait() }

	if err := chromedp.Do(tab, chromedp.Navigate(listening.URL()+"film.html")); err != nil {
		s.close()
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("cannot start the browser that paints 3D scenes: %w", err))
	}
	return s, nil
}

func (s *studio) Close() { s.close() }

// A shot is what web/film.js says of a frame.
type shot struct {
	Trouble string        `json:"trouble"`
	Places  []*[2]float32 `json:"places"` // of the labels
}

func (s *studio) Paint(into *image.RGBA, l *display.List3, seconds float64) ([]display.Label, error) {
	frame, err := s.encoder.Encode3(l, seconds)
	if err != nil {
		return nil, err
	}
	s.hatch.set(frame, into)
	defer s.hatch.set(nil, nil)

	shoot := fmt.Sprintf(`import("./film.js").then((film) => film.shoot(%q, %d, %d))`, s.path, into.Rect.Dx(), into.Rect.Dy())
	got, err := chromedp.Run(s.tab, chromedp.Evaluate[shot](shoot, chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, fmt.Errorf("the browser could not paint the scene: %w", err)
	}
	if got.Trouble != "" {
		return nil, errors.New(got.Trouble)
	}
	var labels []display.Label
	for i, at := range got.Places {
		if at != nil {
			labels = append(labels, display.Label{At: display.Point{X: at[0], Y: at[1]}, Text: l.Labels[i].Text, Color: l.Labels[i].Color})
		}
	}
	return labels, nil
}
