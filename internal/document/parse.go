package document

import (
	"fmt"
	"maps"
	"slices"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// Parse reads one YAML or JSON document. The file's name is only for errors.
func Parse(file string, data []byte) (*Node, error) {
	r := reader{file: file, anchors: map[string]*Node{}}
	if len(data) > MaxBytes {
		return nil, r.errorAt(nil, "the file is larger than the limit of %d MiB", MaxBytes>>20)
	}
	text, err := clean(file, data)
	if err != nil {
		return nil, err
	}

	if err := r.screenText(text); err != nil {
		return nil, err
	}
	tokens := lexer.Tokenize(text)
	if err := r.screen(tokens); err != nil {
		return nil, err
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return nil, r.explain(err, tokens)
	}
	return r.root(parsed)
}

// reader turns the parser's syntax tree into Nodes.
type reader struct {
	file    string
	anchors map[string]*Node
	values  int // made so far, copies included
	copied  int // the bytes of text that aliases stand for
}

func (r *reader) root(parsed *ast.File) (*Node, error) {
	var body ast.Node
	for _, doc := range parsed.Docs {
		switch {
		case doc.Body == nil || doc.Body.Type() == ast.DirectiveType:
		case body != nil:
			return nil, r.errorAt(doc.Body.GetToken(), secondDocument)
		default:
			body = doc.Body
		}
	}
	if body == nil {
		return nil, r.errorAt(nil, "the file is empty")
	}
	root := r.node(nil, body)
	return root, r.fill(root, body)
}

// node adds an empty child to parent, at the place where some syntax starts.
func (r *reader) node(parent *Node, at ast.Node) *Node {
	if block, ok := at.(*ast.MappingNode); ok && !block.IsFlowStyle && len(block.Values) > 0 {
		at = block.Values[0].Key
	}
	place := at.GetToken().Position
	n := &Node{file: r.file, line: place.Line, column: place.Column, parent: parent}
	if parent != nil {
		parent.Items = append(parent.Items, n)
	}
	return n
}

func (r *reader) fill(n *Node, syntax ast.Node) error {
	if err := r.count(n); err != nil {
		return err
	}
	switch syntax := syntax.(type) {
	case nil, *ast.NullNode:
	case *ast.MappingNode:
		return r.fillMapping(n, syntax.Values)
	case *ast.SequenceNode:
		n.kind = list
		for _, item := range syntax.Values {
			if err := r.fill(r.node(n, item), item); err != nil {
				return err
			}
		}
	case *ast.AnchorNode:
		// The anchor is known only after its value, so none can hold itself.
		err := r.fill(n, syntax.Value)
		r.anchors[syntax.Name.GetToken().Value] = n
		return err
	case *ast.AliasNode:
		return r.fillAlias(n, syntax.Value.GetToken().Value)
	case *ast.TagNode:
		return n.Errorf("YAML tags such as %s are not supported", quote(syntax.Start.Value))
	case *ast.LiteralNode:
		n.kind, n.Text = scalar, syntax.Value.Value
	default:
		// The struct says what a scalar is, so 1e3 and "0.5" are numbers where
		// one is wanted, and 007 is a name.
		n.kind, n.Text = scalar, syntax.GetToken().Value
	}
	return nil
}

func (r *reader) fillMapping(n *Node, pairs []*ast.MappingValueNode) error {
	n.kind = mapping
	for _, pair := range pairs {
		key := pair.Key.GetToken().Value
		first := n.Get(key)
		item := r.node(n, pair.Key)
		item.Key = key
		if first != nil {
			return item.Errorf("this key is already given on line %d", first.line)
		}
		if len(n.Items) > maxKeys {
			return n.Errorf(tooManyKeys, maxKeys)
		}
		if err := r.fill(item, pair.Value); err != nil {
			return err
		}
		if k := len(n.Items) - 2; k >= 0 && item.kind == nothing && isDigitsAndComma(n.Items[k].Text, key) {
			return n.Items[k].commaError(n.Items[k].Text + "," + key)
		}
	}
	return merge(n)
}

// merge replaces a mapping's "<<" key with the keys that it brings and the
// mapping lacks.
func merge(n *Node) error {
	merged := n.Get("<<")
	if merged == nil {
		return nil
	}
	sources := []*Node{merged}
	if merged.IsList() {
		sources = merged.Items
	}
	for _, source := range sources {
		if !source.IsMapping() {
			return source.Want("keys to merge")
		}
		for _, item := range source.Items {
			if !n.Has(item.Key) {
				item.parent, n.Items = n, append(n.Items, item)
			}
		}
		if len(n.Items) > maxKeys {
			return n.Errorf(tooManyKeys, maxKeys)
		}
	}
	n.Items = slices.DeleteFunc(n.Items, func(item *Node) bool { return item == merged })
	return nil
}

func (r *reader) fillAlias(n *Node, name string) error {
	original, ok := r.anchors[name]
	if !ok {
		return n.Errorf("%s", Unknown("anchor", name, slices.Sorted(maps.Keys(r.anchors))))
	}
	return r.copy(n, original)
}

func (r *reader) copy(n, original *Node) error {
	n.kind, n.Text = original.kind, original.Text
	if r.copied += len(n.Text); r.copied > maxCopied {
		return n.Errorf("the file's aliases stand for more than the limit of %d MiB of text", maxCopied>>20)
	}
	for _, item := range original.Items {
		twin := &Node{Key: item.Key, file: r.file, line: item.line, column: item.column, parent: n}
		n.Items = append(n.Items, twin)
		if err := r.count(twin); err != nil {
			return err
		}
		if err := r.copy(twin, item); err != nil {
			return err
		}
	}
	return nil
}

// errorAt returns an error at a token, or at the top of the file for nil.
func (r *reader) errorAt(at *token.Token, format string, args ...any) error {
	err := &Error{File: r.file, Line: 1, Column: 1, Message: fmt.Sprintf(format, args...)}
	if at != nil {
		err.Line, err.Column = at.Position.Line, at.Position.Column
	}
	return err
}
