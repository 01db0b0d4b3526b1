package server

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

// A fixed playlist has scenes that never change.
type fixed struct {
	echo
	scenes []player.Scene
}

func (f fixed) Scenes() []player.Scene { return f.scenes }

// serve offers some scenes, and then one named "only", until stop is called or the test ends.
func serve(t *testing.T, scenes ...player.Scene) (url string, stop func()) {
	s, err := Listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	open := func() (display.Sim, error) { return new(displaytest.Sim), nil }
	go func() {
		served <- s.ServePlaylist(ctx, fixed{scenes: append(scenes, player.Scene{Name: "only", Open: open})})
	}()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Errorf("Serve returned %v", err)
		}
	})
	return s.URL(), stop
}

// dial connects as a page does, and sends the messages.
func dial(t *testing.T, url string, messages ...string) *websocket.Conn {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), url+"stream", nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.CloseNow() })
	for _, m := range messages {
		if err := conn.Write(t.Context(), websocket.MessageText, []byte(m)); err != nil {
			t.Fatal(err)
		}
	}
	return conn
}

// await reads and acknowledges frames until one holds text or the connection ends.
func await(t *testing.T, conn *websocket.Conn, text string) error {
	for {
		_, frame, err := conn.Read(t.Context())
		if err != nil || strings.Contains(string(frame), text) {
			return err
		}
		if err := conn.Write(t.Context(), websocket.MessageText, []byte(`{"type":"seen"}`)); err != nil {
			return err
		}
	}
}

func TestListenRefusesAllButLoopback(t *testing.T) {
	for addr, want := range map[string]string{
		"0.0.0.0:70000":   "this computer only", // no such port, so it is never bound
		"[::]:70000":      "this computer only",
		"8080":            "a host and a port",
		"127.0.0.1:70000": "invalid port",
	} {
		if _, err := Listen(addr); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Listen(%q) gave %v, want %q", addr, err, want)
		}
	}
}

func TestThePageAndNothingElseIsServed(t *testing.T) {
	url, _ := serve(t)
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("the page is at %s", url)
	}
	for path, want := range map[string]string{
		"": "<canvas", "main.js": "import", "pictures/welcome.webp": "WEBP",
		"web.go": "404", "page_test.go": "404", "server.go": "404", "pictures": "404", "pictures/": "404", "%2e%2e/go.mod": "404", "drop": "404",
	} {
		response, err := http.Get(url + path)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		if err != nil || !strings.Contains(string(body), want) {
			t.Errorf("/%s is %.40q, %v; want it to hold %q", path, body, err, want)
		}
	}
}

func TestHostAndOriginAreChecked(t *testing.T) {
	url, _ := serve(t)
	for _, c := range []struct {
		host, origin string
		allowed      bool
	}{
		{"127.0.0.1:8080", "", true},
		{"localhost:8080", "http://localhost:8080", true},
		{"[::1]:8080", "http://[::1]:8080", true},
		{"other.test:8080", "", false},
		{"other.test:8080", "http://other.test:8080", false},
		{"localhost.other.test", "", false},
		{"localhost:8080", "http://other.test", false},
		{"localhost:8080", "http://localhost:8081", false},
		{"localhost:8080", "null", false},
	} {
		// Only the headers vary: every request goes to the test's own server.
		for path, method := range map[string]string{"": http.MethodGet, "stream": http.MethodGet, "drop": http.MethodPost} {
			request, _ := http.NewRequestWithContext(t.Context(), method, url+path, nil)
			request.Host = c.host
			request.Header.Set("Origin", c.origin)
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			response.Body.Close()
			if refused := response.StatusCode == http.StatusForbidden; refused == c.allowed {
				t.Errorf("/%s with %+v: %s", path, c, response.Status)
			}
		}
	}
}

func TestOnePageTooManyIsToldSo(t *testing.T) {
	url, _ := serve(t)
	for range maxPages {
		if err := await(t, dial(t, url, `{"type":"open"}`), `"scene":"only"`); err != nil {
			t.Fatal(err)
		}
	}
	if _, _, err := dial(t, url).Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusTryAgainLater {
		t.Errorf("the extra page got %v", err)
	}
}

func TestAnOverlongMessageEndsItsConnection(t *testing.T) {
	url, _ := serve(t)
	conn := dial(t, url, strings.Repeat(" ", maxMessage+1))
	if _, _, err := conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("the page got %v", err)
	}
}

func TestStoppingEndsTheStreams(t *testing.T) {
	url, stop := serve(t)
	conn := dial(t, url, `{"type":"open"}`)
	if err := await(t, conn, `"scene":"only"`); err != nil {
		t.Fatal(err)
	}
	stop()
	if err := await(t, conn, "what no frame holds"); err == nil {
		t.Error("the stream went on")
	}
}
