package web_test

import (
	"bufio"
	"flag"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var screen = flag.String("screen", "380x480", "the size at which to show each gallery scene, for looking at its screenshot")

// play starts a server, and returns its address.
func (c command) play(t *testing.T) (url string) {
	cmd := exec.CommandContext(t.Context(), c.path, "play", "--no-open")
	cmd.Dir = c.dir
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed
	if url, err = bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(url)
}

func TestEachGallerySceneIsServedAndDrawn(t *testing.T) {
	t.Parallel()
	var width, height int64
	if _, err := fmt.Sscanf(*screen, "%dx%d", &width, &height); err != nil {
		t.Fatalf("-screen: %v", err)
	}
	c := install(t)
	url := c.play(t)
	for some := range slices.Chunk(c.gallery(t), 12) { // a tab has only so long
		t.Run(some[0], func(t *testing.T) {
			b := visit(t, url+"#scene="+some[0])
			b.do(chromedp.EmulateViewport(width, height))
			for _, name := range some {
				b.await(fmt.Sprintf(`location.hash = "scene=%s", true`, name))
				b.await(fmt.Sprintf(`document.querySelector("#scenes [aria-current=true]")?.hash === "#scene=%s"`, name))
				b.await(`document.querySelector("#step").click(), true`) // which pauses it, and spares the processor
				b.checkDrawn(name)
			}
		})
	}
}
