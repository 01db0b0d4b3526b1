package studio

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/internal/draft"
)

// Browsers are the programs that will do, best first.
var Browsers = browsers(runtime.GOOS, os.Getenv)

// browsers adds to those on PATH the places where macOS and Windows install them, for
// all users or for one. Edge is Chromium too, and comes with Windows.
func browsers(system string, getenv func(string) string) []string {
	found := []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"}
	switch system {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
			for _, root := range []string{"", getenv("HOME")} {
				found = append(found, root+"/Applications/"+app+".app/Contents/MacOS/"+app)
			}
		}
	case "windows":
		for _, app := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if root := getenv(variable); root != "" {
					found = append(found, root+`\`+app)
				}
			}
		}
	}
	return found
}

func findBrowser() (string, error) {
	for _, name := range Browsers {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("a picture of a 3D scene needs Chromium or Chrome, and neither is on PATH: install one, or look at the scene with jostle play")
}

// NewTab returns a context for chromedp, in which a headless browser starts with
// the first action. Its WebGL runs in software, the same on every machine, and it
// reaches nothing but loopback. Quit returns once the browser and its files are gone.
func NewTab(ctx context.Context) (tab context.Context, quit func(), err error) {
	path, err := findBrowser()
	if err != nil {
		return nil, nil, err
	}
	// chromedp removes the profile, but a browser that is killed leaves more than that.
	litter, remove, err := draft.Folder()
	if err != nil {
		return nil, nil, err
	}
	ctx, kill := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Env("TMPDIR="+litter, "TMP="+litter), // the second is for Windows
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-compositing", true), // which in software is slower than none
		chromedp.Flag("disable-gpu-watchdog", true),    // a large picture may take minutes
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"), // pages of its own, that take seconds
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	tab, closeTab := chromedp.NewContext(ctx)
	return tab, func() {
		closeTab()
		kill()
		remove()
	}, nil
}
