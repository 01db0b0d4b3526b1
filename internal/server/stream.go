package server

import (
	"context"
	"net/http"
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
	scenes []player.Scene
	seats  chan struct{}
}

func newStreams(scenes []player.Scene) streams {
	return streams{scenes, make(chan struct{}, maxPages)}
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
	if err := stream(r.Context(), conn, player.New(s.scenes)); err != nil {
		conn.Close(websocket.StatusInternalError, "The scene could not be sent.")
	}
}

// stream runs p in real time until ctx or the connection ends. Only this
// goroutine touches p. A scene too heavy for real time misses ticks, and so
// plays in slow motion.
func stream(ctx context.Context, conn *websocket.Conn, p *player.Player) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	inbox := make(chan []byte, inboxSize)
	go func() {
		defer hangUp()
		receive(ctx, conn, inbox)
	}()

	clock := time.NewTicker(time.Second / display.Rate)
	defer clock.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-clock.C:
		}
		for range len(inbox) {
			p.Handle(<-inbox)
		}
		p.Tick()
		if err := send(ctx, conn, p); err != nil {
			return err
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

// send writes p's next frame, if it has one.
func send(ctx context.Context, conn *websocket.Conn, p *player.Player) error {
	frame, err := p.Frame()
	if frame == nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, writeLimit)
	defer cancel()
	return conn.Write(ctx, websocket.MessageBinary, frame)
}
