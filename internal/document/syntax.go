package document

import (
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/token"
)

// explain turns the parser's error into one that names the likely cause, which may be lines earlier.
func (r *reader) explain(err error, tokens token.Tokens) error {
	syntax, ok := errors.AsType[yaml.Error](err)
	if !ok {
		return r.errorAt(nil, "not valid YAML or JSON: %v", err)
	}
	at, message := syntax.GetToken(), syntax.GetMessage()
	switch {
	case strings.ContainsRune(message, '\t'):
		return r.errorAt(at, "this line is indented with a tab, and YAML allows only spaces")
	case strings.Contains(message, "escape"):
		return r.errorAt(at, "%s", Backslash)
	}
	if i := slices.IndexFunc(tokens, swallowsBracket); i >= 0 {
		return r.errorAt(tokens[i], "# starts a comment, so put the colour in quotes")
	}
	if i := slices.IndexFunc(tokens, func(t *token.Token) bool { return t.Type == token.StringType && isSlashComment(t.Value) }); i >= 0 {
		return r.errorAt(tokens[i], slashComment)
	}
	if at != nil && at.Prev != nil && strings.ContainsAny(at.Prev.Value, fullWidth) {
		return r.errorAt(at.Prev, "not valid YAML or JSON: %s", quote(at.Prev.Value))
	}
	return r.errorAt(at, "not valid YAML or JSON: %s", message)
}

// Backslash is the message for a Windows path that was put in double quotes as it is.
const Backslash = `within double quotes, \ starts an escape such as \n; in a path, write / or \\ between folders`

const slashComment = "JSON has no comments, and one in YAML starts with #"

func isSlashComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
}

// swallowsBracket reports whether a comment is really a colour within brackets.
// The parser would fail lines later, for want of the closing one.
func swallowsBracket(t *token.Token) bool {
	rest := strings.TrimLeft(t.Value, "0123456789abcdefABCDEF")
	digits := len(t.Value) - len(rest)
	return t.Type == token.CommentType && digits >= 3 && digits <= 8 && strings.IndexAny(strings.TrimLeft(rest, " "), ",}]") == 0
}
