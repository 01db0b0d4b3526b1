package player

import "errors"

// A Mistake is an error in a scene file, which the page shows with the lines round it.
type Mistake struct {
	Message string
	Quote   *Quote // may be nil
}

func (m *Mistake) Error() string { return m.Message }

// A Quote is a few lines of a file. Lines and columns count from 1.
type Quote struct {
	Lines  []string `json:"lines"`
	First  int      `json:"first"`  // the number of the first
	Line   int      `json:"line"`   // and of the one at fault
	Column int      `json:"column"` // in characters of that line, as it is quoted
}

// Trouble is an error as the page is told it. The zero value is none.
type Trouble struct {
	Problem string `json:"problem"`
	Quote   *Quote `json:"quote,omitempty"`
}

// TroubleOf returns an error, with its quote if it is a [Mistake].
func TroubleOf(err error) Trouble {
	t := Trouble{Problem: err.Error()}
	if mistake, ok := errors.AsType[*Mistake](err); ok {
		t.Quote = mistake.Quote
	}
	return t
}
