package schema

import (
	_ "embed"
	"reflect"
	"strings"

	"github.com/jostle/jostle/internal/document"
)

//go:embed keys.txt
var keys string

// meanings holds the lines of keys.txt.
type meanings map[place]*meaning

// A place is a key of a struct.
type place struct{ owner, key string }

type meaning struct {
	text string
	used bool
}

func readMeanings() meanings {
	all := meanings{}
	var owners []string
	for line := range strings.Lines(keys) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			owners = strings.Fields(strings.Trim(line, "[]"))
		default:
			key, text, _ := strings.Cut(line, " ")
			shared := &meaning{text: strings.TrimSpace(text)}
			for _, owner := range owners {
				all[place{owner, key}] = shared
			}
		}
	}
	return all
}

// find returns what a struct says of its key, or else what the struct that it embeds the key from says.
func (all meanings) find(t reflect.Type, f document.Field) string {
	for _, i := range f.Index {
		if m := all[place{bareName(t), f.Key}]; m != nil {
			m.used = true
			return m.text
		}
		t = t.Field(i).Type
	}
	return ""
}
