package picture

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// A bannerPen writes the caption across the top of a picture, as web/banner.js does.
type bannerPen struct{ pen }

// A bannerLine is centred on a point of its baseline, with the part that is not yet typed.
type bannerLine struct {
	display.Banner
	at geom.Vec2
}

// layOut breaks a banner into the lines that are in sight, and that have been begun.
func (p *bannerPen) layOut(b display.Banner, size image.Point) (lines []bannerLine, err error) {
	if b.Typed == "" {
		return nil, nil
	}
	width, height := float64(size.X), float64(size.Y)
	if err := p.resize(max(26*min(width/1100, height/680), 13)); err != nil {
		return nil, err
	}
	text, typed := b.Typed+b.Rest, len(b.Typed)
	for y := 1.8 * p.size; typed > 0 && y < height+p.size; y += 1.3 * p.size {
		end, next := p.fit(text, fixed.Int26_6(64*0.88*width))
		lines = append(lines, bannerLine{display.Banner{Typed: text[:min(typed, end)], Rest: text[min(typed, end):end]}, geom.V(width/2, y)})
		text, typed = text[next:], typed-next
	}
	return lines, nil
}

// fit returns where a text's first line ends, and where the next begins.
func (p *bannerPen) fit(text string, room fixed.Int26_6) (end, next int) {
	for i, r := range text {
		switch r {
		case '\n':
			return i, i + 1
		case ' ':
			end, next = i, i+1
		}
		advance, _ := p.face.GlyphAdvance(r)
		if room -= advance; room < 0 && next > 0 {
			return end, next
		} else if room < 0 && i > 0 {
			return i, i
		}
	}
	return len(text), len(text)
}

func (p *bannerPen) write(dst *image.RGBA, h *display.Heading) error {
	lines, err := p.layOut(h.Banner, dst.Rect.Size())
	for _, line := range lines {
		left := line.at.Sub(geom.V(float64(font.MeasureString(p.face, line.Typed+line.Rest))/128, 0))
		draw := func(at geom.Vec2, c display.Color) {
			dot := fixed.Point26_6{X: fixed.Int26_6(64 * at.X), Y: fixed.I(int(at.Y + 0.5))}
			(&font.Drawer{Dst: dst, Src: image.NewUniform(color.NRGBA(c)), Face: p.face, Dot: dot}).DrawString(line.Typed)
		}
		// A halo keeps it legible over whatever is behind.
		for _, way := range []geom.Vec2{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			draw(left.Add(way.Scale(p.size/16)), h.Backdrop().Fade(0.5))
		}
		draw(left, h.Ink())
	}
	return err
}

func (p *bannerPen) writeSVG(w io.Writer, h *display.Heading, size image.Point) error {
	lines, err := p.layOut(h.Banner, size)
	for _, line := range lines {
		fmt.Fprintf(w, `<text x="%s" y="%s" font-family="sans-serif" font-size="%s" text-anchor="middle" %s>%s`,
			number(line.at.X), number(line.at.Y), number(p.size), svgPaint("fill", h.Ink()), escape(line.Typed))
		if strings.TrimSpace(line.Rest) != "" {
			fmt.Fprintf(w, `<tspan fill="none">%s</tspan>`, escape(line.Rest))
		}
		fmt.Fprintln(w, "</text>")
	}
	return err
}
