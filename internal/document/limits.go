package document

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"
)

// MaxBytes is the size of the largest document.
const MaxBytes = 2 << 20

const (
	maxValues   = 200_000       // with aliases expanded
	maxCopied   = 8 << 20       // bytes of text that aliases stand for
	maxMarks    = 3 * maxValues // commas and brackets, of which a value needs no more
	maxDepth    = 16
	maxKeys     = 100 // in one mapping
	maxKeyBytes = 200
	maxBlanks   = 1000 // keys and dashes with nothing after them
)

const (
	tooManyValues  = "the file has more than the limit of %d values, counting what its aliases stand for"
	tooManyKeys    = "more than the limit of %d keys in one mapping"
	tooDeep        = "nested deeper than the limit of %d levels"
	secondDocument = "a second document starts here; a file holds one"
)

// count admits one more value to the tree.
func (r *reader) count(n *Node) error {
	if r.values++; r.values > maxValues {
		return n.Errorf(tooManyValues, maxValues)
	}
	depth := 0
	for above := n.parent; above != nil; above = above.parent {
		depth++
	}
	if depth > maxDepth {
		return n.Errorf(tooDeep, maxDepth)
	}
	return nil
}

// screenText applies a limit before the lexer runs, because each token takes some 300 bytes.
func (r *reader) screenText(text string) error {
	marks := 0
	for _, mark := range []string{",", "[", "]", "{", "}"} {
		marks += strings.Count(text, mark)
	}
	if marks > maxMarks {
		return r.errorAt(nil, "the file has more than the limit of %d commas and brackets", maxMarks)
	}
	return nil
}

// screen applies the limits before the parser runs, because its time grows with
// the square of a file's depth, keys, blanks and documents.
func (r *reader) screen(tokens token.Tokens) error {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t *token.Token) bool { return t.Type == token.CommentType })
	var open nesting
	blanks, markers, entries := 0, 0, 0
	for i := 0; i+1 < len(tokens); i++ {
		t, next := tokens[i], tokens[i+1]
		open.follow(t, next)
		if open.leavesBlank(t, next, tokens[min(i+2, len(tokens)-1)]) {
			blanks++
		}
		if t.Type == token.DocumentHeaderType || t.Type == token.DocumentEndType {
			markers++
		}
		if t.Type == token.SequenceEntryType || t.Type == token.CollectEntryType {
			entries++
		}
		switch {
		case len(open) > maxDepth:
			return r.errorAt(t, tooDeep, maxDepth)
		case open.innermost().keys > maxKeys:
			return r.errorAt(t, tooManyKeys, maxKeys)
		case next.Type == token.MappingValueType && len(t.Value) > maxKeyBytes:
			return r.errorAt(t, "a key is longer than the limit of %d bytes", maxKeyBytes)
		case blanks > maxBlanks:
			return r.errorAt(t, "more than the limit of %d values are left blank", maxBlanks)
		case markers > 2:
			return r.errorAt(t, secondDocument)
		case len(open) == 0 && t.Type == token.MappingEndType && next.Type == token.MappingStartType:
			return r.errorAt(next, secondDocument)
		case entries > maxValues:
			return r.errorAt(t, tooManyValues, maxValues)
		}
	}
	return nil
}

// nesting holds the lists and mappings that are open at a token.
type nesting []level

type level struct {
	bracket token.Type // what opened it, unless indenting did
	column  int
	keys    int
}

func (l level) indented() bool { return l.bracket == token.UnknownType }

func (n nesting) innermost() level {
	if len(n) == 0 {
		return level{}
	}
	return n[len(n)-1]
}

func (n *nesting) follow(t, next *token.Token) {
	switch {
	case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
		*n = append(*n, level{bracket: t.Type})
	case !n.innermost().indented():
		switch t.Type {
		case token.SequenceEndType, token.MappingEndType:
			*n = (*n)[:len(*n)-1]
		case token.SequenceEntryType:
			*n = append(*n, level{bracket: t.Type})
		}
	case t.Type == token.SequenceEntryType:
		n.indentTo(t.Position.Column)
	case t.Type == token.MappingKeyType || next.Type == token.MappingValueType:
		n.indentTo(t.Position.Column)
		(*n)[len(*n)-1].keys++
	}
}

func (n *nesting) indentTo(column int) {
	for n.innermost().column > column {
		*n = (*n)[:len(*n)-1]
	}
	if len(*n) == 0 || n.innermost().column < column {
		*n = append(*n, level{column: column})
	}
}

// leavesBlank reports whether, of three tokens in a row, the first leads to no value.
func (n nesting) leavesBlank(t, next, third *token.Token) bool {
	closes := func(t *token.Token) bool { return t.Type == token.CollectEntryType || t.Type == token.MappingEndType }
	switch in := n.innermost(); t.Type {
	case token.MappingValueType, token.SequenceEntryType:
		listFollows := t.Type == token.MappingValueType && next.Type == token.SequenceEntryType && next.Position.Column == in.column
		return closes(next) || next.Position.Column <= in.column && !listFollows
	case token.MappingStartType, token.CollectEntryType:
		return in.bracket == token.MappingStartType && !closes(next) && closes(third)
	}
	return false
}
