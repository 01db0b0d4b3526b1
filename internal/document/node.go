// Package document reads YAML and JSON into typed structs, strictly. Every
// value remembers where it was written, so that each error, even one found long
// after decoding, names its file, line and key.
package document

import (
	"fmt"
	"slices"
	"strings"
)

// Node is a value in a document: a scalar, a list, a mapping or nothing.
// Aliases and merges are already expanded.
type Node struct {
	Key   string  // set if the parent is a mapping
	Text  string  // a scalar as written, without its quotes
	Items []*Node // the entries of a list or a mapping, in order

	kind         kind
	file         string
	line, column int
	parent       *Node
}

type kind uint8

const (
	nothing kind = iota
	scalar
	list
	mapping
)

// IsScalar reports whether n is a number, a word or text.
func (n *Node) IsScalar() bool { return n.kind == scalar }

// IsList reports whether n is a list.
func (n *Node) IsList() bool { return n.kind == list }

// IsMapping reports whether n holds keys with values.
func (n *Node) IsMapping() bool { return n.kind == mapping }

// Get returns the value under a key, or nil if n is nil or has no such key.
func (n *Node) Get(key string) *Node {
	if n == nil || !n.IsMapping() {
		return nil
	}
	if i := slices.IndexFunc(n.Items, func(item *Node) bool { return item.Key == key }); i >= 0 {
		return n.Items[i]
	}
	return nil
}

// Under returns a mapping, in n's place, that has a copy of n under a key. It spells out a short form.
func (n *Node) Under(key string) *Node {
	mapped, value := *n, *n
	value.Key, value.parent = key, &mapped
	mapped.kind, mapped.Text, mapped.Items = mapping, "", []*Node{&value}
	return &mapped
}

// Has reports whether n has a key.
func (n *Node) Has(key string) bool { return n.Get(key) != nil }

// OneOf returns an error unless n has exactly one of the keys.
func (n *Node) OneOf(keys ...string) error {
	if !slices.ContainsFunc(keys, n.Has) {
		return n.Errorf("needs %s", Alternatives(keys))
	}
	return n.AtMostOneOf(keys...)
}

// AtMostOneOf returns an error if n has more than one of the keys.
func (n *Node) AtMostOneOf(keys ...string) error {
	first := ""
	for _, item := range n.Items {
		switch {
		case !slices.Contains(keys, item.Key):
		case first != "":
			return item.Errorf("cannot go with %q", first)
		default:
			first = item.Key
		}
	}
	return nil
}

// OnlyIf returns an error if n has any of the keys where they would do nothing.
// The error says that the key is only for the given case.
func (n *Node) OnlyIf(applies bool, theCase string, keys ...string) error {
	if i := slices.IndexFunc(keys, n.Has); i >= 0 && !applies {
		return n.Get(keys[i]).Errorf("is only for %s", theCase)
	}
	return nil
}

// Errorf returns an error about n's value.
func (n *Node) Errorf(format string, args ...any) error {
	return n.errorUnder(n.path(), fmt.Sprintf(format, args...))
}

// KeyErrorf returns an error about n's key.
func (n *Node) KeyErrorf(format string, args ...any) error {
	return n.errorUnder(n.parent.path(), fmt.Sprintf(format, args...))
}

func (n *Node) errorUnder(path, message string) error {
	return &Error{File: n.file, Line: n.line, Column: n.column, Path: strings.TrimPrefix(path, "."), Message: message}
}

// Want returns an error which says what n should have been, and what it is.
func (n *Node) Want(what string) error { return n.Errorf("want %s, not %s", what, n.describe()) }

func (n *Node) path() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.IsList():
		return fmt.Sprintf("%s[%d]", n.parent.path(), slices.Index(n.parent.Items, n))
	}
	return n.parent.path() + "." + n.Key
}

func (n *Node) describe() string {
	switch n.kind {
	case scalar:
		return quote(n.Text)
	case list:
		return fmt.Sprintf("a list of %d", len(n.Items))
	case mapping:
		return "keys with values"
	default:
		return "nothing"
	}
}

// Error is a mistake at a place in a document.
type Error struct {
	File         string
	Line, Column int    // from 1
	Path         string // to the value, such as bodies[0].at; empty at the top
	Message      string

	misfit    *Node // see [Error.Suits]
	misfitKey bool
	valid     []string
}

func (e *Error) Error() string {
	if e.Path == "" {
		return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s: %s", e.File, e.Line, e.Column, e.Path, e.Message)
}
