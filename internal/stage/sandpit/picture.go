package sandpit

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

// show fades the grains to some pictures, and starts on their caption.
func (p *pit[V, R]) show(spec *scenefile.Pictures, seconds float64) {
	if spec.Caption != nil {
		p.caption, p.captionSince = *spec.Caption, p.core.Time()
	}
	if spec.Front == nil {
		return
	}
	// Several pixels to a cell soften the edges of a drawing.
	const pixelsToACell, most = 3, 2048
	size := p.canvas().Scale(pixelsToACell / p.world.CellSize())
	size = size.Scale(min(most/max(size.X, size.Y, 1), 1))
	pixels := image.Rect(0, 0, max(int(math.Round(size.X)), 1), max(int(math.Round(size.Y)), 1))
	_ = p.paint(p.render(spec.Front, pixels), p.render(spec.Back, pixels), seconds) // no picture is empty, and the time has been checked
}

// repainter returns the effect that shows each of some pictures in turn.
func (p *pit[V, R]) repainter(list []scenefile.Repaint) stage.Effect[V] {
	next := p.core.Cursor()
	return func(*V) {
		p.show(&list[*next].Pictures, stage.Optional(list[*next].Seconds).Or(2))
		*next = (*next + 1) % len(list)
	}
}

// render returns a bitmap as it is, or else paints a figure on its background.
func (p *pit[V, R]) render(spec *scenefile.Picture, pixels image.Rectangle) image.Image {
	switch {
	case spec == nil:
		return nil
	case spec.Bitmap() != nil:
		return spec.Bitmap()
	}
	canvas, rows := image.NewRGBA(pixels), pixels.Dy()
	for y := 0; y < rows && len(spec.Background) > 0; y++ {
		shade := stage.Blend(spec.Background, stage.Share(rows-1-y, rows))
		draw.Draw(canvas, image.Rect(0, y, pixels.Dx(), y+1), image.NewUniform(color.NRGBA(shade)), image.Point{}, draw.Src)
	}
	place := p.fitting(spec, geom.V(float64(pixels.Dx()), float64(rows)))
	spec.Figure().Map(place).Raster(canvas, stage.ColorOr(spec.Color, display.Chalk))
	return canvas
}

// fitting returns the map from a figure to a canvas. A drawing that paints all of its rectangle is
// stretched, as a bitmap is. Anything else keeps its proportions, and has a margin.
func (p *pit[V, R]) fitting(spec *scenefile.Picture, canvas geom.Vec2) func(geom.Vec2) geom.Vec2 {
	const margin = 0.12
	box := spec.Figure().Outline.Bounds()
	size := box.Size()
	across, down := canvas.X/size.X, canvas.Y/size.Y
	if spec.SVG == "" || spec.Figure().Outline.Area() < 0.98*size.X*size.Y {
		across = min(across, down) * (1 - margin)
		down = across
	}
	if !p.yDown {
		down = -down
	}
	return func(at geom.Vec2) geom.Vec2 {
		at = at.Sub(box.Center())
		return geom.V(float64(at.X*across), float64(at.Y*down)).Add(canvas.Scale(0.5))
	}
}
