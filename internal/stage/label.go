package stage

import (
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/scenefile"
)

// fillIn replaces each placeholder in a label: a setting in braces, such as {world.integrator}.
func fillIn(text string, value func(placeholder string) string) string {
	var filled strings.Builder
	for part := range strings.SplitAfterSeq(text, "}") {
		if open := strings.LastIndexByte(part, '{'); open >= 0 && strings.HasSuffix(part, "}") && strings.Contains(part[open:], ".") {
			part = part[:open] + value(part[open:])
		}
		filled.WriteString(part)
	}
	return filled.String()
}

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
	var err error
	fillIn(spec.Text, func(found string) string {
		if err == nil {
			shows[found], err = c.knobs(text, strings.Trim(found, "{}"))
		}
		return found
	})
	if err != nil {
		return err
	}
	c.labels = append(c.labels, label[V]{spec, shows})
	return nil
}

func (b label[V]) draw(l draw.Pen[V]) {
	text := b.Text
	if len(b.shows) > 0 {
		text = fillIn(text, b.value)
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
