package svg

import (
	"image/color"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// rampSteps is the number of equal parts in which a gradient is looked at.
const rampSteps = 256

// gradient is a gradient element, with what it borrows from those that it links to.
type gradient struct {
	*element
	ramp [rampSteps]color.NRGBA // from one end to the other
}

func isGradient(e *element) bool {
	return e != nil && (e.name == "linearGradient" || e.name == "radialGradient")
}

// gradientOf reads a gradient element, the first time that it is asked for.
func (d *document) gradientOf(e *element, c context) *gradient {
	if g := d.gradients[e]; g != nil {
		return g
	}
	g := &gradient{element: &element{name: e.name, attrs: map[string]string{}}}
	stops := d.borrow(g, e)
	current := d.contextIn(e, c).color
	if d.spend(4 * rampSteps) {
		g.ramp = rampOf(stops, current)
	}
	d.gradients[e] = g
	return g
}

// borrow gives g the attributes of e that it still lacks, and then those of the
// gradient that e links to. It returns the first stops that it finds.
func (d *document) borrow(g *gradient, e *element) (stops []*element) {
	if !isGradient(e) || !d.enter(e) {
		return nil
	}
	defer d.leave(e)
	for _, name := range [...]string{"gradientUnits", "gradientTransform", "spreadMethod", "x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy", "fr"} {
		if g.attrs[name] == "" && d.spend(16) {
			g.set(name, e.attrs[name])
		}
	}
	for _, child := range e.children {
		if d.spend(64+child.size) && child.name == "stop" {
			stops = append(stops, child)
		}
	}
	if borrowed := d.borrow(g, d.linkedBy(e)); stops == nil {
		return borrowed
	}
	return stops
}

// rampOf returns the colour in the middle of each step. Without stops all are clear.
func rampOf(stops []*element, current color.NRGBA) (ramp [rampSteps]color.NRGBA) {
	var from float64
	var before color.NRGBA
	step := 0
	for i, stop := range stops {
		to := max(from, float64(rampSteps*share(stop.attrs["offset"], 0)))
		ink := paint{"black", 1}.with(stop.attrs["stop-color"], stop.attrs["stop-opacity"])
		after := fade(solidColor(ink.text, current), ink.opacity)
		if i == 0 {
			before = after
		}
		for ; float64(step)+0.5 < to; step++ {
			ramp[step] = blend(before, after, (float64(step)+0.5-from)/(to-from))
		}
		from, before = to, after
	}
	for ; step < rampSteps; step++ {
		ramp[step] = before
	}
	return ramp
}

// mean averages g from one end to the other. Clear parts lend it no colour.
func (g *gradient) mean() color.NRGBA {
	var red, green, blue, alpha float64
	for _, c := range g.ramp {
		a := int(c.A)
		red, green, blue = red+float64(a*int(c.R)), green+float64(a*int(c.G)), blue+float64(a*int(c.B))
		alpha += float64(a)
	}
	return color.NRGBA{level(red / alpha), level(green / alpha), level(blue / alpha), level(alpha / rampSteps)}
}

// coreOf returns the part of o, which is painted on e, where g covers at least half.
// It takes a gradient that repeats as running once.
func (d *document) coreOf(o geom.Outline, g *gradient, opacity float64, e *element, c context) geom.Outline {
	d.spend(g.size)
	whole := c.viewport
	if g.attrs["gradientUnits"] != "userSpaceOnUse" {
		whole, c = geom.V(1, 1), c.within(unitBox(d.boundsOf(e, c)))
	}
	own, _ := parseTransform(g.attrs["gradientTransform"])
	toPage, bounds := c.toPage.times(own), o.Bounds()

	var rings []geom.Polygon // around all that comes before each change
	strong := false
	for step, ink := range g.ramp {
		now := c.cover(fade(ink, opacity)) >= half
		if step > 0 && now != strong {
			rings = append(rings, polygon.Crop(g.upTo(float64(step)/rampSteps, toPage, whole, bounds), bounds))
		}
		strong = now
	}
	if strong {
		rings = append(rings, cornersOf(bounds))
	}
	return d.job.Intersect(o, d.job.Fill(rings, polygon.EvenOdd))
}

// upTo returns a ring on the page, around all of a box that comes before the share
// t of g. Percentages are of whole.
func (g *gradient) upTo(t float64, toPage matrix, whole geom.Vec2, box geom.Rect) geom.Polygon {
	if g.name == "radialGradient" {
		diagonal := context{viewport: whole}.diagonal()
		center := g.pair("cx", "cy", whole, whole.Scale(0.5))
		at := g.pair("fx", "fy", whole, center).Lerp(center, t)
		radius := float64((1-t)*measure(g.attrs["fr"], diagonal, 0)) + float64(t*measure(g.attrs["r"], diagonal, diagonal/2))
		circle := make([]geom.Vec2, 96)
		for i := range circle {
			circle[i] = at.Add(geom.Polar(radius, 2*math.Pi*float64(i)/float64(len(circle))))
		}
		return toPage.points(circle)
	}
	from := g.pair("x1", "y1", whole, geom.Vec2{})
	along := g.pair("x2", "y2", whole, geom.V(whole.X, 0)).Sub(from)
	m := toPage.times(matrix{along, along.Perp(), from})
	reach := 2 * m.stretch() * (m.origin.Dist(box.Min) + box.Size().Len()) / math.Abs(m.x.Cross(m.y))
	if !(reach < 1e12) { // it has no length, and its last colour is everywhere
		return nil
	}
	return m.points(cornersOf(geom.R(-reach, -reach, t, reach)))
}
