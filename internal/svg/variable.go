package svg

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// resolveVariables writes out each var() in e's properties. A variable has the
// value that it has where e is written, not where e is used.
func (d *document) resolveVariables(e *element) {
	for _, name := range slices.Sorted(maps.Keys(e.attrs)) {
		if _, known := properties[name]; known && strings.Contains(e.attrs[name], "var(") {
			e.set(name, d.substitute(e.attrs[name], e, 0))
		}
	}
}

// substitute returns text with each "var(--name, fallback)" replaced.
func (d *document) substitute(text string, e *element, depth int) string {
	if depth == maxDepth {
		d.fail(fmt.Errorf("%v has a CSS variable that refers to itself", e))
	}
	var out strings.Builder
	for d.spend(64 + len(text)) {
		before, call, found := strings.Cut(text, "var(")
		if out.WriteString(before); !found {
			break
		}
		var arguments string
		arguments, text = cutArguments(call)
		name, value, _ := strings.Cut(arguments, ",")
		for holder := e; holder != nil && d.spend(16+len(name)); holder = holder.parent {
			if set, ok := holder.attrs[strings.TrimSpace(name)]; ok {
				value = set
				break
			}
		}
		value = d.substitute(value, e, depth+1)
		d.spend(len(value))
		out.WriteString(value)
	}
	return out.String()
}

// cutArguments cuts text at the bracket that closes a call which is already open.
func cutArguments(text string) (arguments, rest string) {
	depth := 0
	for i, c := range text {
		switch {
		case c == '(':
			depth++
		case c == ')' && depth == 0:
			return text[:i], text[i+1:]
		case c == ')':
			depth--
		}
	}
	return text, ""
}
