package sandpit

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/sand"
)

// defOf returns grains of the colour that is a share of the way through their list.
func defOf(g *scenefile.Grains, along float64) sand.FillDef {
	def := sand.FillDef{Kind: sand.Kind(g.Kind), Speckle: stage.Optional(g.Speckle), Dye: g.Dye}
	if len(g.Color) > 0 {
		def.Color = opaque(stage.Blend(g.Color, along))
	}
	return def
}

func opaque(c display.Color) color.RGBA { return color.RGBA(c.Fade(1)) }

// fill fills a place. Several colours go in layers, from the bottom up.
func (p *pit[V, R]) fill(at place[V, R], spec *scenefile.Fill) {
	if len(spec.Color) < 2 {
		p.world.Fill(at.region, defOf(&spec.Grains, 0))
		return
	}
	cell, layer := p.world.CellSize(), at.box
	from, to := scenefile.Axes(&layer.Min)[1], scenefile.Axes(&layer.Max)[1]
	least, layers := *from, int(math.Ceil(max(*to-*from, 0)/cell-1e-6))
	for i := range layers {
		*from, *to = least+float64(float64(i)*cell), least+float64(float64(i+1)*cell)
		height := i
		if p.yDown {
			height = layers - 1 - i
		}
		along := stage.Share(height, layers)
		if spec.Stripes > 0 {
			along = stage.Share(height/spec.Stripes%len(spec.Color), len(spec.Color))
		}
		p.world.Fill(at.region.Within(p.box(layer)), defOf(&spec.Grains, along))
	}
}

// pourFirst pours one of the fills that the scene starts with.
func (p *pit[V, R]) pourFirst(entry *document.Node, pour stage.Effect[V]) error {
	before := p.world.Count()
	if pour(nil); p.world.Count() == before {
		return entry.Errorf("this fill has no free cell in the container, %s", p.whereabouts())
	}
	return nil
}

func (p *pit[V, R]) whereabouts() string {
	spell := func(point V) string {
		var numbers []string
		for _, x := range scenefile.Axes(&point) {
			numbers = append(numbers, strconv.FormatFloat(*x, 'g', 4, 64))
		}
		return "[" + strings.Join(numbers, ", ") + "]"
	}
	return "which is from " + spell(p.extent.Min) + " to " + spell(p.extent.Max)
}

// flowing returns the grains of a stream as they are now. Its colour swings to the end of its list and back.
func (p *pit[V, R]) flowing(s *scenefile.Stream) sand.FillDef {
	period := cmp.Or(s.Period, 10)
	return defOf(&s.Grains, 1-math.Abs(1-float64(2*math.Mod(p.core.Time()/period, 1))))
}

// nozzle returns the radius of a stream, which is never so small that it could miss every cell.
func (p *pit[V, R]) nozzle(s *scenefile.Stream, usualCells float64) float64 {
	if s.Radius == 0 {
		return usualCells * p.world.CellSize()
	}
	return max(s.Radius, 0.9*p.world.CellSize())
}

// A tap pours grains.
type tap[V stage.Vector[V]] struct {
	*scenefile.Stream
	at   V
	rate float64 // grains a second
	owed float64 // the part of a grain that is due
}

func (p *pit[V, R]) addTap(spec *scenefile.Tap[V]) error {
	if !holds(p.extent, spec.At) {
		return spec.Source.Get("at").Errorf("is outside the container, %s", p.whereabouts())
	}
	// A heap in the plane sheds about one grain a step, and any more build a spire.
	usual := display.Rate * float64(len(scenefile.Axes(&spec.At))-1)
	t := &tap[V]{Stream: &spec.Stream, at: spec.At, rate: stage.Optional(spec.Rate).Or(usual)}
	p.taps = append(p.taps, t)
	return p.core.EnrolOne(spec.Name, t)
}

// pour gives each tap its turn. What finds no room is not made.
func (p *pit[V, R]) pour() {
	for _, t := range p.taps {
		var due float64
		if due, t.owed = math.Modf(t.owed + t.rate/display.Rate); due > 0 {
			def := p.flowing(t.Stream)
			def.Count = int(due)
			p.world.Fill(p.ball(t.at, p.nozzle(t.Stream, 3)), def)
		}
	}
}

func (*tap[V]) Valid() bool   { return true }
func (t *tap[V]) Handle() any { return t }

// Memory implements [stage.Rememberer].
func (t *tap[V]) Memory() any { return &t.owed }

func (t *tap[V]) Settings() []stage.Setting {
	return append(stage.KeptParts("at", &t.at, func() {}), stage.Kept("rate", document.Size, &t.rate, func(float64) {}))
}
