package server

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(writeLimit - time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestAPageThatReadsNothingStallsNothingAndHasOneFrameKeptForIt(t *testing.T) {
	var drawn atomic.Int32
	title := strings.Repeat("x", 16<<20) // more than a socket holds
	sim := &displaytest.Sim{Paint: func(l *display.List, _ int) {
		l.Title = title
		drawn.Add(1)
	}}
	url, _ := serve(t, player.Scene{Name: "large", Open: sim.Open})
	conn := dial(t, url, `{"type":"open"}`)
	until(t, "the scene to play on", func() bool {
		// It even claims to be keeping up.
		return conn.Write(t.Context(), websocket.MessageText, []byte(`{"type":"seen"}`)) == nil && sim.Steps() > 30
	})
	if n := drawn.Load(); n > 2 {
		t.Errorf("%d frames were made for it", n)
	}
}

func TestAPageThatVanishesGivesUpItsSeat(t *testing.T) {
	url, _ := serve(t)
	for range maxPages {
		conn := dial(t, url, `{"type":"open"}`)
		if err := await(t, conn, `"scene":"only"`); err != nil {
			t.Fatal(err)
		}
		conn.CloseNow()
	}
	// A seat is freed as its player is, so all must come free.
	for range maxPages {
		until(t, "a seat", func() bool {
			conn := dial(t, url)
			_ = conn.Write(t.Context(), websocket.MessageText, []byte(`{"type":"open"}`)) // it may have been turned away
			return await(t, conn, `"scene":"only"`) == nil
		})
	}
}
