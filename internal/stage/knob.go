package stage

import (
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// maxKnobbed limits the things that drives, actions and labels refer to, since
// each of them may name a large group.
const maxKnobbed = 500_000

// A knob is one setting of each thing in a group. It is never empty.
type knob []owned

// owned is a setting, and the thing that must be in the world for it to work.
type owned struct {
	Setting
	owner Thing
}

func (k knob) set(x float64) {
	for _, s := range k {
		if s.owner.Valid() {
			s.set(x)
		}
	}
}

// knobs finds what a path such as "ball.at.x" refers to: one knob, or for a
// whole vector, one for each axis. Errors are at the given place.
func (n *Names) knobs(at *document.Node, path string) ([]knob, error) {
	g, key, err := n.Split(at, path)
	if err != nil {
		return nil, err
	}
	if n.knobbed += len(g.Things) + len(g.Links); n.knobbed > maxKnobbed {
		return nil, at.Errorf("drives, actions and labels refer to more than the limit of %d things", maxKnobbed)
	}

	var whole, x, y, z knob
	found := map[string]*knob{key: &whole, key + ".x": &x, key + ".y": &y, key + ".z": &z}
	var keys []string
	for t := range Valid(slices.Concat(g.Things, g.Links)) {
		for _, setting := range t.Settings() {
			if k := found[setting.key]; k != nil {
				*k = append(*k, owned{setting, t})
			}
			if vector, isX := strings.CutSuffix(setting.key, ".x"); isX && !slices.Contains(keys, vector) {
				keys = append(keys, vector)
			}
			if !slices.Contains(keys, setting.key) {
				keys = append(keys, setting.key)
			}
		}
	}
	switch {
	case whole != nil:
		return []knob{whole}, nil
	case x != nil:
		return slices.DeleteFunc([]knob{x, y, z}, func(k knob) bool { return k == nil }), nil
	}
	return nil, at.Errorf("%s", document.Unknown("setting", key, keys))
}

// Split cuts a path after the longest name that it starts with.
func (n *Names) Split(at *document.Node, path string) (g *Group, key string, err error) {
	const longest = 200
	if len(path) > longest || !strings.Contains(path, ".") {
		return nil, "", at.Errorf("want a name and one of its settings, such as world.drag or ball.at.x")
	}
	name := path
	for dot := strings.LastIndexByte(name, '.'); dot >= 0; dot = strings.LastIndexByte(name, '.') {
		if name = name[:dot]; n.lookup(name) != nil {
			break
		}
	}
	g, err = n.Find(scenefile.Name{Source: at, Text: name})
	return g, path[len(name)+1:], err
}
