package web_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/internal/playlist/playlisttest"
	"github.com/jostle/jostle/internal/server"
)

// A desk is a folder of files, with a page on its mine.yaml.
type desk struct {
	tab
	folder string
}

func newDesk(t *testing.T, scene string) desk {
	d := desk{newTab(t), t.TempDir()}
	list := playlisttest.Follow(t, d.write("mine.yaml", scene))
	url, _ := serveWith(t, ":0", func(ctx context.Context, s *server.Server) error { return s.ServePlaylist(ctx, list) })
	d.do(chromedp.EmulateViewport(480, 480), chromedp.Navigate(url))
	d.await(`document.querySelector("#title").textContent !== ""`)
	return d
}

func (d desk) write(name, text string) (path string) {
	d.t.Helper()
	path = filepath.Join(d.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		d.t.Fatal(err)
	}
	return path
}

// drag brings files over the page, or drops them.
func (b tab) drag(event input.DispatchDragEventType, paths ...string) {
	b.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	if _, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 200, Y: 200, Data: data}); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) drop(paths ...string) {
	b.t.Helper()
	b.drag(input.DispatchDragEventTypeDragEnter, paths...)
	b.drag(input.DispatchDragEventTypeDrop, paths...)
}

func (b tab) awaitNotice(part string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector("#notice").textContent.includes(%q)`, part))
}

// awaitPlaying waits for the scene's time to move on.
func (b tab) awaitPlaying() {
	b.t.Helper()
	const time = `document.querySelector("#time").textContent`
	b.await(fmt.Sprintf(`%s !== %q`, time, run(b, chromedp.Evaluate[string](time))))
}

func TestDroppedFilesArePlayed(t *testing.T) {
	d := newDesk(t, "title: Mine")
	logo := d.write("Tom & Jerry #1.svg", `<svg xmlns="http://www.w3.org/2000/svg"><circle r="4" fill="teal"/></svg>`)
	d.drag(input.DispatchDragEventTypeDragEnter, logo)
	d.await(`document.querySelector("#dropzone").matches(":popover-open")`)
	d.screenshot("over")
	d.drag(input.DispatchDragEventTypeDrop, logo)
	d.awaitText("#title", "Tom & Jerry #1.svg")
	d.awaitText("#notice", "")
	d.await(`document.querySelector("nav [aria-current=true] canvas").getContext("2d").getImageData(200, 125, 1, 1).data.slice(0, 3).some(Boolean)`)

	// A scene that lacks its drawing says where it names it, and one that has it plays.
	scene := d.write("scene.yaml", "title: Together\nbodies: [{svg: 'art/Tom & Jerry #1.svg', size: 1}]")
	d.drop(scene)
	d.awaitNotice("scene.yaml:2:")
	d.awaitText("#notice .faulty", "bodies: [{svg: 'art/Tom & Jerry #1.svg', size: 1}]")
	d.click("#notice button")
	d.awaitText("#notice", "")
	d.do(chromedp.SetUploadFiles("#chooser", []string{logo, scene}))
	d.awaitText("#title", "Together")
	d.await(`document.querySelectorAll("nav a").length === 2`)

	huge := d.write("huge.ply", "")
	if err := os.Truncate(huge, 257<<20); err != nil {
		t.Fatal(err)
	}
	d.drop(huge)
	d.awaitNotice("Cannot open huge.ply: a drop may have at most 256 MiB")
	d.drop(d.folder)
	d.awaitNotice("not the folder")
	d.awaitPlaying()
}

func TestSavingTheSceneFilePlaysItAndAMistakeShowsItsLine(t *testing.T) {
	const scene = "title: First\nworld: {dimensions: 3}\nview: {eye: [0, 2, 8], target: [0, 0, 0]}\nlabels: [{text: here, at: [1, 0, 0]}]\n"
	d := newDesk(t, scene)
	label := func() float64 { return d.box("#labels span").Center().X }
	unzoomed := label()
	d.do(chromedp.KeyEvent("+"))
	d.until("the camera to move", func() bool { return label() > unzoomed+3 })
	zoomed := label()

	d.write("mine.yaml", scene+"bodies:\n  - {spere: 1, name: <b>}\n")
	d.awaitNotice("mine.yaml:6:6")
	d.awaitText("#notice .faulty", "  - {spere: 1, name: <b>}")
	d.awaitText("#notice mark", "spere")
	d.awaitText("#title", "First")
	d.awaitPlaying()
	d.screenshot("mistake")

	d.write("mine.yaml", strings.Replace(scene, "First", "Second", 1))
	d.awaitText("#title", "Second")
	d.awaitText("#notice", "")
	if now := label(); now != zoomed {
		t.Errorf("the camera has moved the label from %v to %v", zoomed, now)
	}
}
