package document_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

type shop struct {
	Name  string    `json:"name"`
	Open  bool      `json:"open"`
	At    geom.Vec2 `json:"at"`
	Stock []item    `json:"stock" count:"0..3"`
}

type item struct {
	Size     size     `json:"size"`
	Count    int      `json:"count" range:"1..9" need:"yes"`
	Discount *float64 `json:"discount" range:"share"`
}

type size int

func (size) Words() []string { return []string{"small", "medium", "large"} }

func read(text string) (shop, error) {
	var s shop
	root, err := document.Parse("shop.yaml", []byte(text))
	if err == nil {
		err = root.Decode(&s)
	}
	return s, err
}

const plain = `name: Café 007
open: true
at: [1e3, -2]
stock:
  - {size: large, count: 2}
  - size: medium
    count: 2
    discount: 0
`

func TestEverySpellingReadsTheSame(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
		return text
	}
	want := shop{"Café 007", true, geom.V(1000, -2), []item{{2, 2, nil}, {1, 2, new(0.0)}}}
	for name, text := range map[string]string{
		"plain":               plain,
		"byte order mark":     "\ufeff" + plain,
		"joined files":        "\ufeff# a note\n\ufeff" + plain,
		"CRLF":                strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(plain, "\n", "\r"),
		"UTF-16LE":            utf16(unicode.LittleEndian),
		"UTF-16BE":            utf16(unicode.BigEndian),
		"no-break spaces":     strings.ReplaceAll(plain, " ", "\u00a0"),
		"tabs between values": strings.NewReplacer(": ", ":\t", ", ", ",\t", "- ", "-\t").Replace(plain),
		"tabs on idle lines":  strings.ReplaceAll(plain, "\n", "\t\n\t\n\t# note\n"),
		"no final newline":    strings.TrimSpace(plain),
		"document markers":    "%YAML 1.2\n---\n" + plain + "...\n",
		"anchors and merges":  "name: Café 007\nopen: True\nat: [1000, -2]\nstock: [&a {size: large, count: 2}, {<<: *a, size: medium, discount: 0}]",
		"compact JSON":        `{"name":"Caf\u00e9 007","open":true,"at":[1e3,-2],"stock":[{"size":"large","count":2},{"size":"medium","count":2,"discount":0}]}`,
		"JSON with tabs": "{\n\t\"name\": \"Café 007\",\n\t\"open\": true,\n\t\"at\": [\n\t\t1000,\n\t\t-2\n\t],\n\t\"stock\": [\n" +
			"\t\t{\n\t\t\t\"size\": \"large\",\n\t\t\t\"count\": 2\n\t\t},\n\t\t{\"size\": \"medium\", \"count\": 2, \"discount\": 0}\n\t]\n}\n",
	} {
		got, err := read(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, and (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestErrorsSayWhereAndWhy(t *testing.T) {
	const (
		latin = "this line is not UTF-8, and may be in Latin-1 or another old encoding; save the file as UTF-8"
		comma = " has a comma in it; write decimals with a point, as in 0.5, and thousands with no mark"
	)
	for text, want := range map[string]string{
		"name: a\nopne: true":                        `2:1: unknown key "opne"; did you mean "open"?`,
		"zzzzzz: 1":                                  `1:1: unknown key "zzzzzz"; did you mean "name"? Or use open, at or stock`,
		"stock:\n  - {count: 1, size: lage}":         `2:16: stock[0].size: unknown word "lage"; did you mean "large"?`,
		"stock:\n  - {size: small}":                  `2:5: stock[0]: needs count`,
		"stock:\r\n\r\n  - count: 1.5":               `3:5: stock[0].count: want a whole number from 1 to 9, not "1.5"`,
		"stock: [{}, {}, {}, {}]":                    `1:1: stock: has 4 entries, more than the limit of 3`,
		"stock: 3":                                   `1:1: stock: want a list, not "3"`,
		"open: yes":                                  `1:1: open: want true or false, not "yes"`,
		"at: [1, 2, 3]":                              `1:1: at: want two numbers, such as [1, 2], not a list of 3`,
		"at: [1\t2, 3]":                              `1:6: at[0]: want a number from -1e9 to 1e9, not "1 2"`,
		"at: [.nan, 0]":                              `1:6: at[0]: want a number from -1e9 to 1e9, not ".nan"`,
		"at: [NaN, 0]":                               `1:6: at[0]: want a number from -1e9 to 1e9, not "NaN"`,
		"at: [0, -Inf]":                              `1:9: at[1]: want a number from -1e9 to 1e9, not "-Inf"`,
		"at: [0, 2e9]":                               `1:9: at[1]: want a number from -1e9 to 1e9, not "2e9"`,
		"at: [−1, 0]":                                `1:6: at[0]: want a number from -1e9 to 1e9, not "−1" (with a dash, not a plain minus)`,
		"{“name”: a}":                                `1:2: unknown key "“name”" (in curly quotes, not plain ones); did you mean "name"?`,
		"name: a\nname: b":                           `2:1: name: this key is already given on line 1`,
		"stock:\n\t- count: 1":                       `2:1: this line is indented with a tab, and YAML allows only spaces`,
		"at: [1, 2\nname: a":                         `2:1: not valid YAML or JSON: ',' or ']' must be specified`,
		"open: true\nname: caf\xe9":                  `2:1: ` + latin,
		"a\x00:\x00 \x001\x00":                       `1:1: the file is not text, or is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8`,
		"\ufeffopen: true\rname: caf\xe9":            `2:1: ` + latin,
		"{\\rtf1\\ansi\nname: a}":                    `1:1: the file is rich text; save it as plain text`,
		"stock:\n  - discount: 0,5":                  `2:5: stock[0].discount: "0,5"` + comma,
		"stock: [{count: 1,000}]":                    `1:10: stock[0].count: "1,000"` + comma,
		`{"stock": [{"discount": 0,5, "count": 1}]}`: `1:13: stock[0].discount: "0,5"` + comma,
		"at: [-1,5, 2]":                              `1:1: at: "-1,5"` + comma,
		"at: [1,5,2,5]":                              `1:1: at: "1,5"` + comma,
		"at: [1,2,3]":                                `1:1: at: want two numbers, such as [1, 2], not a list of 3`,
		`name: "art\logo.svg"`:                       `1:12: ` + document.Backslash,
		"{\n// a note\n\"name\": \"a\"}":             `2:1: JSON has no comments, and one in YAML starts with #`,
		"// a note\n{\"name\": \"a\"}":               `1:1: JSON has no comments, and one in YAML starts with #`,
		"{name: a， at: [1, 2]}":                      `1:8: not valid YAML or JSON: "a， at:" (with a full-width colon, comma or space, not a plain one)`,
		"{name: a}\n{name: b}":                       `2:1: a second document starts here; a file holds one`,
		"ope\u0301n: true":                           "1:1: unknown key \"ope\u0301n\" (with an accent as a character of its own); did you mean \"open\"?",
		"# nothing\n":                                `1:1: the file is empty`,
		"name: a\n---\nname: b":                      `3:5: a second document starts here; a file holds one`,
		"name: !!str a":                              `1:1: name: YAML tags such as "!!str" are not supported`,
		"stock: [&item {count: 1}, *itme]":           `1:27: stock[1]: unknown anchor "itme"; did you mean "item"?`,
		"stock: &all [*all]":                         `1:14: stock[0]: unknown anchor "all"`,
		"name: &n a\nstock: [{<<: *n, count: 1}]":    `2:10: stock[0].<<: want keys to merge, not "a"`,
	} {
		_, err := read(text)
		if _, placed := errors.AsType[*document.Error](err); !placed || err.Error() != "shop.yaml:"+want {
			t.Errorf("%q:\n got %v\nwant shop.yaml:%s", text, err, want)
		}
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	lines := func(n int, line func(i int) string) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(line(i) + "\n")
		}
		return text.String()
	}
	laughs := "a0: &a0 [x]\n" + lines(12, func(i int) string {
		return fmt.Sprintf("a%d: &a%d [%sx]", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	})
	for _, test := range []struct{ text, want string }{
		{strings.Repeat("#", document.MaxBytes+1), "limit of 2 MiB"},
		{"- &a " + strings.Repeat("x", 100_000) + strings.Repeat("\n- *a", 100), "limit of 8 MiB of text"},
		{"[" + strings.Repeat("[],", 250_000), "limit of 600000 commas and brackets"},
		{laughs, "limit of 200000 values"},
		{strings.Repeat("[", 50_000), "limit of 16 levels"},
		{strings.Repeat("- ", 50_000), "limit of 16 levels"},
		{lines(50_000, func(i int) string { return fmt.Sprintf("k%d: 1", i) }), "limit of 100 keys"},
		{strings.Repeat("k", 300) + ": 1", "limit of 200 bytes"},
		{strings.Repeat("-\n", 50_000), "limit of 1000 values are left blank"},
		{strings.Repeat("---\n", 50_000), "a second document"},
	} {
		if _, err := read(test.text); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.30q: got %v, want %q", test.text, err, test.want)
		}
	}
}

// FuzzRead checks that any text gives a value, or an error with a place.
func FuzzRead(f *testing.F) {
	f.Add(plain)
	f.Add("%YAML 1.2\n---\nname: |\n  a\n? open\n: !!bool 'x'\nstock: [&a {count: 2}, {<<: [*a]}]\n...\n")
	f.Add("\ufeff{\"name\":\t\"\\u00e9\\x41\",\r\n\"at\":[1e3,-2]} # note")
	f.Fuzz(func(t *testing.T, text string) {
		_, err := read(text)
		if placed, ok := errors.AsType[*document.Error](err); err != nil && (!ok || placed.Line < 1) {
			t.Errorf("an error with no place: %v", err)
		}
	})
}
