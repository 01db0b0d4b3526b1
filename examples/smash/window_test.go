package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jostle/jostle/examples/smash/game"
	"github.com/jostle/jostle/internal/testenv"
)

// TestMain lets the tests run their own binary as the game.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_GAME") != "" {
		main()
		return
	}
	m.Run()
}

func TestTheWindowOpensDrawsAndAnswers(t *testing.T) {
	startScreen(t)
	smash := exec.CommandContext(t.Context(), os.Args[0])
	smash.Env, smash.Stderr = append(os.Environ(), "BE_THE_GAME=1"), t.Output()
	start(t, smash)

	floor, air := image.Rect(0, game.Floor-15, game.Line, game.Floor), image.Rect(0, 100, game.Line, 250)
	await(t, "glass letters", ice, image.Rect(500, 320, 900, 410))
	await(t, "a jelly on the floor", coral, floor)
	do(t, "search --name ^Smash$ windowfocus mousemove 90 470 mousedown 1")
	await(t, "the jelly in the hand", amber, floor.Union(air))
	do(t, "mousemove 200 200")
	await(t, "the jelly in the air", amber, air)
	do(t, "mouseup 1 keydown n")
	await(t, "the next level's tower", wood, image.Rect(600, 300, 820, game.Floor))
}

// startScreen starts an X server of the window's size, for this test alone.
func startScreen(t *testing.T) {
	size := fmt.Sprintf("%dx%dx24", game.Width, game.Height)
	server := exec.CommandContext(t.Context(), testenv.Need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size)
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb gave no display: ", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

// start runs a program until the test ends.
func start(t *testing.T, cmd *exec.Cmd) {
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that Xvfb removes its socket
	cmd.WaitDelay = 10 * time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // its status is only that it was interrupted
}

func do(t *testing.T, actions string) {
	t.Helper()
	if out, err := exec.Command(testenv.Need(t, "xdotool"), strings.Fields(actions)...).CombinedOutput(); err != nil {
		t.Fatalf("xdotool %s: %v\n%s", actions, err, out)
	}
}

// await takes screenshots until one has a colour in an area.
func await(t *testing.T, what string, want color.RGBA, area image.Rectangle) {
	t.Helper()
	grab := append(strings.Fields("-v error -f x11grab -draw_mouse 0 -i"), os.Getenv("DISPLAY"), "-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-")
	for end := time.Now().Add(3 * time.Minute); time.Now().Before(end); time.Sleep(200 * time.Millisecond) {
		out, err := exec.Command(testenv.Need(t, "ffmpeg"), grab...).Output()
		if err != nil {
			t.Fatal("no screenshot: ", err)
		}
		shot, err := png.Decode(bytes.NewReader(out))
		if err != nil {
			t.Fatal(err)
		}
		for i := range area.Dx() * area.Dy() {
			if color.RGBAModel.Convert(shot.At(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx())) == want {
				return
			}
		}
	}
	t.Fatalf("the window never showed %s", what)
}
