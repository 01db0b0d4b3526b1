package playlist

import (
	"errors"
	"io"
	"os"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/player"
)

// quoted adds the lines round a mistake in a scene file to its error.
func quoted(err error) error {
	placed, ok := errors.AsType[*document.Error](err)
	if !ok {
		return err
	}
	if info, unread := os.Stat(placed.File); unread != nil || !info.Mode().IsRegular() {
		return err
	}
	file, unread := os.Open(placed.File)
	if unread != nil {
		return err
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, document.MaxBytes)) // quote what there is
	return &player.Mistake{Message: err.Error(), Quote: quote(document.Lines(text), placed.Line, placed.Column)}
}

// quote returns a line, with the two before it and the one after, cut down to the part near a column.
func quote(lines []string, line, column int) *player.Quote {
	const width = 120
	if line < 1 || line > len(lines) {
		return nil
	}
	skip := 0
	if column > width {
		skip = column - width/2
	}
	q := &player.Quote{First: max(line-2, 1), Line: line, Column: column - skip}
	for _, text := range lines[q.First-1 : min(line+1, len(lines))] {
		runes := []rune(text)
		runes = runes[min(skip, len(runes)):]
		if len(runes) > 2*width {
			runes = append(runes[:2*width], '…')
		}
		q.Lines = append(q.Lines, string(runes))
	}
	return q
}
