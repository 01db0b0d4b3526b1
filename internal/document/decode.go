package document

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/jostle/jostle/geom"
)

// Decoder is a type that reads itself.
type Decoder interface{ Decode(n *Node) error }

// Choice is an integer type that is written as one of some words. Its value is
// the word's index.
type Choice interface{ Words() []string }

// Checker is a struct with rules that span its fields, or defaults to fill in.
// It is asked once they have been read.
type Checker interface{ Check() error }

// Decode stores n in what target points to.
//
// A struct's keys are its fields' json tags, and those of the structs that it
// embeds; any other key is an error. Unexported fields are left alone.
// A *Node field receives its value unread,
// or with the tag "-", the mapping itself. More tags limit a field:
//
//	need:"yes"     the key must be there
//	range:"0..1"   the [Range] of a number, or of each number in a list
//	count:"2..8"   the length of a list
func (n *Node) Decode(target any) error { return n.decode(reflect.ValueOf(target).Elem(), anything) }

// limits is what a field's tags ask of its value.
type limits struct{ numbers, count Range }

var anything = limits{Any, Size}

func (n *Node) decode(v reflect.Value, l limits) (err error) {
	switch target := v.Addr().Interface().(type) {
	case **Node:
		*target = n
	case Decoder:
		err = target.Decode(n)
	case Choice:
		var i int
		i, err = n.Choose(target.Words())
		v.SetInt(int64(i))
	case *string:
		if *target = n.Text; !n.IsScalar() {
			err = n.Want("text")
		}
	case *bool:
		*target = strings.EqualFold(n.Text, "true")
		if !*target && !strings.EqualFold(n.Text, "false") {
			err = n.Want("true or false")
		}
	case *float64:
		*target, err = n.Number(l.numbers)
	case *int:
		var x float64
		l.numbers.Whole = true
		x, err = n.Number(l.numbers)
		*target = int(x)
	case *geom.Vec2:
		var xy [2]float64
		err = n.decodeList(reflect.ValueOf(&xy).Elem(), l)
		*target = geom.V(xy[0], xy[1])
	case *geom.Vec3:
		var xyz [3]float64
		err = n.decodeList(reflect.ValueOf(&xyz).Elem(), l)
		*target = geom.V3(xyz[0], xyz[1], xyz[2])
	default:
		err = n.decodeComposite(v, l)
	}
	return err
}

// Choose reads n as one of the words, and returns its index.
func (n *Node) Choose(words []string) (int, error) {
	if !n.IsScalar() {
		return 0, n.Want(Alternatives(words))
	}
	i := slices.Index(words, n.Text)
	if i < 0 {
		return 0, n.misfit(n.Errorf("%s", Unknown("word", n.Text, words)), false, words)
	}
	return i, nil
}

// Tuple returns an error unless n is a list of a length, which is two or three.
func (n *Node) Tuple(length int) error {
	if n.IsList() && len(n.Items) == length {
		return nil
	}
	if number := n.splitNumber(length); number != "" {
		return n.commaError(number)
	}
	return n.misfit(n.Want([...]string{2: "two numbers, such as [1, 2]", 3: "three numbers, such as [1, 2, 3]"}[length]), false, nil)
}

func (n *Node) decodeComposite(v reflect.Value, l limits) error {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return n.decode(v.Elem(), l)
	case reflect.Slice, reflect.Array:
		return n.decodeList(v, l)
	case reflect.Struct:
		return n.decodeStruct(v)
	default:
		panic("document: cannot decode into " + v.Type().String())
	}
}

func (n *Node) decodeList(v reflect.Value, l limits) error {
	switch count := len(n.Items); {
	case v.Kind() == reflect.Array:
		if err := n.Tuple(v.Len()); err != nil {
			return err
		}
	case !n.IsList() && n.kind != nothing:
		return n.Want("a list")
	case float64(count) < l.count.Min:
		return n.Errorf("has %d entries, and needs at least %g", count, l.count.Min)
	case float64(count) > l.count.Max:
		return n.Errorf("has %d entries, more than the limit of %g", count, l.count.Max)
	default:
		v.Set(reflect.MakeSlice(v.Type(), count, count))
	}
	for i, item := range n.Items {
		if err := item.decode(v.Index(i), limits{l.numbers, anything.count}); err != nil {
			return err
		}
	}
	return nil
}

// continues reports whether n looks like words that a comma cut off the entry
// before it, as in {text: Hello, world}.
func (n *Node) continues(before *Node) bool {
	_, notNumber := strconv.ParseFloat(before.Text, 64)
	return n.kind == nothing && before.IsScalar() && notNumber != nil && before.line == n.line && !strings.Contains(n.Key, ":")
}

func (n *Node) decodeStruct(v reflect.Value) error {
	form := formOf(v.Type())
	if !n.IsMapping() && n.kind != nothing {
		return n.Want("keys with values, such as {" + form.keys[0] + ": ...}")
	}
	for _, index := range form.sources {
		v.FieldByIndex(index).Set(reflect.ValueOf(n))
	}
	for k, item := range n.Items {
		i := slices.Index(form.keys, item.Key)
		if i < 0 {
			if k > 0 && item.continues(n.Items[k-1]) {
				return item.KeyErrorf("unknown key %s; if it is the rest of %s, put quotes round the whole", quote(item.Key), quote(n.Items[k-1].Text))
			}
			if isSlashComment(item.Key) {
				return item.KeyErrorf(slashComment)
			}
			return item.misfit(item.KeyErrorf("%s", Unknown("key", item.Key, form.keys)), true, form.keys)
		}
		f := form.fields[i]
		if err := item.decode(v.FieldByIndex(f.Index), limits{f.Numbers, f.Count}); err != nil {
			return err
		}
	}
	for _, f := range form.fields {
		if f.Needed && !n.Has(f.Key) {
			return n.Errorf("needs %s", f.Key)
		}
	}
	if checker, ok := v.Addr().Interface().(Checker); ok {
		return checker.Check()
	}
	return nil
}

// form is what a struct's tags say.
type form struct {
	keys    []string
	fields  []Field // one for each key
	sources [][]int // the fields that receive the mapping itself
}

// Field is one key of a struct.
type Field struct {
	Key            string
	Index          []int // for [reflect.Value.FieldByIndex]
	Needed         bool
	Numbers, Count Range
}

// Fields returns those of a struct. They must not be changed.
func Fields(t reflect.Type) []Field { return formOf(t).fields }

// Keys returns those of a struct. They must not be changed.
func Keys[Struct any]() []string { return formOf(reflect.TypeFor[Struct]()).keys }

var forms sync.Map // of *form, by reflect.Type

func formOf(t reflect.Type) *form {
	if known, ok := forms.Load(t); ok {
		return known.(*form)
	}
	f := new(form)
	f.add(t, nil)
	forms.Store(t, f)
	return f
}

func (f *form) add(t reflect.Type, within []int) {
	for member := range t.Fields() {
		index := slices.Concat(within, member.Index)
		switch key := member.Tag.Get("json"); {
		case member.Anonymous:
			f.add(member.Type, index)
		case !member.IsExported():
		case key == "-":
			f.sources = append(f.sources, index)
		default:
			f.keys = append(f.keys, key)
			f.fields = append(f.fields, Field{key, index, member.Tag.Get("need") != "",
				parseRange(member.Tag.Get("range")), parseRange(cmp.Or(member.Tag.Get("count"), "size"))})
		}
	}
}
