package svg

import (
	"iter"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

type declaration struct {
	property, value string
	important       bool
}

// affordCSS counts the work of reading some CSS, and reports whether to go on. It goes
// by tokens, since an embedded font is a long text but a short job.
func (d *document) affordCSS(text string) bool {
	lexer := css.NewLexer(parse.NewInputString(text))
	for tokens := 0; d.spend(32); tokens++ {
		if kind, _ := lexer.Next(); kind == css.ErrorToken {
			return true
		}
		if tokens == maxTokens {
			d.fail(errTooMuchCSS)
		}
	}
	return false
}

// ruleSets yields a sheet's selector lists with their declarations, passing over
// those for print or a dark screen, and whatever else an at-rule holds.
func ruleSets(sheet []byte) iter.Seq2[string, []declaration] {
	return func(yield func(string, []declaration) bool) {
		p := css.NewParser(parse.NewInputBytes(sheet), false)
		skipped := 0 // how many at-rules deep it is, from the first that does not apply
		for kind, name := range items(p) {
			switch {
			case kind == css.BeginAtRuleGrammar && (skipped > 0 || !appliesOnScreen(name, textOf(p))):
				skipped++
			case kind == css.EndAtRuleGrammar:
				skipped = max(skipped-1, 0)
			case kind == css.BeginRulesetGrammar && skipped == 0:
				if selectors := textOf(p); !yield(selectors, declarationsIn(p)) {
					return
				}
			}
		}
	}
}

func appliesOnScreen(atRule, condition string) bool {
	screens := []string{"all", "screen", "only screen", "(prefers-color-scheme:light)"}
	return atRule == "@layer" || atRule == "@media" && slices.Contains(screens, condition)
}

// parseDeclarations reads a style attribute.
func parseDeclarations(text string) []declaration {
	return declarationsIn(css.NewParser(parse.NewInputString(text), true))
}

// declarationsIn reads to the end of a block. It keeps the declarations that bear
// on a drawing and make sense, so that one which does not leaves another in force.
func declarationsIn(p *css.Parser) (kept []declaration) {
	depth := 0
	for kind, name := range items(p) {
		switch kind {
		case css.BeginRulesetGrammar, css.BeginAtRuleGrammar:
			depth++
		case css.EndRulesetGrammar, css.EndAtRuleGrammar:
			if depth--; depth < 0 {
				return kept
			}
		case css.DeclarationGrammar, css.CustomPropertyGrammar:
			value, important := strings.CutSuffix(textOf(p), "!important")
			if value, ok := accept(name, strings.TrimSpace(value)); ok && depth == 0 {
				kept = append(kept, declaration{name, value, important})
			}
		}
	}
	return kept
}

// items yields the kind and name of each thing that p reads, mistakes included.
func items(p *css.Parser) iter.Seq2[css.GrammarType, string] {
	return func(yield func(css.GrammarType, string) bool) {
		for {
			kind, _, name := p.Next()
			if kind == css.ErrorGrammar && !p.HasParseError() || !yield(kind, string(name)) {
				return
			}
		}
	}
}

// textOf returns the selectors, condition or value that p has just read.
func textOf(p *css.Parser) string {
	var text strings.Builder
	for _, token := range p.Values() {
		text.Write(token.Data)
	}
	return strings.TrimSpace(text.String())
}
