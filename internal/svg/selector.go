package svg

import (
	"regexp"
	"slices"
	"strings"
)

// selector is a CSS selector of types, classes and ids, such as "g.wheel > circle".
type selector struct {
	steps       []step // from the subject outwards
	specificity int64
}

type step struct {
	names  []string // each as it is written: "*", "g", ".wheel", "#front" or ":root"
	direct bool     // the next step must match the parent, not just any ancestor
}

var simpleSelector = regexp.MustCompile(`\*|:root\b|[.#]?[-\w\x{80}-\x{10ffff}]+`)

func parseSelector(text string) (s selector, ok bool) {
	direct := false
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ">", " > ")) {
		if word == ">" {
			direct = true
			continue
		}
		names := simpleSelector.FindAllString(word, maxDepth)
		if strings.Join(names, "") != word || len(s.steps) == maxDepth {
			return selector{}, false
		}
		for _, name := range names {
			switch name[0] {
			case '#':
				s.specificity += 1 << 40
			case '.', ':':
				s.specificity += 1 << 20
			case '*':
			default:
				s.specificity++
			}
		}
		s.steps, direct = append(s.steps, step{names, direct}), false
	}
	slices.Reverse(s.steps)
	return s, len(s.steps) > 0 && !direct
}

// key returns a name that every element which s matches has.
func (s selector) key() string { return s.steps[0].names[0] }

// namesOf returns, sorted, the simple selectors that match e.
func namesOf(e *element) []string {
	names := []string{"*", e.name, "#" + e.attrs["id"]}
	if e.parent == nil {
		names = append(names, ":root")
	}
	for class := range strings.FieldsSeq(e.attrs["class"]) {
		names = append(names, "."+class)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (d *document) matches(s selector, e *element, names map[*element][]string) bool {
	subject := s.steps[0]
	if e == nil || !d.spend(4*len(subject.names)) {
		return false
	}
	for _, name := range subject.names {
		if _, has := slices.BinarySearch(names[e], name); !has {
			return false
		}
	}
	if s.steps = s.steps[1:]; len(s.steps) == 0 {
		return true
	}
	for ancestor := e.parent; ancestor != nil; ancestor = ancestor.parent {
		if found := d.matches(s, ancestor, names); found || subject.direct {
			return found
		}
	}
	return false
}
