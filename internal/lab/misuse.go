package lab

import (
	"slices"
	"strings"
	"testing"
)

// Complaints holds what a world has reported.
type Complaints []string

// Expect checks for one complaint since the last, with all of the words in it.
func (c *Complaints) Expect(t *testing.T, words ...string) {
	t.Helper()
	if len(*c) != 1 || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains((*c)[0], word) }) {
		t.Errorf("the complaints are %q, want one with %q", *c, words)
	}
	*c = nil
}

// Hear serves as a Config's OnMisuse.
func (c *Complaints) Hear(err error) { *c = append(*c, err.Error()) }
