package main

import (
	"encoding/json"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
)

const logo = `<svg xmlns="http://www.w3.org/2000/svg"><circle r="20" fill="gold"/><circle r="5" fill="red"/>
<text>live</text></svg>`

func stateOf(t *testing.T, line string) (s state) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, line+" --format json")), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnSVGDropsInAsJelly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file's name can have a quote in it")
	}
	inFolder(t, map[string]string{`"it's".SVG`: logo, "bare": logo})
	for _, path := range []string{`"it's".SVG`, "bare"} {
		start, end := stateOf(t, "run --steps 0 "+path).SoftBodies, stateOf(t, "run --seconds 3 "+path).SoftBodies
		if len(end) != 1 || end[0].Name != "jelly" || end[0].Center[1] > 4 || math.Abs(float64(end[0].Area/start[0].Area-1)) > 0.02 {
			t.Errorf("%s: %+v became %+v", path, start, end)
		}
	}
}

func TestAFontDropsInTheFirstWordThatItCanSpell(t *testing.T) {
	inFolder(t, map[string]string{"mono.ttf": string(gomono.TTF)})
	if letters := stateOf(t, "run mono.ttf --steps 10").SoftBodies; len(letters) != len("Mono") {
		t.Errorf("the soft bodies are %+v", letters)
	}
}

func TestADrawingsWarningsAndFaultsReachTheUser(t *testing.T) {
	bars := "<svg>" + strings.Repeat(`<rect width="99" height="99" fill="red"/><rect width="98" height="98" fill="blue"/>`, 1000) + "</svg>"
	inFolder(t, map[string]string{"logo.svg": logo, "s.yaml": "soft_bodies: [{svg: logo.svg}]", "cut.svg": logo[:70], "empty.ttf": "", "logo.png": "\x89PNG", "bars.svg": bars})
	for line, want := range map[string]struct {
		status int
		says   string
	}{
		"check logo.svg":                     {0, "logo.svg: warning: line 2"},
		"render logo.svg -o a.png --steps 1": {0, "logo.svg: warning: line 2"},
		"run s.yaml --steps 1":               {0, "s.yaml:1:16: soft_bodies[0].svg: warning: logo.svg: line 2"},
		"play cut.svg --no-open":             {1, "cut.svg: "},
		"check logo.png":                     {1, "logo.png: a bitmap has no outline"},
		"check bars.svg":                     {1, "bars.svg: cannot be dropped in: this takes the scene past the limit of 400000 points in the art"},
		"check empty.ttf":                    {1, "empty.ttf: the font is empty"},
	} {
		if status, _, stderr := call(t.Context(), line); status != want.status || !strings.Contains(stderr, want.says) {
			t.Errorf("jostle %s: status %d and %q, want %d and %q", line, status, stderr, want.status, want.says)
		}
	}
}

func TestRunListsSoftBodiesAndTheirParticles(t *testing.T) {
	inFolder(t, map[string]string{"s.yaml": "soft_bodies: [{name: j, box: [2, 1], spacing: 1, at: [0, 3]}]"})
	if s := stateOf(t, "run s.yaml --steps 0"); len(s.Particles) != 6 || !reflect.DeepEqual(s.SoftBodies, []thingState{{Name: "j", Center: []float32{0, 3}, Velocity: []float32{0, 0}, Area: 2}}) {
		t.Errorf("the state is %+v", s)
	}
	for format, particles := range map[string]int{"csv": 6, "text": 0} {
		if out := succeed(t, "run s.yaml --format "+format); strings.Count(out, "particle") != particles || strings.Count(out, "soft_body") != 1 {
			t.Errorf("as %s:\n%s", format, out)
		}
	}
}
