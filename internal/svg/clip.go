package svg

import (
	"slices"

	"github.com/jostle/jostle/geom"
)

// clip cuts marks to a window.
func (d *document) clip(marks []Mark, window geom.Outline) []Mark {
	box, boxed := asBox(window)
	for i, mark := range marks {
		if bounds := mark.Outline.Bounds(); boxed && box.Contains(bounds.Min) && box.Contains(bounds.Max) {
			continue // as is most of an export that is clipped to its frame
		}
		marks[i].Outline = d.job.Intersect(mark.Outline, window)
		if !d.spend(0) {
			return nil
		}
	}
	return slices.DeleteFunc(marks, Mark.isEmpty)
}

// asBox returns o's bounds, and whether o fills them.
func asBox(o geom.Outline) (geom.Rect, bool) {
	box := o.Bounds()
	return box, len(o) == 1 && o[0].Holes == nil && slices.Equal(o[0].Boundary, cornersOf(box))
}

// canClip reports whether e counts for anything in a clip path.
func (e *element) canClip() bool {
	return !slices.Contains([]string{"g", "a", "svg", "symbol", "switch"}, e.name)
}

// applyClip cuts e's marks to the clip path that holder names. The holder is e
// itself, or a clip path of e that is clipped in its turn.
func (d *document) applyClip(e, holder *element, c context, marks []Mark) []Mark {
	clipPath := d.effectOf(holder, "clip-path", "clipPath")
	if clipPath == nil || clipPath.attrs["display"] == "none" || !d.enter(clipPath) {
		return marks
	}
	defer d.leave(clipPath)

	own, _ := parseTransform(clipPath.attrs["transform"])
	inner := d.contextIn(clipPath, c).within(own)
	inner.purpose = clipping
	if clipPath.attrs["clipPathUnits"] == "objectBoundingBox" {
		inner = inner.within(unitBox(d.boundsOf(e, c)))
	}
	var shapes []geom.Outline
	for _, mark := range d.drawChildren(clipPath, inner) {
		shapes = append(shapes, mark.Outline)
	}
	return d.applyClip(e, clipPath, c, d.clip(marks, d.job.Union(shapes...)))
}

// applyMask cuts e's marks to where its mask lets at least half through.
func (d *document) applyMask(e *element, c context, marks []Mark) []Mark {
	mask := d.effectOf(e, "mask", "mask")
	if mask == nil || c.purpose != painting || !d.enter(mask) {
		return marks
	}
	defer d.leave(mask)

	inner := d.contextIn(mask, c)
	inner.opacity, inner.byLuminance = 1, mask.attrs["mask-type"] != "alpha"
	if mask.attrs["maskContentUnits"] == "objectBoundingBox" {
		inner = inner.within(unitBox(d.boundsOf(e, c)))
	}
	var window geom.Outline // its pieces may overlap
	for _, mark := range d.drawChildren(mask, inner) {
		switch {
		case !d.spend(0):
		case mark.Cover >= half:
			window = append(window, mark.Outline...)
		case inner.byLuminance && mark.Color.A >= half:
			window = d.job.Subtract(window, mark.Outline)
		}
	}
	return d.clip(marks, d.job.Intersect(window, d.extentOf(mask, e, c)))
}

// extentOf returns the rectangle beyond which a mask hides all of e.
func (d *document) extentOf(mask, e *element, c context) geom.Outline {
	whole := c.viewport
	if mask.attrs["maskUnits"] != "userSpaceOnUse" {
		whole, c = geom.V(1, 1), c.within(unitBox(d.boundsOf(e, c)))
	}
	at := mask.pair("x", "y", whole, whole.Scale(-0.1))
	return d.rectangle(geom.Rect{Min: at, Max: at.Add(mask.pair("width", "height", whole, whole.Scale(1.2)))}, c)
}

// effectOf returns the element of a kind that a property of e names, or nil.
func (d *document) effectOf(e *element, property, kind string) *element {
	value := e.attrs[property]
	if effect, _ := d.lookUp(value); effect != nil && effect.name == kind {
		return effect
	}
	if value != "" && value != "none" {
		d.warn(e, "its %s is not a <%s> in this file, and is ignored", property, kind)
	}
	return nil
}

// contextIn returns c for the content of a clip path, mask or marker, which inherits
// its style from where it is written, not from where it is used.
func (d *document) contextIn(e *element, c context) context {
	if e == nil || !d.spend(64+e.size) {
		c.style = initialStyle
		return c
	}
	c = d.contextIn(e.parent, c)
	c.style = c.with(e, c.diagonal())
	return c
}

// unitBox returns the map from the unit square to r.
func unitBox(r geom.Rect) matrix { return translation(r.Min).times(scaling(r.Size())) }
