package document

import "strings"

// A comma within a number marks the decimals in some languages and the thousands in
// others, and within brackets it ends a value. So it is never read, only pointed out.

// isDigitsAndComma reports whether the texts on either side of a comma could be one number.
func isDigitsAndComma(before, after string) bool {
	const digits = "0123456789"
	before = strings.TrimLeft(before, "+-")
	return before != "" && strings.Trim(before, digits) == "" && strings.IndexAny(after, digits) == 0
}

func (n *Node) commaError(number string) error {
	return n.Errorf("%s has a comma in it; write decimals with a point, as in 0.5, and thousands with no mark", quote(number))
}

// wantNumber is [Node.Want] for what should have been a number.
func (n *Node) wantNumber(what string) error {
	if before, after, _ := strings.Cut(strings.TrimSpace(n.Text), ","); isDigitsAndComma(before, after) {
		return n.commaError(n.Text)
	}
	return n.Want(what)
}

// splitNumber returns the first number that a comma has cut in two, if that is why a
// list has more than the length it should: 0,5 in [0,5, 1] or [0,5,1,5], but none in [1,2,3].
func (n *Node) splitNumber(length int) (number string) {
	tight := 0
	for i := len(n.Items) - 1; i > 0; i-- {
		a, b := n.Items[i-1], n.Items[i]
		if a.line == b.line && a.column+len(a.Text)+1 == b.column {
			if tight++; isDigitsAndComma(a.Text, b.Text) {
				number = a.Text + "," + b.Text
			}
		}
	}
	if count := len(n.Items); count > length && (tight < count-1 || count == 2*length) {
		return number
	}
	return ""
}
