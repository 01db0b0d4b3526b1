package svg

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// readSource returns a file's XML: unzipped, in UTF-8, and with the entities that
// it declares written out.
func readSource(r io.Reader) (string, error) {
	data, err := readAtMost(r)
	if err == nil && bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		data, err = unzip(data)
	}
	if err != nil {
		return "", err
	}
	charset, err := charsetOf(data)
	if err != nil {
		return "", err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), data); err != nil {
		return "", fmt.Errorf("decoding the SVG: %w", err)
	}
	switch text := bytes.Trim(data, "\x00 \t\r\n"); {
	case len(text) == 0:
		return "", errors.New("the SVG is empty")
	case bytes.HasPrefix(text, []byte("<\x00")):
		return "", errors.New("the SVG is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8")
	}
	return expandEntities(xmlDeclaration.ReplaceAllStringFunc(string(data), lineBreaksOf))
}

// xmlDeclaration has done its work once the text is decoded, and package xml would
// refuse what it says of encodings and versions.
var xmlDeclaration = regexp.MustCompile(`^\s*<\?xml\s[^>]*>`)

// lineBreaksOf returns what to put in the place of some text, to keep line numbers true.
func lineBreaksOf(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

func readAtMost(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, fmt.Errorf("the SVG is too large: over %d MiB", maxBytes>>20)
	}
	return data, err
}

func unzip(data []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = readAtMost(r)
	}
	if err != nil {
		return nil, fmt.Errorf("unzipping: %w", err)
	}
	return data, nil
}

var declaredCharset = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']{1,40})`)

// charsetOf returns the encoding of a file that has no byte order mark.
func charsetOf(data []byte) (encoding.Encoding, error) {
	match := declaredCharset.FindSubmatch(data)
	// If "UTF-16" can be read a byte at a time, it is not true.
	if match == nil || bytes.HasPrefix(bytes.ToLower(match[1]), []byte("utf-16")) {
		return unicode.UTF8, nil
	}
	charset, err := htmlindex.Get(string(match[1]))
	if err != nil {
		return nil, fmt.Errorf("the SVG is in an unknown encoding, %q", match[1])
	}
	return charset, nil
}

var entityDeclaration = regexp.MustCompile(`<!ENTITY\s+([^\s%]+)\s+("[^"]*"|'[^']*')\s*>`)

// expandEntities writes out the entities that a document declares with a value.
// Those that name another file are never fetched.
func expandEntities(source string) (string, error) {
	x := expander{values: map[string]string{}, open: map[string]bool{}}
	source = entityDeclaration.ReplaceAllStringFunc(source, func(declaration string) string {
		match := entityDeclaration.FindStringSubmatch(declaration)
		value := match[2][1 : len(match[2])-1]
		if !strings.Contains(value, "<") { // text, which may be bound for an attribute
			value = escapeQuotes.Replace(value)
		}
		x.values[match[1]] = value
		return lineBreaksOf(declaration)
	})
	if len(x.values) == 0 {
		return source, nil
	}
	err := x.expand(source)
	return x.out.String(), err
}

var escapeQuotes = strings.NewReplacer(`"`, "&#34;", "'", "&#39;")

type expander struct {
	values map[string]string
	open   map[string]bool // the entities being written
	read   int
	out    strings.Builder
}

// referenceCost is about the bytes that could be copied in the time that it takes to look up an entity.
const referenceCost = 64

func (x *expander) expand(text string) error {
	if x.read += len(text) + referenceCost; x.read > 2*maxBytes || len(x.open) > maxDepth {
		return errors.New("the SVG is too large once its entities are written out")
	}
	head, tail, found := strings.Cut(text, "&")
	x.out.WriteString(head)
	if !found {
		return nil
	}
	for part := range strings.SplitSeq(tail, "&") {
		name, rest, _ := strings.Cut(part, ";")
		value, declared := x.values[name]
		if !declared {
			x.out.WriteString("&" + part)
			continue
		}
		if x.open[name] {
			return fmt.Errorf("the entity %.40q refers to itself", name)
		}
		x.open[name] = true
		if err := x.expand(value); err != nil {
			return err
		}
		delete(x.open, name)
		x.out.WriteString(rest)
	}
	return nil
}
