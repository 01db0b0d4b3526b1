package stage

import (
	"regexp"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/scenefile"
)

// placeholder matches a setting in a label, such as {world.integrator}.
var placeholder = regexp.MustCompile(`\{[^{}]*\.[^{}]*\}`)

type label[V any] struct {
	*scenefile.Label[V]
	shows map[string][]knob // by placeholder
}

// AddLabel adds a label.
func (c *Core[V]) AddLabel(spec *scenefile.Label[V]) error {
	const longest = 500
	text := spec.Source.Get("text")
	if len(spec.Text) > longest {
		return text.Errorf("a label is longer than the limit of %d bytes", longest)
	}
	shows := map[string][]knob{}
	for _, found := range placeholder.FindAllString(spec.Text, -1) {
		knobs, err := c.knobs(text, strings.Trim(found, "{}"))
		if err != nil {
			return err
		}
		shows[found] = knobs
	}
	c.labels = append(c.labels, label[V]{spec, shows})
	return nil
}

func (b label[V]) draw(l draw.Pen[V]) {
	text := b.Text
	if len(b.shows) > 0 {
		text = placeholder.ReplaceAllStringFunc(text, b.value)
	}
	l.Label(b.At, text, ColorOr(b.Color, display.Mist))
}

// value returns what a placeholder stands for now: for a group, in its first member.
func (b label[V]) value(found string) string {
	var parts []string
	for _, k := range b.shows[found] {
		if k[0].owner.Valid() {
			parts = append(parts, k[0].String())
		}
	}
	return strings.Join(parts, ", ")
}
