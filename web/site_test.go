package web_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A command is the jostle command, built as a user would, and run in a folder far from its source.
type command struct{ path, dir string }

func install(tb testing.TB) command {
	c := command{filepath.Join(tb.TempDir(), "jostle.exe"), tb.TempDir()}
	if out, err := exec.CommandContext(tb.Context(), "go", "build", "-o", c.path, "../cmd/jostle").CombinedOutput(); err != nil {
		tb.Fatalf("%v: %s", err, out)
	}
	return c
}

func (c command) run(tb testing.TB, args ...string) string {
	tb.Helper()
	var messages bytes.Buffer
	cmd := exec.CommandContext(tb.Context(), c.path, args...)
	cmd.Dir, cmd.Stderr = c.dir, &messages
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("jostle %v: %v: %s", args, err, &messages)
	}
	return string(out)
}

func (c command) write(tb testing.TB, name, text string) (path string) {
	path = filepath.Join(c.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		tb.Fatal(err)
	}
	return path
}

func (c command) gallery(tb testing.TB) (names []string) {
	for line := range strings.Lines(c.run(tb, "scenes")) {
		names = append(names, strings.Fields(line)[0])
	}
	return names
}

// export returns the folder of a new site.
func (c command) export(tb testing.TB, scenes ...string) string {
	tb.Helper()
	dir := filepath.Join(tb.TempDir(), "site")
	c.run(tb, append([]string{"export", "-o", dir}, scenes...)...)
	return dir
}

// host serves a site as a poor file host would: in a folder, and with the wrong type for
// wasm. A request for anything that is not in the site fails the test.
func host(t *testing.T, dir string) (url string) {
	const folder = "/~someone/my site/"
	files := http.StripPrefix(folder, http.FileServer(http.Dir(dir)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, folder)
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil || !inside {
			t.Errorf("the page asked for %s", r.URL)
		}
		if filepath.Ext(name) == ".wasm" {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + folder
}

// tapWorkers lets a test send messages to the page's newest worker, and read the last hash that any has sent.
const tapWorkers = `Worker = class extends Worker {
	constructor(...args) {
		super(...args);
		if (!String(args[0]).endsWith("/worker.js")) return;
		window.tell = (type, more) => this.postMessage(JSON.stringify({type, ...more}));
		this.addEventListener("message", ({data}) => {
			if (!(data instanceof ArrayBuffer)) return;
			const header = JSON.parse(new TextDecoder().decode(data.slice(4 + new Uint32Array(data, 0, 1)[0])));
			window.header = header;
			if (header.hash) window.hashed = Math.round(60 * header.time) + " " + header.hash;
		});
	}
}`

// visit opens a site in a small window. An error in the console fails the test, as any request
// to another host would be, since the browser resolves no names.
func visit(t *testing.T, url string) tab {
	b := newTab(t)
	messages := chromedp.Console(b.ctx)
	ended := t.Context()
	go func() {
		for message, err := range messages {
			if err == nil && message.Type == "error" && ended.Err() == nil {
				t.Errorf("the console has %v", message)
			}
		}
	}()
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: tapWorkers}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.EmulateViewport(380, 480), chromedp.Navigate(url))
	return b
}

// turnTo opens a scene of a site, and leaves it paused at its start.
func (b tab) turnTo(scene string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`location.hash = new URLSearchParams({scene: %q}), true`, scene))
	b.await(fmt.Sprintf(`window.header?.scene === %q || document.querySelector("#notice").innerText.trim() !== ""`, scene))
	if trouble := run(b, chromedp.Evaluate[string](`document.querySelector("#notice").innerText.trim()`)); trouble != "" {
		b.t.Fatalf("%s: %s", scene, trouble)
	}
	b.await(`tell("step"), tell("reset"), true`)
	b.awaitText("#time", "0.00 s")
}

// hashAfter steps a scene from its start. It asks at the start too, which builds a toy's world, as run does.
func (b tab) hashAfter(steps int) string {
	b.t.Helper()
	b.await(fmt.Sprintf(`hashed = "", tell("hash"); for (let i = 0; i < %d; i++) tell("step"); tell("hash"), true`, steps))
	b.await(fmt.Sprintf(`hashed.startsWith("%d ")`, steps))
	return strings.Fields(run(b, chromedp.Evaluate[string](`hashed`)))[1]
}
