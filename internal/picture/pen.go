package picture

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// baseline is how far below its centre a line of text stands, in font sizes.
const baseline = 0.35

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(goregular.TTF) })

// A pen writes labels. It keeps its face for as long as their size stays.
type pen struct {
	face font.Face
	size float64
}

func (p *pen) write(dst *image.RGBA, l *display.List, camera camera) error {
	if len(l.Labels) == 0 {
		return nil
	}
	if err := p.resize(camera.fontSize(l)); err != nil {
		return err
	}
	// Fixed-point positions wrap round, which could bring a distant label into sight.
	near := geom.R(-MaxSide, -MaxSide, 2*MaxSide, 2*MaxSide)
	for _, label := range l.Labels {
		at := camera.project(label.At)
		if !near.Contains(at) {
			continue
		}
		drawer := font.Drawer{Dst: dst, Src: image.NewUniform(color.NRGBA(label.Color)), Face: p.face}
		drawer.Dot.X = fixed.Int26_6(64*at.X) - drawer.MeasureString(label.Text)/2
		drawer.Dot.Y = fixed.Int26_6(64 * (at.Y + baseline*p.size))
		drawer.DrawString(label.Text)
	}
	return nil
}

func (p *pen) resize(size float64) error {
	if size == p.size {
		return nil
	}
	parsed, err := typeface()
	if err != nil {
		return err
	}
	p.size = size
	p.face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	return err
}
