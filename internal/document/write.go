package document

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Put returns a document with a struct under a top-level key, in place of any value
// there or else at the end, and reports whether it is JSON. The rest of its text
// stays as it is, but for what [Parse] overlooks, such as the kind of line end.
//
// The struct is written as [Node.Decode] reads it, less its zero fields. Its
// numbers keep the digits of a float32.
func Put(file string, data []byte, key string, value any) (text string, isJSON bool, err error) {
	root, err := Parse(file, data)
	if err != nil {
		return "", false, err
	}
	if !root.IsMapping() {
		return "", false, root.Want("keys with values")
	}
	text, _ = clean(file, data)
	w := writer{json: text[root.offset(text)] == '{'}
	end, indent, comma := len(text), strings.Repeat(" ", root.column-1), ""
	if w.json {
		end, indent, comma = strings.LastIndexByte(text, '}'), "  ", ","
	} else if at := strings.Index(text+"\n", "\n...\n"); at >= 0 { // YAML's mark for the end
		end = at + 1
	}
	w.WriteString("\n\n" + indent)
	w.word(key)
	w.WriteString(": ")
	w.value(reflect.ValueOf(value), "\n"+indent+"  ", true)

	start, after := end, "\n"
	if i := slices.Index(root.Items, root.Get(key)); i >= 0 {
		if start = root.Items[i].offset(text); i+1 < len(root.Items) && root.Items[i+1].offset(text) > start {
			end, after = root.Items[i+1].offset(text), comma+"\n"+indent
		}
	}
	before := strings.TrimRight(text[:start], " \n")
	if !strings.HasSuffix(before, ",") && !strings.HasSuffix(before, "{") {
		before += comma
	}
	return before + w.String() + after + text[end:], w.json, nil
}

// offset returns where n starts in the text that it was read from.
func (n *Node) offset(text string) (at int) {
	for range n.line - 1 {
		at += strings.IndexByte(text[at:], '\n') + 1
	}
	column := 0
	for i := range text[at:] {
		if column++; column == n.column {
			return at + i
		}
	}
	return len(text) - 1
}

// A writer writes values in brackets, which is YAML, and with all words in quotes is JSON too.
type writer struct {
	strings.Builder
	json bool
}

// isBare reports whether some text needs no quotes in YAML.
func isBare(text string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz0123456789"
	text = strings.ToLower(text)
	return strings.IndexAny(strings.TrimPrefix(text, "-"), letters) == 0 && strings.Trim(text, letters+"_.-") == "" && text != "null"
}

func (w *writer) word(text string) {
	if !w.json && isBare(text) {
		w.WriteString(text)
		return
	}
	quoted, _ := json.Marshal(text) // any string can be
	w.Write(quoted)
}

// value starts a new line for each field if it is told to spread them, and for each entry of a list that is not of numbers.
func (w *writer) value(v reflect.Value, newLine string, spread bool) {
	count := 0
	next := func(spread bool) {
		if count++; count > 1 {
			w.WriteByte(',')
		}
		if spread {
			w.WriteString(newLine)
		} else if count > 1 {
			w.WriteByte(' ')
		}
	}
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.String:
		w.word(v.String())
	case reflect.Int:
		w.WriteString(strconv.Itoa(int(v.Int())))
	case reflect.Float64:
		w.WriteString(strconv.FormatFloat(Any.Clamp(v.Float()), 'g', -1, 32))
	case reflect.Slice:
		w.WriteByte('[')
		for i := range v.Len() {
			next(v.Type().Elem().Kind() != reflect.Float64)
			w.value(v.Index(i), newLine+"  ", false)
		}
		w.WriteByte(']')
	default:
		w.WriteByte('{')
		form, inner := formOf(v.Type()), newLine
		if spread {
			inner += "  "
		}
		for i, key := range form.keys {
			if field := v.FieldByIndex(form.fields[i].Index); !field.IsZero() {
				next(spread)
				w.word(key)
				w.WriteString(": ")
				w.value(field, inner, false)
			}
		}
		w.WriteByte('}')
	}
}
