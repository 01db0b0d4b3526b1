// Package command is what the command lines of jostle and of a sketch have in common.
package command

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/picture"
)

// The defaults and the limits of the flags.
const (
	Addr     = "127.0.0.1:0"
	Steps    = 5 * display.Rate
	MaxSteps = 1_000_000_000 // a little over half a year of simulated time
)

// What the flags do.
const (
	AddrUsage    = "serve on `HOST:PORT`, which must be on loopback; port 0 picks a free one"
	NoOpenUsage  = "do not open the browser"
	OutputUsage  = "write `FILE`, in the format that its extension names"
	SizeUsage    = "make it `WxH` pixels (default: the view, fitted in 1280x800, or 800x500 for a GIF)"
	StepsUsage   = "run `N` steps of 1/60 s"
	SecondsUsage = "run for `S` seconds of simulated time instead"
)

// Within checks the value of a flag. NaN fails.
func Within[T int | float64](flag string, value T, least, most int) error {
	if value >= T(least) && value <= T(most) {
		return nil
	}
	return fmt.Errorf("%s must be from %d to %d, not %v", flag, least, most, value)
}

// StepsIn returns the steps in the seconds that a flag gives.
func StepsIn(flag string, seconds float64) (int, error) {
	if err := Within(flag, seconds, 0, MaxSteps/display.Rate); err != nil {
		return 0, err
	}
	return int(math.Round(seconds * display.Rate)), nil
}

// ParseSize reads WxH, and gives zeros for "".
func ParseSize(size string) (width, height int, err error) {
	if size == "" {
		return 0, 0, nil
	}
	w, h, _ := strings.Cut(strings.ToLower(size), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil || width < 1 || height < 1 {
		return 0, 0, fmt.Errorf("--size must be a width and a height in pixels, such as 800x600, not %q", size)
	}
	return width, height, nil
}

// Render is [picture.Render], which tells of its progress and of what it wrote.
func Render(ctx context.Context, path string, sim display.Sim, opts picture.Options, stderr io.Writer) error {
	bar := newBar(stderr, opts.Steps)
	opts.Progress = func(done, _ int) { _ = bar.Set(done) } // a bar that cannot be drawn is no reason to stop
	err := picture.Render(ctx, path, sim, opts)
	_ = bar.Clear()
	if err == nil {
		fmt.Fprintln(stderr, "wrote", path)
	}
	return err
}

// newBar returns a progress bar, which shows only on a terminal.
func newBar(out io.Writer, steps int) *progressbar.ProgressBar {
	file, isFile := out.(*os.File)
	return progressbar.NewOptions(max(steps, 1),
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetDescription("rendering"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(200*time.Millisecond),
	)
}

// Announce prints the address of a page that is about to be served, and may open it in the browser.
func Announce(url string, open bool, stdout, stderr io.Writer) {
	fmt.Fprintln(stdout, url)
	fmt.Fprintln(stderr, "Press Ctrl+C to stop.")
	if open {
		go openBrowser(url, stderr) // some browsers return only when they quit
	}
}

func openBrowser(url string, stderr io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(url); err != nil {
		fmt.Fprintf(stderr, "Could not open a browser; go to %s yourself.\n", url)
	}
}
