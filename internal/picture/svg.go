package picture

import (
	"bufio"
	"context"
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

func writeSVG(ctx context.Context, out *os.File, t *take) error {
	if err := t.advance(ctx, t.steps); err != nil {
		return err
	}
	l := t.lens.(*lens2).draw() // Render lets nothing else through
	camera := newCamera(l, t.size)

	w := bufio.NewWriter(out) // it keeps the first error for Flush
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`, t.size.X, t.size.Y)
	fmt.Fprintln(w, ` stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">`)
	fmt.Fprintf(w, "<title>%s</title>\n<desc>%s</desc>\n", escape(l.Title), escape(l.Caption))
	fmt.Fprintf(w, `<rect width="100%%" height="100%%" %s/>`+"\n", svgPaint("fill", l.Backdrop()))

	writeShapes(w, l, l.Shapes[:l.Sand.Over], camera)
	if l.Sand.Sand != nil {
		var s sheet
		s.fill(l.Sand.Sand, camera, t.size)
		if err := s.writeSVG(w); err != nil {
			return err
		}
	}
	writeShapes(w, l, l.Shapes[l.Sand.Over:], camera)
	size := camera.fontSize(l)
	for _, label := range l.Labels {
		at := camera.project(label.At)
		fmt.Fprintf(w, `<text x="%s" y="%s" font-family="sans-serif" font-size="%s" text-anchor="middle" %s>%s</text>`+"\n",
			number(at.X), number(at.Y+baseline*size), number(size), svgPaint("fill", label.Color), escape(label.Text))
	}
	if err := new(bannerPen).writeSVG(w, &l.Heading, t.size); err != nil {
		return err
	}
	fmt.Fprintln(w, "</svg>")
	return w.Flush()
}

func writeShapes(w *bufio.Writer, l *display.List, shapes []display.Shape, camera camera) {
	var f figure
	for rest, n := shapes, 0; len(rest) > 0; rest = rest[n:] {
		n = display.Figure(rest)
		camera.frame(&f, l, rest[:n]...)
		fmt.Fprintln(w, svgElement(&f))
	}
}

func svgElement(f *figure) string {
	path := func(data string, style display.Style, width float64) string {
		return fmt.Sprintf(`<path d="%s" %s/>`, data, svgStyle(style, width))
	}
	// SVG centres a stroke on its path, and ours lie inside the shape.
	radius := f.radius - f.outline/2
	circle := func() string {
		center := f.points[0]
		return fmt.Sprintf(`<circle cx="%s" cy="%s" r="%s" %s/>`,
			number(center.X), number(center.Y), number(radius), svgStyle(f.style, f.outline))
	}

	switch f.kind {
	case display.Line:
		points := slices.Clone(f.rings[0])
		for _, bend := range f.rings[1:] {
			points = append(points, bend[2])
		}
		return path(polyline(points...), display.Style{Stroke: f.style.Fill}, 2*f.radius)
	case display.Region:
		return path(regionPath(f.rings, radius), f.style, f.outline)
	case display.Facet:
		return path(polyline(f.points...)+"Z", display.Style{Fill: f.style.Fill, Stroke: f.style.Fill}, 2*f.radius)
	case display.Wheel:
		center := f.points[0]
		rim := center.Add(f.points[1].Sub(center).Unit().Scale(radius))
		return circle() + path(polyline(center, rim), display.Style{Stroke: f.style.Stroke}, f.outline)
	default:
		if f.points = slices.Compact(f.points); len(f.points) == 1 {
			return circle()
		}
		return path(offsetPath(f.points, radius), f.style, f.outline)
	}
}

// regionPath returns the path that runs a distance outside a region, whose
// holes are the rings that turn the other way from the first.
func regionPath(rings []geom.Polygon, distance float64) string {
	var path strings.Builder
	turn := rings[0].Area()
	for _, ring := range rings {
		path.WriteString(offsetPath(slices.Compact(slices.Clone(ring)), distance*math.Copysign(1, turn*ring.Area())))
	}
	return path.String()
}

// offsetPath returns the path that runs a distance outside a segment or a
// polygon, or inside if the distance is negative.
func offsetPath(ring geom.Polygon, distance float64) string {
	if ring.Area() < 0 {
		slices.Reverse(ring)
	}
	var path strings.Builder
	verb, n := "M", len(ring)
	for i, corner := range ring {
		// The outward normals of the edges that arrive and leave.
		in := ring[(i+n-1)%n].Sub(corner).Unit().Perp()
		out := corner.Sub(ring[(i+1)%n]).Unit().Perp()
		// A slight turn needs no arc: its mitre is within a hundredth of a pixel of one.
		if slight := distance*(1-in.Dot(out)) < 0.04; distance > 0 && !slight && (n == 2 || in.Cross(out) >= 0) {
			fmt.Fprintf(&path, "%s%sA%s %[3]s 0 0 1 %s", verb,
				pair(corner.Add(in.Scale(distance))), number(distance), pair(corner.Add(out.Scale(distance))))
		} else {
			const sharpest = 0.05 // keeps the mitre of a needle's tip from shooting off
			mitre := in.Add(out).Scale(distance / max(1+in.Dot(out), sharpest))
			path.WriteString(verb + pair(corner.Add(mitre)))
		}
		verb = "L"
	}
	return path.String() + "Z"
}

func polyline(points ...geom.Vec2) string {
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = pair(p)
	}
	return "M" + strings.Join(pairs, "L")
}

func svgStyle(style display.Style, width float64) string {
	fill := svgPaint("fill", style.Fill)
	if style.Stroke.A == 0 {
		return fill
	}
	return fmt.Sprintf(`%s %s stroke-width="%s"`, fill, svgPaint("stroke", style.Stroke), number(width))
}

// svgPaint gives opacity an attribute of its own, since many editors cannot read #rrggbbaa.
func svgPaint(attribute string, c display.Color) string {
	switch c.A {
	case 0:
		return attribute + `="none"`
	case 0xff:
		return fmt.Sprintf(`%s="%v"`, attribute, c)
	}
	return fmt.Sprintf(`%s="%v" %[1]s-opacity="%[3]s"`, attribute, c.Fade(1), number(float64(c.A)/0xff))
}

func pair(p geom.Vec2) string { return number(p.X) + " " + number(p.Y) }

func number(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
