package stage

import (
	"cmp"
	"log/slog"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/phys"
)

// Builder keeps the first error, and knows which entry of the file to blame.
type Builder struct {
	file  *document.Node
	entry *document.Node // nil once the scene is built
	list  string         // the key of the entry's list, and its index there
	index int
	err   error
}

// Section builds a list of the file, unless there has been a mistake. An entry
// can name those that are built before it.
func Section[Entry any](b *Builder, key string, entries []Entry, add func(*Entry) error) {
	for i := 0; i < len(entries) && b.err == nil; i++ {
		b.list, b.index = key, i
		b.Build(b.file.Get(key).Items[i], func() error { return add(&entries[i]) })
	}
}

// Optionally builds a key of the file, if it is there and there has been no mistake.
func Optionally(b *Builder, key string, add func() error) {
	if n := b.file.Get(key); n != nil && b.err == nil {
		b.Build(n, add)
	}
}

// Build builds one entry.
func (b *Builder) Build(entry *document.Node, add func() error) {
	b.entry = entry
	err := add()
	b.err = cmp.Or(b.err, err)
}

// Misuse hears of numbers that the world refuses. Each in the file is good on
// its own, but a sum of them, such as the far end of a grid, may not be.
func (b *Builder) Misuse(err error) {
	if b.entry == nil {
		slog.Warn(err.Error())
	} else if b.err == nil {
		b.err = Blame(b.entry, err)
	}
}

// Blame restates an error of a world, or nil, as one at a place in the file.
func Blame(n *document.Node, err error) error {
	if err == nil {
		return nil
	}
	// The Go call that it starts with means nothing to the author of a file, nor do faults after the first.
	what, _, _ := strings.Cut(err.Error(), "\n")
	if p := strings.SplitN(what, ": ", 3); len(p) == 3 && slices.Contains([]string{"phys2d", "phys3d", "sand"}, p[0]) && !strings.Contains(p[1], " ") {
		what = p[2]
	}
	return n.Errorf("%s", what)
}

// NearlyZero stands for a zero in the file where a world would take zero for
// "none" or "the default". It survives any change of units in float32.
const NearlyZero = 1e-18

// Optional returns a number that the file may leave out.
func Optional(x *float64) phys.Optional {
	if x == nil {
		return phys.Optional{}
	}
	return phys.Some(*x)
}
