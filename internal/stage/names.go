package stage

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// A group is what goes by one name: a single thing, or the members of a repeat,
// a chain, a rope or a cloth.
type group struct {
	things []thing // NAME.0 is the first
	links  []thing // the springs between them
}

// enrol gives a name, if the file has one, to a group.
func (s *Stage) enrol(name scenefile.Name, g group) error {
	switch _, taken := s.names[name.Text]; {
	case name.Text == "world":
		return name.Source.Errorf(`"world" is the name of the world itself`)
	case taken:
		return name.Source.Errorf("something else is already named %q", name.Text)
	case name.Text != "":
		s.names[name.Text] = &g
	}
	return nil
}

// memberName returns the name of a group's ith thing.
func memberName(name scenefile.Name, i int) string {
	if name.Text == "" {
		return ""
	}
	return name.Text + "." + strconv.Itoa(i)
}

// lookup finds NAME, or the member NAME.3, NAME.first or NAME.last, or nil.
func (s *Stage) lookup(name string) *group {
	dot := strings.LastIndexByte(name, '.')
	if g := s.names[name]; g != nil || dot < 0 {
		return g
	}
	whole := s.names[name[:dot]]
	if whole == nil {
		return nil
	}
	i, err := strconv.Atoi(name[dot+1:])
	switch name[dot+1:] {
	case "first":
		i, err = 0, nil
	case "last":
		i, err = len(whole.things)-1, nil
	}
	if err != nil || i < 0 || i >= len(whole.things) {
		return nil
	}
	return &group{things: whole.things[i : i+1]}
}

// find is lookup, with an error that suggests what was meant.
func (s *Stage) find(name scenefile.Name) (*group, error) {
	if g := s.lookup(name.Text); g != nil {
		return g, nil
	}
	stem := name.Text[:max(strings.LastIndexByte(name.Text, '.'), 0)]
	if whole := s.names[stem]; whole != nil && len(whole.things) > 1 {
		return nil, name.Source.Errorf("%q is not in %q, whose members are first, last and 0 to %d", name.Text, stem, len(whole.things)-1)
	}
	return nil, name.Source.Errorf("%s", document.Unknown("name", name.Text, slices.Sorted(maps.Keys(s.names))))
}

// findOne finds the single thing of type T, which is a "what", that has a name.
func findOne[T thing](s *Stage, name scenefile.Name, what string) (one T, err error) {
	g, err := s.find(name)
	if err != nil {
		return one, err
	}
	if len(g.things) > 1 {
		return one, name.Source.Errorf("%q is %d things; choose one, such as %q", name.Text, len(g.things), memberName(name, 0))
	}
	if len(g.things) == 1 {
		if one, ok := g.things[0].(T); ok {
			return one, nil
		}
	}
	return one, name.Source.Errorf("%q is not %s", name.Text, what)
}

// Handle returns the handle of the one thing that has a name, or nil.
func (s *Stage) Handle(name string) any {
	if g := s.lookup(name); g != nil && len(g.things) == 1 {
		return g.things[0].handle()
	}
	return nil
}

func asThings[T thing](list []T) []thing {
	things := make([]thing, len(list))
	for i, t := range list {
		things[i] = t
	}
	return things
}
