package svg

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/jostle/jostle/geom"
)

// purpose is why an element is drawn.
type purpose int

const (
	painting  purpose = iota
	clipping          // every shape is filled, and none is stroked
	measuring         // every shape is its bare points
)

// context is what an element is handed by the one that draws it.
type context struct {
	style
	purpose  purpose
	toPage   matrix
	viewport geom.Vec2 // the size that percentages are of
	id       string
	serial   int      // of the element, counting each copy
	user     *element // the use element, if that is what draws it

	opacity     float64
	veil        int  // the serial of the element whose opacity took that under half, or zero
	byLuminance bool // it is in a mask that dark paint closes

	hostFill, hostStroke string // of the use element or the marked shape that it is drawn for
}

// within returns c for coordinates that m maps to its own.
func (c context) within(m matrix) context {
	c.toPage = c.toPage.times(m)
	return c
}

// drawer returns the method that draws the content of an element of this name, or
// nil if such an element shows nothing where it stands.
func drawer(name string) func(*document, *element, context) []Mark {
	switch name {
	case "g", "a":
		return (*document).drawChildren
	case "svg", "symbol":
		return (*document).drawSVG
	case "switch":
		return (*document).drawSwitch
	case "use":
		return (*document).drawUse
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
		return (*document).drawShape
	case "foreignObject":
		return (*document).drawForeign
	case "image", "text", "flowRoot":
		return (*document).leaveOut
	}
	return nil
}

// draw returns the marks of e and all that is in it.
func (d *document) draw(e *element, c context) []Mark {
	drawContent := drawer(e.name)
	unseen := drawContent == nil || e.attrs["display"] == "none" || e.name == "symbol" && c.user == nil
	if !d.spend(16) || unseen || c.purpose == clipping && !e.canClip() || !d.applies(e) || !d.enter(e) {
		return nil
	}
	defer d.leave(e)

	c.style, c.serial = c.with(e, c.diagonal()), d.entered
	if c.opacity *= share(e.attrs["opacity"], 1); c.opacity < 0.5 && c.veil == 0 {
		c.veil = c.serial
	}
	if c.user == nil || c.user.attrs["id"] == "" { // a copy's own name comes before its original's
		c.id = cmp.Or(e.attrs["id"], c.id)
	}
	c = c.within(d.transformOf(e, c))
	if e.name == "use" {
		c = c.within(translation(e.pair("x", "y", c.viewport, geom.Vec2{})))
	}
	marks := drawContent(d, e, c)
	if c.purpose == measuring {
		return marks
	}
	if filter := e.attrs["filter"]; filter != "" && filter != "none" {
		if d.castsOnlyShadow(filter) && c.purpose == painting {
			return nil
		}
		d.warn(e, "its filter is ignored")
	}
	return d.applyMask(e, c, d.applyClip(e, e, c, marks))
}

// castsOnlyShadow reports whether a filter uses an element's shape but never shows
// its paint. Sketch writes each shadow as a black copy with such a filter.
func (d *document) castsOnlyShadow(link string) bool {
	filter, _ := d.lookUp(link)
	if filter == nil || len(filter.children) == 0 || filter.children[0].attrs["in"] != "SourceAlpha" {
		return false
	}
	showsPaint := func(e *element) bool {
		return !d.spend(16) || e.attrs["in"] == "SourceGraphic" || e.attrs["in2"] == "SourceGraphic"
	}
	return !slices.ContainsFunc(filter.children, func(step *element) bool {
		return showsPaint(step) || slices.ContainsFunc(step.children, showsPaint)
	})
}

var english = regexp.MustCompile(`(^|[\s,])en\b`)

// applies reports whether e's conditions hold for a reader of English that has no extensions.
func (d *document) applies(e *element) bool {
	_, extended := e.attrs["requiredExtensions"]
	languages, limited := e.attrs["systemLanguage"]
	return !extended && (!limited || d.spend(16*len(languages)) && english.MatchString(languages))
}

func (d *document) drawChildren(e *element, c context) (marks []Mark) {
	c.user = nil
	for _, child := range e.children {
		marks = append(marks, d.draw(child, c)...)
	}
	return marks
}

func (d *document) drawSVG(e *element, c context) []Mark {
	if e == d.root {
		return d.drawChildren(e, c.showing(e, c.viewport))
	}
	return d.drawViewport(e, c)
}

func (d *document) drawSwitch(e *element, c context) []Mark {
	c.user = nil
	for _, child := range e.children {
		if d.spend(16) && drawer(child.name) != nil && d.applies(child) {
			return d.draw(child, c)
		}
	}
	return nil
}

func (d *document) drawUse(e *element, c context) []Mark {
	original := d.linkedBy(e)
	if original == nil {
		d.warn(e, "%.40q is not in this file, and is left out", e.attrs["href"])
		return nil
	}
	c.user, c.hostFill, c.hostStroke = e, c.textOf(c.fill), c.textOf(c.stroke)
	return d.draw(original, c)
}

// drawForeign draws a box of HTML that is nothing but a background, which is how
// Figma writes an angular gradient.
func (d *document) drawForeign(e *element, c context) []Mark {
	if len(e.children) != 1 || len(e.children[0].children) > 0 || c.hidden || c.purpose != painting {
		return d.leaveOut(e, c)
	}
	if background, _ := backgroundOf(e.children[0]); !d.spend(len(background)) || !strings.HasPrefix(background, "conic-gradient(") {
		return d.leaveOut(e, c)
	}
	d.warn(e, "its angular gradient is taken as solid grey")
	at := e.pair("x", "y", c.viewport, geom.Vec2{})
	box := geom.Rect{Min: at, Max: at.Add(e.pair("width", "height", c.viewport, geom.Vec2{}))}
	return d.apply(paint{"grey", share(e.children[0].attrs["opacity"], 1)}, e, c, func() geom.Outline { return d.rectangle(box, c) })
}

func (d *document) leaveOut(e *element, c context) []Mark {
	switch {
	case c.hidden:
	case e.name == "image":
		d.warn(e, "a bitmap is left out; trace it to paths")
	case e.name == "foreignObject":
		d.warn(e, "foreign content is left out")
	default:
		d.warn(e, "live text is left out; convert it to paths")
	}
	return nil
}

// boundsOf returns the box around e's content in its own coordinates, without strokes.
func (d *document) boundsOf(e *element, c context) geom.Rect {
	c.purpose, c.toPage = measuring, identity
	var all geom.Outline
	for _, mark := range drawer(e.name)(d, e, c) {
		all = append(all, mark.Outline...)
	}
	return all.Bounds()
}
