package web_test

import (
	"bytes"
	"compress/gzip"
	"image/color"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat/kit"
)

// checkSite holds a site's programs to their size, and all its files to silence about the machine that made it.
func checkSite(t *testing.T, c command, dir string) {
	const largest = 3_000_000
	source, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	programs, site := 0, os.DirFS(dir)
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		for _, private := range []string{source + "/", c.dir, filepath.Join(os.TempDir(), "jostle-")} {
			if bytes.Contains(data, []byte(private)) {
				t.Errorf("%s names %s", name, private)
			}
		}
		if filepath.Ext(name) == ".wasm" {
			var zipped bytes.Buffer
			w := gzip.NewWriter(&zipped)
			if _, err := w.Write(data); err != nil || w.Close() != nil || zipped.Len() >= largest {
				t.Errorf("%s should be under %d bytes, gzipped (%v)", name, largest, err)
			}
			programs++
			t.Logf("%s has %d bytes, and %d gzipped", name, len(data), zipped.Len())
		}
		return err
	})
	if err != nil || programs == 0 {
		t.Fatalf("found %d programs: %v", programs, err)
	}
}

// checkDrawn wants more on the canvas than a background.
func (b tab) checkDrawn(name string) {
	b.t.Helper()
	canvas := b.box("canvas")
	b.until(name+" to draw something", func() bool {
		shot, colors := b.screenshot(strings.ReplaceAll(name, "/", "-")), map[color.Color]bool{}
		for y := int(canvas.Min.Y) + 12; y < int(canvas.Max.Y)-12; y++ {
			for x := int(canvas.Min.X) + 12; x < int(canvas.Max.X)-12; x++ {
				colors[shot.At(x, y)] = true
			}
		}
		return len(colors) > 30
	})
}

func (b tab) checkHash(c command, scene string, steps int) {
	b.t.Helper()
	got := b.hashAfter(steps)
	if native := c.run(b.t, "run", scene, "--steps", strconv.Itoa(steps), "--format", "json"); !strings.Contains(native, `"hash":"`+got+`"`) {
		b.t.Errorf("%s has the hash %s in the page, and natively is %.80s", scene, got, native)
	}
}

// The tests share one command, since it is slow to link.
func TestExport(t *testing.T) {
	t.Parallel()
	c := install(t)
	t.Run("TheGallery", func(t *testing.T) { testExportedGallery(t, c) })
	t.Run("ScenesWithFiles", func(t *testing.T) { testExportedFiles(t, c) })
	t.Run("ASketch", func(t *testing.T) { testExportedSketch(t, c) })
}

func testExportedGallery(t *testing.T, c command) {
	names := c.gallery(t)
	dir := c.export(t, names...)
	checkSite(t, c, dir)
	url := host(t, dir)
	for some := range slices.Chunk(names, 8) { // a tab has only so long
		t.Run(some[0], func(t *testing.T) {
			t.Parallel()
			b := visit(t, url+"#scene="+some[0])
			for _, name := range some {
				b.turnTo(name)
				b.checkHash(c, name, 20)
				b.checkDrawn(name)
			}
		})
	}
}

const (
	triangle    = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9h9L4 0z" fill="teal"/></svg>`
	tetrahedron = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
	markup      = `</title></script><img src=x onerror=alert(1)> & co`
)

func testExportedFiles(t *testing.T, c command) {
	post, err := kit.Box(geom.V3(1, 2, 1), 0).Build(kit.Options{Detail: 0.1})
	var ply strings.Builder
	if err != nil || post.WritePLY(&ply) != nil {
		t.Fatal(err)
	}
	c.write(t, "post.ply", ply.String())
	c.write(t, "a #1?.obj", tetrahedron)
	c.write(t, "mine/_art/.hat.svg", triangle)
	c.write(t, "mine/s.yaml", `title: `+markup+`
world: {bounds: {min: [-5, 0], max: [5, 8]}}
bodies:
  - {svg: _art/.hat.svg, size: 2, at: [-2, 2]}
  - {svg: `+strconv.Quote(c.write(t, "far.svg", triangle))+`, size: 2, at: [2, 2]}
soft_bodies:
  - {text: hi, font: bold, size: 2, at: [0, 5]}`)

	scenes := []string{"mine/s.yaml", "a #1?.obj", "post.ply"}
	dir := c.export(t, scenes...)
	checkSite(t, c, dir)
	t.Run("Play", func(t *testing.T) {
		b := visit(t, host(t, dir))
		b.awaitText("#title", markup)
		for _, scene := range scenes {
			b.turnTo("file/" + filepath.Base(scene))
			b.checkHash(c, scene, 90)
			b.checkDrawn(scene)
		}
	})
	t.Run("Troubles", func(t *testing.T) {
		b := newTab(t)
		b.do(chromedp.Navigate("file://" + filepath.ToSlash(dir) + "/index.html"))
		b.await(`document.body.innerText.includes("It needs a web server")`)

		release := make(chan struct{})
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if filepath.Ext(r.URL.Path) != ".wasm" {
				http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
				return
			}
			select {
			case <-release:
			case <-t.Context().Done():
			}
			http.NotFound(w, r)
		}))
		t.Cleanup(server.Close)
		b.do(chromedp.Navigate(server.URL))
		b.await(`document.querySelector("#stage progress") !== null`)
		close(release)
		b.await(`document.querySelector("#notice").innerText.includes("2d.wasm could not be loaded (status 404)")`)
	})
}

func testExportedSketch(t *testing.T, c command) {
	source, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	for to, from := range map[string]string{"main.go": "examples/crates/main.go", "go.sum": "go.sum", "go.mod": "go.mod"} {
		text, err := os.ReadFile(filepath.Join(source, from))
		if err != nil {
			t.Fatal(err)
		}
		if to == "go.mod" { // a user's module, with this copy of Jostle in place of a published one
			const jostle = "github.com/jostle/jostle"
			text = bytes.Replace(text, []byte("module "+jostle), []byte("module mine\nrequire "+jostle+" v0.0.0\nreplace "+jostle+" => "+strconv.Quote(source+"/")), 1)
		}
		c.write(t, "sketch/"+to, string(text))
	}
	dir := c.export(t, "./sketch")
	checkSite(t, c, dir)
	b := visit(t, host(t, dir))
	b.await(`window.header?.time > 0.2`)
	b.checkDrawn("sketch")
}
