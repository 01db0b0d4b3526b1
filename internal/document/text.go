package document

import (
	"bytes"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")
	tabs     = strings.NewReplacer("\t", " ")
)

// Lines returns the lines of a document, as its errors count them.
func Lines(data []byte) []string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data) // as far as it is text
	return strings.Split(strings.TrimSuffix(tabs.Replace(lineEnds.Replace(string(decoded))), "\n"), "\n")
}

// clean undoes what editors and web pages do to text: byte order marks, UTF-16,
// other line ends, no-break spaces, and tabs. Only tabs that indent something
// stay, since nobody can tell how deep they were meant to be.
func clean(file string, data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if before, _, binary := bytes.Cut(decoded, []byte{0}); err != nil || binary {
		return "", &Error{File: file, Line: 1 + bytes.Count(before, []byte("\n")), Column: 1, Message: "the file is not UTF-8 text; save it as UTF-8"}
	}
	var text strings.Builder
	for line := range strings.Lines(lineEnds.Replace(string(decoded))) {
		content := strings.TrimLeft(line, " \t")
		if content != "" && content[0] != '\n' && content[0] != '#' {
			text.WriteString(line[:len(line)-len(content)])
			line = content
		}
		text.WriteString(tabs.Replace(line))
	}
	return text.String(), nil
}

// quote makes a user's text fit for one line of a message, and points out
// characters that only look like the right ones.
func quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	switch quoted := strconv.Quote(text); {
	case strings.IndexAny(text, "“”‘’„") == 0:
		return quoted + " (in curly quotes, not plain ones)"
	case strings.IndexAny(text, "−–—") == 0:
		return quoted + " (with a dash, not a plain minus)"
	default:
		return quoted
	}
}
