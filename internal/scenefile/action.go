package scenefile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/jostle/jostle/internal/document"
)

// Action is something that a key, a click or the clock sets off, with the effects
// that have no dimension.
type Action struct {
	Source *document.Node `json:"-"`
	Key    Key            `json:"key"`
	Click  bool           `json:"click"`
	Every  float64        `json:"every" range:"positive"`
	Label  string         `json:"label"`
	// Set and Cycle map settings to values, whose types depend on the settings.
	Set   *document.Node `json:"set"`
	Cycle *document.Node `json:"cycle"`
}

// check wants a cause and one effect, which may be one of some others.
func (a *Action) check(others ...string) error {
	if !a.hasCause() {
		return a.Source.Errorf("needs key, click or every")
	}
	return a.checkEffect(others...)
}

func (a *Action) hasCause() bool { return a.Key != "" || a.Click || a.Every != 0 }

func (a *Action) checkEffect(others ...string) error {
	n := a.Source
	if settings := cmp.Or(a.Set, a.Cycle); settings != nil && (!settings.IsMapping() || len(settings.Items) == 0) {
		return settings.Want("settings with their values, such as {world.drag: ...}")
	}
	for _, effect := range others {
		if pick := n.Get(effect).Get("pick"); pick != nil && pick.Text == "nearest" && (a.Key != "" || a.Every != 0) {
			return pick.Errorf("nearest is only for an action that a click alone sets off")
		}
	}
	return cmp.Or(n.OneOf(slices.Concat(others, []string{"set", "cycle"})...), n.OnlyIf(a.Key != "", "an action with a key", "label"))
}

// checkHome wants the value of an action's home, if it has one, to be true.
func checkHome(n *document.Node) error {
	if home := true; n != nil && (n.Decode(&home) != nil || !home) {
		return n.Want("true")
	}
	return nil
}

// Key is a character in lower case, or the name of a key that types none.
type Key string

// KeyNames has the names that a [Key] may be.
var KeyNames = []string{"space", "enter", "left", "right", "up", "down", "backspace", "delete"}

// Decode implements [document.Decoder].
func (k *Key) Decode(n *document.Node) error {
	*k = Key(strings.ToLower(n.Text))
	switch runes := []rune(n.Text); {
	case !n.IsScalar():
		return n.Want("a character, or a name such as space")
	case len(runes) == 1 && unicode.IsPrint(runes[0]) && runes[0] != ' ', slices.Contains(KeyNames, string(*k)):
		return nil
	}
	return n.Errorf("%s", document.Unknown("key", n.Text, KeyNames))
}

// Kick adds to the velocity of things.
type Kick[V any] struct {
	Source   *document.Node `json:"-"`
	Target   Name           `json:"target"`
	Pick     Pick           `json:"pick"`
	Velocity V              `json:"velocity"`
}

// Check refuses jitter of what a kick does not change.
func (k *Kick[V]) Check() error {
	return k.Source.Get("jitter").OnlyIf(false, "things that are being made", "at", "angle", "rotation", "size")
}

// Pick says which of a group a kick or a break lands on.
type Pick int

// The ways to pick.
const (
	All Pick = iota
	Random
	Nearest
)

// Words implements [document.Choice].
func (Pick) Words() []string { return []string{"all", "random", "nearest"} }

// Spawn adds things to a running scene.
type Spawn struct {
	Source *document.Node `json:"-"`
	Keep   int            `json:"keep" range:"1..100000"`
}

// Check wants one thing, with no name, and fills in how many to keep.
func (s *Spawn) Check() error {
	if s.Source.Has("soft_body") {
		s.Keep = cmp.Or(s.Keep, 20)
	}
	s.Keep = cmp.Or(s.Keep, 200)
	thing := cmp.Or(s.Source.Get("body"), s.Source.Get("particle"), s.Source.Get("soft_body"))
	return cmp.Or(s.Source.OneOf("body", "particle", "soft_body"), thing.OnlyIf(false, "things that are there from the start", "name", "pins"))
}
