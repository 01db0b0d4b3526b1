package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

const article = `<!doctype html><body style="margin: 0; height: 9000px">
<iframe src="/" style="display: block; margin-top: 100px; width: 100%; height: 400px; border: 0"></iframe>`

// playInArticle opens a long article with the page in a frame. Only an exported page lets itself
// be framed, and it has the same files, so a proxy stands in for its host.
func playInArticle(t *testing.T, scenes ...player.Scene) tab {
	b := newTab(t)
	address, _ := serve(t, ":0", scenes...)
	target, _ := url.Parse(address)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error {
		r.Header.Del("Content-Security-Policy")
		return nil
	}
	routes := http.NewServeMux()
	routes.Handle("/", proxy)
	routes.HandleFunc("/article", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, article) })
	host := httptest.NewServer(routes)
	t.Cleanup(host.Close)
	b.do(chromedp.EmulateViewport(380, 480, chromedp.EmulateTouch), chromedp.Navigate(host.URL+"/article"))
	b.await(`Boolean(frames[0].document.querySelector("#title")?.textContent)`)
	return b
}

// pushUp drags a finger upwards, and then lifts it without a fling.
func (b tab) pushUp(from geom.Vec2, pressed func()) {
	b.t.Helper()
	b.touch(input.DispatchTouchEventTypeTouchStart, from)
	pressed()
	for i := range 5 {
		b.touch(input.DispatchTouchEventTypeTouchMove, from.Sub(geom.V(0, float64(20*i+20))))
	}
	b.touch(input.DispatchTouchEventTypeTouchCancel)
}

func TestInAnArticleAFingerScrollsUnlessItHoldsSomething(t *testing.T) {
	sim := &displaytest.Sim{Paint: displaytest.Sampler}
	b := playInArticle(t, player.Scene{Name: "sampler", Open: sim.Open})

	b.pushUp(geom.V(100, 330), func() { b.awaitCalls(sim, "Press", 1) })
	b.awaitCalls(sim, "Drag", 4)
	if y := run(b, chromedp.Evaluate[float64]("scrollY")); y != 0 {
		t.Errorf("carrying a thing scrolled the article to %v", y)
	}
	b.until("a finger on nothing to scroll", func() bool {
		b.pushUp(geom.V(300, 330), b.awaitFrameInArticle)
		return run(b, chromedp.Evaluate[bool]("scrollY > 0"))
	})
}

func (b tab) awaitFrameInArticle() {
	b.t.Helper()
	const time = `frames[0].document.querySelector("#time").textContent`
	b.await(fmt.Sprintf(`%s !== %q`, time, run(b, chromedp.Evaluate[string](time))))
}

func TestInAnArticleTheWheelScrollsAndASceneOutOfSightWaits(t *testing.T) {
	sim := new(displaytest.Sim3)
	sim.Paint = func(l *display.List3, _ int) {
		l.View = display.View{Eye: home}
		l.Label(geom.V3(1, 0, 0), "here", display.Chalk)
	}
	b := playInArticle(t, player.Scene{Name: "space", Open: func() (display.Sim, error) { return sim, nil }})
	const label = `frames[0].document.querySelector("#labels span").offsetLeft`
	wheel := func(pixels float64, modifiers kb.Modifier) {
		t.Helper()
		turn := input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: 190, Y: 300, DeltaX: 1, DeltaY: pixels, Modifiers: int64(modifiers)}
		if _, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, turn); err != nil {
			t.Fatal(err)
		}
	}

	unzoomed := run(b, chromedp.Evaluate[float64](label))
	wheel(200, kb.ModifierCtrl)
	b.await(fmt.Sprintf(`%s < %v && scrollY === 0`, label, unzoomed))

	b.await(`{
		const { prototype } = frames[0].WebSocket, { send } = prototype;
		prototype.send = function (message) {
			if (/hide|show/.test(message)) window.sight = JSON.parse(message).type;
			send.call(this, message);
		};
		true;
	}`)
	b.until("the wheel to scroll past", func() bool {
		wheel(1000, 0)
		return run(b, chromedp.Evaluate[bool](`window.sight === "hide"`))
	})
	b.await(`scrollTo(0, 0), window.sight === "show"`)
}
