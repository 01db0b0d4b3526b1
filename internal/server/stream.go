package server

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
)

const (
	maxPages   = 16               // each runs a simulation of its own
	maxMessage = 4 << 10          // bytes; the page's are under 200
	inboxSize  = 256              // messages handled per tick; the rest wait in the socket
	writeLimit = 30 * time.Second // for a page to take one frame
)

// streams gives each page that connects a player of its own.
type streams struct {
	scenes  func() []player.Scene
	maxDrop int
	seats   chan struct{}
}

func newStreams(scenes func() []player.Scene, maxDrop int) streams {
	return streams{scenes, maxDrop, make(chan struct{}, maxPages)}
}

func (s streams) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow()

	select {
	case s.seats <- struct{}{}:
		defer func() { <-s.seats }()
	default:
		// A page can read why a socket closed, but not why a request was refused.
		conn.Close(websocket.StatusTryAgainLater, "Too many pages are open. Close one of them.")
		return
	}
	conn.SetReadLimit(maxMessage)
	if err := s.stream(r.Context(), conn); err != nil {
		conn.Close(websocket.StatusInternalError, "The scene could not be sent.")
	}
}

// stream runs a player in real time until ctx or the connection ends. Only this
// goroutine touches the player, and it never waits for the page. A scene too heavy
// for real time misses ticks, and so plays in slow motion.
func (s streams) stream(ctx context.Context, conn *websocket.Conn) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	inbox, outbox := make(chan []byte, inboxSize), make(chan []byte, 1)
	var sending atomic.Bool // whether the last frame is still in use: the next is made in its memory
	go func() {
		defer hangUp()
		receive(ctx, conn, inbox)
	}()
	go func() {
		defer hangUp()
		for send(ctx, conn, outbox) == nil {
			sending.Store(false)
		}
	}()

	p := player.New(nil)
	p.MaxDrop = s.maxDrop
	clock := time.NewTicker(time.Second / display.Rate)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-clock.C:
		}
		waiting := len(inbox) // counted first, so that any scene that they name is on offer
		p.Offer(s.scenes())
		for range waiting {
			p.Handle(<-inbox)
		}
		p.Tick()
		if sending.Load() {
			continue
		}
		if frame, err := p.Frame(); err != nil {
			return err
		} else if frame != nil {
			sending.Store(true)
			outbox <- frame
		}
	}
}

func receive(ctx context.Context, conn *websocket.Conn, inbox chan<- []byte) {
	for {
		_, message, err := conn.Read(ctx)
		if err != nil {
			return
		}
		select {
		case inbox <- message:
		case <-ctx.Done():
			return
		}
	}
}

// send waits for a frame, and writes it.
func send(ctx context.Context, conn *websocket.Conn, outbox <-chan []byte) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case frame := <-outbox:
		ctx, cancel := context.WithTimeout(ctx, writeLimit)
		defer cancel()
		return conn.Write(ctx, websocket.MessageBinary, frame)
	}
}
