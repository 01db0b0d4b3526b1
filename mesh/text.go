package mesh

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jostle/jostle/geom"
)

// decode returns a text file with one byte to each ASCII character and no byte
// order mark, or false if the file is not text. Only comments and names are ever
// beyond ASCII, so their encoding does not matter.
func decode(data []byte) ([]byte, bool) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text = bytes.TrimRight(text, "\x00\x1a") // padding, and the mark that DOS ends a file with
	return text, err == nil && bytes.IndexByte(text, 0) < 0
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// statements calls do with the words of each line that has any, and adds the line's
// number to its error. A backslash joins a line to the next, and # begins a comment.
func statements(text []byte, do func(words []string) error) error {
	var words []string
	number := 0
	for line := range strings.SplitSeq(lineEnds.Replace(string(text))+"\n", "\n") {
		number++
		if at := strings.IndexByte(line, '#'); at == 0 || at > 0 && line[at-1] != '.' { // 1.#INF is a broken number
			line = line[:at]
		}
		line, goesOn := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for word := range strings.FieldsSeq(strings.TrimPrefix(line, "\ufeff")) { // files get joined, marks and all
			if len(words) > maxCorners+1 {
				break
			}
			words = append(words, word)
		}
		// A path may end in a backslash too, so only numbers go on.
		if len(words) == 0 || goesOn && (words[0] == "v" || words[0] == "f") {
			continue
		}
		if err := do(words); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		words = words[:0]
	}
	return nil
}

// point reads three coordinates. Whatever follows them is a weight or a colour.
func point(words []string) (geom.Vec3, error) {
	var xyz [3]float64
	if len(words) < len(xyz) {
		return geom.Vec3{}, errors.New("a vertex needs three coordinates")
	}
	for i := range xyz {
		var err error
		// Some exporters write numbers as their user's language does.
		if xyz[i], err = strconv.ParseFloat(strings.Replace(words[i], ",", ".", 1), 64); err != nil {
			return geom.Vec3{}, fmt.Errorf("the coordinate %.40q is not a number", words[i])
		}
	}
	p := geom.V3(xyz[0], xyz[1], xyz[2])
	return p, checkPoints(p)
}
