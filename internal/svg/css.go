package svg

import (
	"cmp"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// rule is one selector, with the declarations that it applies.
type rule struct {
	selector     selector
	order        int
	declarations []declaration
}

type declaration struct {
	property, value string
	important       bool
}

var cssComment = regexp.MustCompile(`(?s)/\*.*?(\*/|$)`)

// cascade writes each element's CSS properties over its attributes: first the
// style sheets' from the least specific rule to the most, then its own style
// attribute's, then those marked important.
func (d *document) cascade(all []*element) {
	rules := map[string][]rule{} // by the first name in the selector's subject
	count := 0
	for _, e := range all {
		for selectors, declarations := range ruleSets(cssComment.ReplaceAllString(string(e.text), "")) {
			for text := range strings.SplitSeq(selectors, ",") {
				if count++; count > maxElements {
					d.fail(errors.New("the SVG has too many style rules"))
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
		names[e] = namesOf(e)
		var matched []rule
		for _, name := range names[e] {
			for _, r := range rules[name] {
				if d.matches(r.selector, e, names) && d.spend(32*len(r.declarations)) {
					matched = append(matched, r)
				}
			}
		}
		slices.SortFunc(matched, func(a, b rule) int {
			return cmp.Or(cmp.Compare(a.selector.specificity, b.selector.specificity), a.order-b.order)
		})
		matched = append(matched, rule{declarations: parseDeclarations(cssComment.ReplaceAllString(e.attrs["style"], ""))})
		for _, important := range [...]bool{false, true} {
			for _, r := range matched {
				for _, declared := range r.declarations {
					if declared.important == important {
						e.set(declared.property, declared.value)
					}
				}
			}
		}
	}
}

// ruleSets yields a sheet's selector lists with their declarations. It passes over
// at-rules, such as those for a dark screen.
func ruleSets(sheet string) iter.Seq2[string, []declaration] {
	return func(yield func(string, []declaration) bool) {
		start, brace, depth := 0, 0, 0
		for i, c := range sheet {
			switch {
			case c == ';' && depth == 0:
				start = i + 1
			case c == '{':
				if depth++; depth == 1 {
					brace = i
				}
			case c == '}' && depth > 1:
				depth--
			case c == '}' && depth == 1:
				selectors := strings.TrimSpace(sheet[start:brace])
				if !strings.HasPrefix(selectors, "@") && !yield(selectors, parseDeclarations(sheet[brace+1:i])) {
					return
				}
				start, depth = i+1, 0
			}
		}
	}
}

func parseDeclarations(block string) (declarations []declaration) {
	for text := range strings.SplitSeq(block, ";") {
		if property, value, ok := strings.Cut(text, ":"); ok {
			value, important := strings.CutSuffix(strings.TrimSpace(value), "!important")
			declarations = append(declarations, declaration{strings.ToLower(strings.TrimSpace(property)), value, important})
		}
	}
	return declarations
}
