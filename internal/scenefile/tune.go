package scenefile

import (
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
)

// Tune chimes as a joint moves, like the pins on the drum of a music box.
type Tune struct {
	Source *document.Node `json:"-"`
	Notes  Notes          `json:"notes" need:"yes"`
	Every  Amount         `json:"every" need:"yes"` // the travel from one beat to the next
}

// Check wants some travel between beats.
func (t *Tune) Check() error {
	if t.Every.Value < 1e-6 {
		return t.Source.Get("every").Want("the travel from one beat to the next, such as 45deg")
	}
	return nil
}

// Notes holds the notes of each beat, in semitones above C5. It is
// written as words, such as "C5 - E5+G5 F#5": a dash is a rest, and a plus makes a chord.
type Notes [][]int

// Decode implements [document.Decoder].
func (notes *Notes) Decode(n *document.Node) error {
	const mostBeats, mostAtOnce = 10_000, 4
	for word := range strings.FieldsSeq(n.Text) {
		if word == "|" { // a bar line is only for the reader
			continue
		}
		var chord []int
		for name := range strings.SplitSeq(word, "+") {
			if note, ok := semitones(name); ok {
				chord = append(chord, note)
			} else if word != "-" {
				return n.Errorf("%.20q is not a note from C3 to C7, such as C5, F#4 or Bb5, a chord such as C5+E5, or a rest, -", word)
			}
		}
		if *notes = append(*notes, chord); len(*notes) > mostBeats || len(chord) > mostAtOnce {
			return n.Errorf("has more than the limit of %d beats, or of %d notes in a chord", mostBeats, mostAtOnce)
		}
	}
	if len(*notes) == 0 {
		return n.Want("notes with spaces between them, such as C5 E5 G5")
	}
	return nil
}

// semitones reads a letter, perhaps a sharp or a flat, and an octave.
func semitones(name string) (note int, ok bool) {
	const scale = "C.D.EF.G.A.B"
	if len(name) < 2 || name[0] == '.' {
		return 0, false
	}
	step := strings.Index(scale, strings.ToUpper(name[:1]))
	shift, known := map[string]int{"": 0, "#": 1, "b": -1}[name[1:len(name)-1]]
	octave, err := strconv.Atoi(name[len(name)-1:])
	note = step + shift + len(scale)*(octave-5)
	return note, step >= 0 && known && err == nil && max(note, -note) <= 2*len(scale)
}
