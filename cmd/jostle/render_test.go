package main

import (
	"bytes"
	"image"
	"image/gif"
	_ "image/png"
	"os"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/studio"
	"github.com/jostle/jostle/internal/testenv"
)

func rendered(t *testing.T, path, flags string) []byte {
	t.Helper()
	status, stdout, stderr := call(t.Context(), "render drop.yaml -o "+path+" "+flags)
	if status != 0 || stdout != "" || stderr != "wrote "+path+"\n" { // a log gets no progress bar
		t.Fatalf("status %d, output %q and messages %q", status, stdout, stderr)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRenderWritesWhatWasAskedAndSaysSo(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": drop})
	early, late := rendered(t, "a.png", "--size 160x90 --steps 1"), rendered(t, "a.png", "--size 160x90 --seconds 2")
	config, format, err := image.DecodeConfig(bytes.NewReader(late))
	if err != nil || format != "png" || config.Width != 160 || config.Height != 90 || bytes.Equal(early, late) {
		t.Errorf("a %s of %dx%d, with error %v; the ball moved: %t", format, config.Width, config.Height, err, !bytes.Equal(early, late))
	}

	film, err := gif.DecodeAll(bytes.NewReader(rendered(t, "a.gif", "--size 160x90 --seconds 0.5")))
	if err != nil || len(film.Image) < 10 {
		t.Errorf("the GIF is too short, or has error %v", err)
	}
	if svg := rendered(t, "a.svg", "--steps 1"); !bytes.Contains(svg, []byte("<svg")) {
		t.Errorf("the SVG is %.80s", svg)
	}
}

func TestRenderPaintsA3DSceneInTheBrowser(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": "{world: {dimensions: 3}, floor: 0, bodies: [{sphere: 0.5, at: [0, 2, 0]}]}"})
	if status, _, stderr := call(t.Context(), "render drop.yaml -o a.svg"); status != 1 || !strings.Contains(stderr, "for 2D scenes") {
		t.Errorf("an SVG gives status %d and the messages %q", status, stderr)
	}

	testenv.Need(t, studio.Browsers...)
	config, _, err := image.DecodeConfig(bytes.NewReader(rendered(t, "a.png", "--size 161x93 --seconds 1")))
	if err != nil || config.Width != 161 || config.Height != 93 {
		t.Errorf("the picture is %dx%d, with error %v", config.Width, config.Height, err)
	}
}

func TestRenderNeverWritesOverWhatItReads(t *testing.T) {
	inFolder(t, map[string]string{"logo.svg": logo, "s.yaml": "bodies: [{svg: logo.svg}]"})
	for _, scene := range []string{"logo.svg", "s.yaml"} {
		wantRefusal(t, "render --steps 0 -o ./logo.svg "+scene, 1, "the scene is made from it")
	}
	if kept, _ := os.ReadFile("logo.svg"); string(kept) != logo {
		t.Errorf("the drawing became %.80s", kept)
	}
}
