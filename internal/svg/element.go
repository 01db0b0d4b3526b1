package svg

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	svgSpace   = "http://www.w3.org/2000/svg"
	xlinkSpace = "http://www.w3.org/1999/xlink"
)

// element is a node of the document.
type element struct {
	name     string // empty if it belongs to some other language
	line     int
	attrs    map[string]string // after the cascade, its properties too
	text     []byte            // of a style element
	parent   *element
	children []*element
	size     int  // of its attributes, in bytes
	open     bool // it is being drawn, so to reach it again is a loop
}

// String names e for a message, as in `line 3: <use id="wheel">`.
func (e *element) String() string {
	if id := e.attrs["id"]; id != "" {
		return fmt.Sprintf("line %d: <%s id=%.40q>", e.line, e.name, id)
	}
	return fmt.Sprintf("line %d: <%s>", e.line, e.name)
}

// parseElements returns a document's elements in order, the root first.
func parseElements(source string) ([]*element, error) {
	if !strings.HasPrefix(strings.TrimSpace(source), "<") {
		return nil, errors.New("not an SVG: it does not start with a tag")
	}
	if strings.Count(source, "=") > maxAttributes { // package xml takes in a whole tag before it can be asked to stop
		return nil, fmt.Errorf("the SVG has more than %d attributes", maxAttributes)
	}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.Entity = xml.HTMLEntity

	var all []*element
	var current *element
	for depth := 0; depth > 0 || len(all) == 0; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return nil, explainXML(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			current = newElement(token, line, current)
			all, depth = append(all, current), depth+1
			switch {
			case all[0].name != "svg":
				return nil, fmt.Errorf("not an SVG: its root is %.40q", token.Name.Local)
			case depth > maxDepth:
				return nil, errTooDeep
			case len(all) > maxElements:
				return nil, errTooMany
			}
		case xml.EndElement:
			current, depth = current.parent, depth-1
		case xml.CharData:
			if current != nil && current.name == "style" {
				current.text = append(current.text, token...)
			}
		}
	}
	return all, nil
}

func explainXML(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("not an SVG: it has no elements")
	case ok && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return fmt.Errorf("the SVG is truncated at line %d", syntax.Line)
	}
	return err
}

func newElement(tag xml.StartElement, line int, parent *element) *element {
	e := &element{line: line, parent: parent, attrs: map[string]string{}}
	if tag.Name.Space == svgSpace || tag.Name.Space == "" {
		e.name = tag.Name.Local
	}
	for _, attr := range tag.Attr {
		name, space := attr.Name.Local, attr.Name.Space
		_, taken := e.attrs[name]
		if space == "" || name == "href" && !taken && (space == xlinkSpace || space == "xlink") {
			e.set(name, attr.Value)
		}
	}
	if parent != nil {
		parent.children = append(parent.children, e)
	}
	return e
}

func (e *element) set(name, value string) {
	e.attrs[name] = strings.TrimSpace(value)
	if name != "href" || !strings.HasPrefix(value, "data:") { // an embedded file is never read
		e.size += len(value)
	}
}
