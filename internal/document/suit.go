package document

import (
	"errors"
	"reflect"
	"slices"
)

// Suits reports whether the key or the value that e objects to has a place in
// another form of document, which other points to the struct of. It goes by keys,
// words and the lengths of lists alone.
func (e *Error) Suits(other any) bool {
	if e.misfit == nil {
		return false
	}
	t := typeAt(e.misfit, reflect.TypeOf(other))
	return t != nil && (e.misfitKey || e.misfit.Decode(reflect.New(t).Interface()) == nil)
}

// UnknownKey returns the key that e says is unknown, or "" if it says something else.
func (e *Error) UnknownKey() string {
	if !e.misfitKey {
		return ""
	}
	return e.misfit.Key
}

// NoSlip rewrites e, if it is about an unknown key or word, for one that is known to be
// spelt right. It then suggests only a word that means the same. It returns the unknown one.
func (e *Error) NoSlip() (word string) {
	if e.valid == nil {
		return ""
	}
	what, word := "word", e.misfit.Text
	if e.misfitKey {
		what, word = "key", e.misfit.Key
	}
	e.Message = Unknown(what, word, synonymsAmong(e.valid, word))
	return word
}

// typeAt returns the type that n would be read into if its document were read
// into root, or nil if there is none.
func typeAt(n *Node, root reflect.Type) reflect.Type {
	t := root
	if n.parent != nil {
		switch t = typeAt(n.parent, root); {
		case t == nil:
			return nil
		case n.parent.IsList() && t.Kind() == reflect.Slice:
			t = t.Elem()
		case n.parent.IsMapping() && t.Kind() == reflect.Struct && slices.Contains(formOf(t).keys, n.Key):
			form := formOf(t)
			t = t.FieldByIndex(form.fields[slices.Index(form.keys, n.Key)].Index).Type
		default:
			return nil
		}
	}
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// misfit marks an error as being that n's key is unknown, or else that its word
// is, among some valid ones, or that its list is of the wrong length.
func (n *Node) misfit(err error, key bool, valid []string) error {
	e, _ := errors.AsType[*Error](err)
	e.misfit, e.misfitKey, e.valid = n, key, valid
	return e
}
