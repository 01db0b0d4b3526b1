package play

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
)

// A page plays a sketch by the messages that a browser would send.
type page struct {
	t      *testing.T
	player *player.Player
	sim    display.Sim
	log    *bytes.Buffer
}

// header is the part of a frame that these tests read.
type header struct {
	Title, Caption, Problem string
	Toy                     bool
	Hints                   []display.Hint
	Sliders                 []display.Slider
}

func visit[S Sketch2D | Sketch3D](t *testing.T, setUp func(*S)) *page {
	p := &page{t: t, log: new(bytes.Buffer)}
	offer := playlist(opener(setUp), p.log)[0]
	p.player = player.New([]player.Scene{{Name: offer.Name, Open: func() (_ display.Sim, err error) {
		p.sim, err = offer.Open()
		return p.sim, err
	}}})
	p.send("open", "")
	return p
}

// send sends a message with more fields, which are written as JSON.
func (p *page) send(kind, fields string, args ...any) {
	if fields != "" {
		fields = "," + fmt.Sprintf(fields, args...)
	}
	p.player.Handle(fmt.Appendf(nil, `{"type":%q%s}`, kind, fields))
}

// point sends a pointer in the plane. Its pixels are its units.
func (p *page) point(kind string, id int, x, y float64) {
	p.send(kind, `"pointer":%d,"x":%[2]v,"y":%[3]v,"pixel":[%[2]v,%[3]v],"reach":1`, id, x, y)
}

// aim sends a pointer in space that looks straight down from high above a place.
func (p *page) aim(kind string, x, z float64) {
	p.send(kind, `"pointer":1,"origin":[%v,8,%v],"direction":[0,-1,0],"forward":[0,-1,0],"pixel":[%v,%v]`, x, z, 100*x, 100*z)
}

func (p *page) step(n int) {
	for range n {
		p.send("step", "")
	}
}

func (p *page) header() (h header) {
	p.t.Helper()
	p.send("seen", "")
	p.send("key", `"key":"unused"`) // so that there is a frame to send
	frame, err := p.player.Frame()
	if err != nil {
		p.t.Fatal(err)
	}
	if err := json.Unmarshal(frame[4+binary.LittleEndian.Uint32(frame):], &h); err != nil {
		p.t.Fatal(err)
	}
	return h
}

func (p *page) list() *display.List {
	p.t.Helper()
	l := new(display.List)
	if p.sim.(display.Sim2).Draw(l); l.Problem != "" {
		p.t.Fatal(l.Problem)
	}
	return l
}

func (p *page) list3() *display.List3 {
	p.t.Helper()
	l := new(display.List3)
	if p.sim.(display.Sim3).Draw(l); l.Problem != "" {
		p.t.Fatal(l.Problem)
	}
	return l
}

// filled returns the shapes that are filled with a colour.
func filled(l *display.List, c Color) []display.Shape {
	return slices.DeleteFunc(slices.Clone(l.Shapes), func(s display.Shape) bool { return s.Fill != c.parsed() })
}

// instances counts those of a colour.
func instances(l *display.List3, c Color) (n int) {
	for _, b := range l.Batches {
		for _, each := range b.Instances {
			if each.Color == c.parsed() {
				n++
			}
		}
	}
	return n
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
