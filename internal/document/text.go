package document

import (
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "")
	tabs     = strings.NewReplacer("\t", " ")
)

// toUTF8 returns as much of a file as is text.
func toUTF8(data []byte) (string, error) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	return lineEnds.Replace(string(text)), err
}

// Lines returns the lines of a document, as its errors count them.
func Lines(data []byte) []string {
	text, _ := toUTF8(data)
	return strings.Split(strings.TrimSuffix(tabs.Replace(text), "\n"), "\n")
}

// clean undoes what editors and web pages do to text: byte order marks, UTF-16,
// other line ends, no-break spaces, and tabs. Only tabs that indent something
// stay, since nobody can tell how deep they were meant to be.
func clean(file string, data []byte) (string, error) {
	decoded, err := toUTF8(data)
	before, _, hasZeros := strings.Cut(decoded, "\x00")
	refuse := func(message string) (string, error) {
		return "", &Error{File: file, Line: 1 + strings.Count(before, "\n"), Column: 1, Message: message}
	}
	switch {
	case hasZeros:
		return refuse("the file is not text, or is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8")
	case err != nil:
		return refuse("this line is not UTF-8, and may be in Latin-1 or another old encoding; save the file as UTF-8")
	case strings.HasPrefix(decoded, `{\rtf`):
		before = ""
		return refuse("the file is rich text; save it as plain text")
	}
	var text strings.Builder
	for line := range strings.Lines(decoded) {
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
	if runes := []rune(text[:min(len(text), 4*longest+1)]); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	switch quoted := strconv.Quote(text); {
	case strings.IndexAny(text, "“”‘’„") == 0:
		return quoted + " (in curly quotes, not plain ones)"
	case strings.IndexAny(text, "−–—") == 0:
		return quoted + " (with a dash, not a plain minus)"
	case strings.ContainsAny(text, fullWidth):
		return quoted + " (with a full-width colon, comma or space, not a plain one)"
	case strings.ContainsFunc(text, isLooseAccent):
		return quoted + " (with an accent as a character of its own)"
	default:
		return quoted
	}
}

// fullWidth is what keyboards for Chinese and Japanese give for YAML's punctuation.
const fullWidth = "：，\u3000"

// isLooseAccent reports whether r is an accent that is mostly written as part of its letter.
func isLooseAccent(r rune) bool { return r >= 0x300 && r < 0x370 || r == 0x3099 || r == 0x309a }
