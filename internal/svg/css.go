package svg

import (
	"cmp"
	"slices"
	"strings"
)

// rule is one selector, with the declarations that it applies.
type rule struct {
	selector     selector
	order        int
	declarations []declaration
}

// cascade writes each element's CSS properties over its attributes: first the
// style sheets' from the least specific rule to the most, then its own style
// attribute's, then those marked important.
func (d *document) cascade(all []*element) {
	rules := map[string][]rule{} // by the first name in the selector's subject
	count := 0
	for _, e := range all {
		if !d.affordCSS(string(e.text)) {
			return
		}
		for selectors, declarations := range ruleSets(e.text) {
			for text := range strings.SplitSeq(selectors, ",") {
				if count++; count > maxElements {
					d.fail(errTooMuchCSS)
					return
				}
				if s, ok := parseSelector(text); ok {
					rules[s.key()] = append(rules[s.key()], rule{s, count, declarations})
				} else {
					d.warn(e, "the selector %.40q is not understood, and its rule is ignored", strings.TrimSpace(text))
				}
			}
		}
	}

	names := make(map[*element][]string, len(all))
	for _, e := range all {
		if !d.affordCSS(e.attrs["style"]) {
			return
		}
		names[e] = namesOf(e)
		var matched []rule
		for _, name := range names[e] {
			for _, r := range rules[name] {
				if d.matches(r.selector, e, names) && d.spend(64+32*len(r.declarations)) {
					matched = append(matched, r)
				}
			}
		}
		slices.SortFunc(matched, func(a, b rule) int {
			return cmp.Or(cmp.Compare(a.selector.specificity, b.selector.specificity), a.order-b.order)
		})
		matched = append(matched, rule{declarations: parseDeclarations(e.attrs["style"])})
		for _, important := range [...]bool{false, true} {
			for _, r := range matched {
				for _, declared := range r.declarations {
					if declared.important == important {
						e.declare(declared)
					}
				}
			}
		}
		d.resolveVariables(e)
	}
}

func (e *element) declare(declared declaration) {
	if declared.property != "marker" {
		e.set(declared.property, declared.value)
		return
	}
	for _, property := range markerProperties {
		e.set(property, declared.value)
	}
}
