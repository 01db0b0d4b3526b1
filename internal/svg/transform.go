package svg

import (
	"math"
	"strings"

	"github.com/jostle/jostle/geom"
)

// matrix is an affine map, given by where it takes the two axes and the origin.
type matrix struct{ x, y, origin geom.Vec2 }

var identity = scaling(geom.V(1, 1))

func scaling(by geom.Vec2) matrix     { return matrix{x: geom.V(by.X, 0), y: geom.V(0, by.Y)} }
func translation(by geom.Vec2) matrix { return matrix{geom.V(1, 0), geom.V(0, 1), by} }

func (m matrix) vector(v geom.Vec2) geom.Vec2 { return m.x.Scale(v.X).Add(m.y.Scale(v.Y)) }
func (m matrix) point(p geom.Vec2) geom.Vec2  { return m.vector(p).Add(m.origin) }

func (m matrix) points(points []geom.Vec2) geom.Polygon {
	moved := make(geom.Polygon, len(points))
	for i, p := range points {
		moved[i] = m.point(p)
	}
	return moved
}

// times returns the map that applies n, and then m.
func (m matrix) times(n matrix) matrix {
	return matrix{m.vector(n.x), m.vector(n.y), m.point(n.origin)}
}

// about returns the map that does at a point what m does at the origin.
func (m matrix) about(p geom.Vec2) matrix {
	return translation(p).times(m).times(translation(p.Scale(-1)))
}

// stretch returns about the most that m lengthens anything.
func (m matrix) stretch() float64 { return max(m.x.Len(), m.y.Len()) }

func radians(degrees float64) float64 { return float64(degrees * (math.Pi / 180)) }

// parseTransform reads a list such as "translate(4 2) rotate(30)".
func parseTransform(text string) (m matrix, ok bool) {
	m = identity
	if text == "none" {
		return m, true
	}
	for call := range strings.SplitSeq(text, ")") {
		if call = strings.Trim(call, ", \t\r\n"); call == "" {
			continue
		}
		name, arguments, _ := strings.Cut(call, "(")
		next, ok := transformFunction(strings.TrimSpace(name), measures(arguments, 1))
		if !ok {
			return identity, false
		}
		m = m.times(next)
	}
	return m, true
}

func transformFunction(name string, a []float64) (m matrix, ok bool) {
	n := len(a)
	a = append(a, 0, 0, 0)
	turned := geom.Polar(1, radians(a[0]))
	switch {
	case name == "matrix" && n == 6:
		m = matrix{geom.V(a[0], a[1]), geom.V(a[2], a[3]), geom.V(a[4], a[5])}
	case name == "translate" && (n == 1 || n == 2), name == "translateX" && n == 1:
		m = translation(geom.V(a[0], a[1]))
	case name == "translateY" && n == 1:
		m = translation(geom.V(0, a[0]))
	case name == "scale" && (n == 1 || n == 2):
		m = scaling(geom.V(a[0], a[n-1]))
	case name == "scaleX" && n == 1:
		m = scaling(geom.V(a[0], 1))
	case name == "scaleY" && n == 1:
		m = scaling(geom.V(1, a[0]))
	case name == "rotate" && (n == 1 || n == 3):
		m = matrix{x: turned, y: turned.Perp()}.about(geom.V(a[1], a[2]))
	case name == "skewX" && n == 1:
		m = matrix{x: geom.V(1, 0), y: geom.V(turned.Y/turned.X, 1)}
	case name == "skewY" && n == 1:
		m = matrix{x: geom.V(1, turned.Y/turned.X), y: geom.V(0, 1)}
	default:
		return identity, false
	}
	return m, true
}

// transformOf returns the map that e's transform properties give.
func (d *document) transformOf(e *element, c context) matrix {
	m, ok := parseTransform(e.attrs["transform"])
	if !ok {
		d.warn(e, "its transform is not understood, and is ignored")
	}
	if m == identity {
		return m
	}
	box := geom.Rect{Max: c.viewport}
	if e.attrs["transform-box"] == "fill-box" {
		box = d.boundsOf(e, c)
	}
	return m.about(box.Min.Add(parseOrigin(e.attrs["transform-origin"], box.Size())))
}

var originWords = strings.NewReplacer("left", "0", "top", "0", "center", "50%", "right", "100%", "bottom", "100%")

// parseOrigin reads a place in a box of the given size, such as "top right".
func parseOrigin(text string, size geom.Vec2) geom.Vec2 {
	if text == "" {
		return geom.Vec2{}
	}
	words := append(strings.Fields(text), "center")
	x, y := words[0], words[1]
	if x == "top" || x == "bottom" || y == "left" || y == "right" {
		x, y = y, x
	}
	return geom.V(measure(originWords.Replace(x), size.X, 0), measure(originWords.Replace(y), size.Y, 0))
}
