package svg

import (
	"slices"
	"strings"
)

// property is something that CSS can say of an element.
type property struct {
	initial string
	valid   func(value string) bool
}

// properties holds all that bear on a drawing. Each may be an attribute too.
var properties = map[string]property{
	"color": {"black", isColor}, "stop-color": {"black", isPaint}, "fill": {"black", isPaint}, "stroke": {"none", isPaint},
	"opacity": {"1", isMeasure}, "stop-opacity": {"1", isMeasure}, "fill-opacity": {"1", isMeasure}, "stroke-opacity": {"1", isMeasure},

	"fill-rule": {"nonzero", isKeyOf(fillRules)}, "clip-rule": {"nonzero", isKeyOf(fillRules)},
	"stroke-linecap": {"butt", isKeyOf(caps)}, "stroke-linejoin": {"miter", isKeyOf(joins)},
	"stroke-width": {"1", isMeasure}, "stroke-miterlimit": {"4", isMeasure},
	"stroke-dasharray": {"none", isAny}, "stroke-dashoffset": {"0", isMeasure},
	"vector-effect": {"none", isAny}, "paint-order": {"normal", isAny},
	"marker": {"none", isAny}, "marker-start": {"none", isAny}, "marker-mid": {"none", isAny}, "marker-end": {"none", isAny},

	"display": {"inline", isAny}, "visibility": {"visible", isKeyOf(hides)}, "overflow": {"visible", isAny},
	"clip-path": {"none", isAny}, "mask": {"none", isAny}, "mask-type": {"luminance", isAny}, "filter": {"none", isAny},
	"transform": {"none", isAny}, "transform-origin": {"0 0", isAny}, "transform-box": {"view-box", isAny},
	"background": {"none", isAny}, "background-color": {"transparent", isAny},

	"x": {"0", isMeasure}, "y": {"0", isMeasure}, "width": {"auto", isMeasure}, "height": {"auto", isMeasure},
	"cx": {"0", isMeasure}, "cy": {"0", isMeasure}, "r": {"0", isMeasure}, "rx": {"auto", isMeasure}, "ry": {"auto", isMeasure},
	"d": {"none", isAny},
}

// accept returns a declared value as an attribute would have it, or false if the
// declaration is to be dropped.
func accept(name, value string) (string, bool) {
	p, known := properties[name]
	switch word := strings.ToLower(value); {
	case strings.HasPrefix(name, "--"), known && strings.Contains(value, "var("):
		return value, true
	case !known || value == "":
		return "", false
	case word == "initial":
		return p.initial, true
	case word == "inherit", word == "unset":
		return "", true
	case name == "d":
		data, ok := strings.CutPrefix(value, "path(")
		return strings.Trim(data, `"') `), ok
	case !strings.Contains(value, "("): // ids and the names of transforms keep their case
		value = word
	}
	return value, p.valid(value)
}

func isAny(string) bool { return true }

func isMeasure(value string) bool { return len(measures(value, 1)) == 1 }

func isColor(value string) bool {
	_, ok := parseColor(value)
	return ok
}

func isPaint(value string) bool {
	words := []string{"none", "currentcolor", "context-fill", "context-stroke"}
	return strings.HasPrefix(value, "url(") || slices.Contains(words, strings.ToLower(value)) || isColor(value)
}

func isKeyOf[T any](choices map[string]T) func(string) bool {
	return func(value string) bool {
		_, ok := choices[value]
		return ok
	}
}
