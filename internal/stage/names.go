package stage

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// Names finds things by what the file calls them.
type Names struct {
	groups  map[string]*Group
	knobbed int // the number of things that drives, actions and labels refer to
}

// NewNames returns a Names with none.
func NewNames() Names { return Names{groups: map[string]*Group{}} }

// A Group is what goes by one name: a single thing, or the members of a repeat,
// a chain, a rope or a cloth.
type Group struct {
	Things []Thing // NAME.0 is the first
	Links  []Thing // the springs between them
	// Numbered lists even a lone thing as NAME.0.
	Numbered bool
}

// Enrol gives a name, if the file has one, to a group.
func (n *Names) Enrol(name scenefile.Name, g Group) error {
	switch _, taken := n.groups[name.Text]; {
	case name.Text == "world":
		return name.Source.Errorf(`"world" is the name of the world itself`)
	case taken:
		return name.Source.Errorf("something else is already named %q", name.Text)
	case name.Text != "":
		n.groups[name.Text] = &g
		for i, t := range g.Things {
			switch t, ok := t.(interface{ rename(string) }); {
			case ok && g.Numbered:
				t.rename(memberName(name, i))
			case ok:
				t.rename(name.Text)
			}
		}
	}
	return nil
}

// EnrolOne gives a name, if the file has one, to a single thing.
func (n *Names) EnrolOne(name scenefile.Name, t Thing) error {
	return n.Enrol(name, Group{Things: []Thing{t}})
}

// memberName returns the name of a group's ith thing.
func memberName(name scenefile.Name, i int) string { return name.Text + "." + strconv.Itoa(i) }

// lookup finds NAME, or the member NAME.3, NAME.first or NAME.last, or nil.
func (n *Names) lookup(name string) *Group {
	dot := strings.LastIndexByte(name, '.')
	if g := n.groups[name]; g != nil || dot < 0 {
		return g
	}
	whole := n.groups[name[:dot]]
	if whole == nil {
		return nil
	}
	i, err := strconv.Atoi(name[dot+1:])
	switch name[dot+1:] {
	case "first":
		i, err = 0, nil
	case "last":
		i, err = len(whole.Things)-1, nil
	}
	if err != nil || i < 0 || i >= len(whole.Things) {
		return nil
	}
	return &Group{Things: whole.Things[i : i+1]}
}

// Find is lookup, with an error that suggests what was meant.
func (n *Names) Find(name scenefile.Name) (*Group, error) {
	if g := n.lookup(name.Text); g != nil {
		return g, nil
	}
	stem := name.Text[:max(strings.LastIndexByte(name.Text, '.'), 0)]
	if whole := n.groups[stem]; whole != nil && len(whole.Things) > 1 {
		return nil, name.Source.Errorf("%q is not in %q, whose members are first, last and 0 to %d", name.Text, stem, len(whole.Things)-1)
	}
	return nil, name.Source.Errorf("%s", document.Unknown("name", name.Text, slices.Sorted(maps.Keys(n.groups))))
}

// FindOne finds the single thing of type T, which is a "what", that has a name.
func FindOne[T Thing](n *Names, name scenefile.Name, what string) (one T, err error) {
	g, err := n.Find(name)
	if err != nil {
		return one, err
	}
	if len(g.Things) > 1 {
		return one, name.Source.Errorf("%q is %d things; choose one, such as %q", name.Text, len(g.Things), memberName(name, 0))
	}
	if len(g.Things) == 1 {
		if one, ok := g.Things[0].(T); ok {
			return one, nil
		}
	}
	return one, name.Source.Errorf("%q is not %s", name.Text, what)
}

// Handle returns the handle of the one thing that has a name, or nil.
func (n *Names) Handle(name string) any {
	if g := n.lookup(name); g != nil && len(g.Things) == 1 {
		return g.Things[0].Handle()
	}
	return nil
}
