package stage

import (
	"regexp"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// placeholder matches a setting in a label, such as {world.integrator}.
var placeholder = regexp.MustCompile(`\{[^{}]*\.[^{}]*\}`)

type label struct {
	*scenefile.Label
	shows map[string][]knob // by placeholder
}

func (s *Stage) addLabel(spec *scenefile.Label) error {
	const longest = 500
	text := spec.Source.Get("text")
	if len(spec.Text) > longest {
		return text.Errorf("a label is longer than the limit of %d bytes", longest)
	}
	shows := map[string][]knob{}
	for _, found := range placeholder.FindAllString(spec.Text, -1) {
		knobs, err := s.knobs(text, strings.Trim(found, "{}"))
		if err != nil {
			return err
		}
		shows[found] = knobs
	}
	s.labels = append(s.labels, label{spec, shows})
	return nil
}

func (b label) draw(l *display.List) {
	text := b.Text
	if len(b.shows) > 0 {
		text = placeholder.ReplaceAllStringFunc(text, b.value)
	}
	l.Label(b.At, text, colorOr(b.Color, display.Mist))
}

// value returns what a placeholder stands for now: for a group, in its first member.
func (b label) value(found string) string {
	var parts []string
	for _, k := range b.shows[found] {
		if k[0].owner.Valid() {
			parts = append(parts, k[0].String())
		}
	}
	return strings.Join(parts, ", ")
}
