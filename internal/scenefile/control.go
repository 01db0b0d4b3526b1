package scenefile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
)

// PanelControl puts a setting, or a number that the scene is built from, in the page's panel.
type PanelControl struct {
	Source *document.Node `json:"-"`
	Target Some[string]   `json:"target" need:"yes"`
	Label  Name           `json:"label"`
	Range  *[2]Amount     `json:"range"`
	Step   Amount         `json:"step"`
	Unit   string         `json:"unit"`
}

// Check wants a target, and room for a slider to move.
func (c *PanelControl) Check() error {
	const mostTargets, longestUnit = 100, 20
	switch n := c.Source; {
	case len(c.Target) == 0 || len(c.Target) > mostTargets:
		return n.Get("target").Want("a setting, or a list of up to 100")
	case c.Range != nil && c.Range[0].Value >= c.Range[1].Value:
		return n.Get("range").Errorf("must go from a lesser number to a greater")
	case n.Has("step") && c.Step.Value < document.Positive.Min:
		return n.Get("step").Want(document.Positive.String())
	case len(c.Unit) > longestUnit:
		return n.Get("unit").Errorf("a unit is longer than the limit of %d bytes", longestUnit)
	}
	return nil
}

// Written returns the number that the file writes at a path such as block.columns or
// pile.repeat.grid.0: the name of an entry, and then keys and places in lists. Or it returns nil.
func (h *Header) Written(path string) *document.Node { return written(h.Source, path) }

func written(root *document.Node, path string) *document.Node {
	for _, list := range root.Items {
		for _, entry := range list.Items {
			name := entry.Get("name")
			if name == nil {
				continue
			}
			if keys, ok := strings.CutPrefix(path, name.Text+"."); ok {
				if n := descend(entry, strings.Split(keys, ".")); n != nil {
					return n
				}
			}
		}
	}
	return nil
}

func descend(n *document.Node, keys []string) *document.Node {
	for _, key := range keys {
		if i, err := strconv.Atoi(key); err == nil && n.IsList() && i >= 0 && i < len(n.Items) {
			n = n.Items[i]
		} else if n = n.Get(key); n == nil {
			return nil
		}
	}
	if _, err := n.Number(document.Any); err != nil || slices.Contains(keys, "name") {
		return nil
	}
	return n
}
