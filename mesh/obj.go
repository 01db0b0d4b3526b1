package mesh

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/jostle/jostle/geom"
)

// readOBJ reads the vertices first, since a face may come before its own.
func (b *builder) readOBJ(text []byte) error {
	var points []geom.Vec3
	triangles := 0
	err := statements(text, func(words []string) error {
		switch words[0] {
		case "f":
			triangles += max(len(words)-3, 0)
		case "v":
			p, err := point(words[1:])
			if points = append(points, p); err != nil {
				return err
			}
		}
		if triangles > maxTriangles || len(points) > 3*maxTriangles {
			return errTooMany
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case triangles == 0 && len(points) == 0:
		return fmt.Errorf("%w, or is one with nothing in it", errUnknown)
	case triangles == 0:
		return errors.New("the OBJ has vertices but no faces: points, lines and curved patches are not read")
	}

	var face []geom.Vec3
	seen := 0
	return statements(text, func(words []string) error {
		if words[0] == "v" {
			seen++
		}
		if words[0] != "f" {
			return nil
		}
		face = face[:0]
		for _, word := range words[1:] {
			i, err := vertexIndex(word, seen, len(points))
			if err != nil {
				return err
			}
			face = append(face, points[i])
		}
		if len(face) < 3 {
			return errors.New("a face needs three corners")
		}
		return b.face(face)
	})
}

// vertexIndex reads a corner such as 7, 7/2/5 or -1, which is the last one seen.
func vertexIndex(word string, seen, all int) (int, error) {
	number, _, _ := strings.Cut(word, "/")
	n, err := strconv.Atoi(number)
	i := n - 1
	if n < 0 {
		i = seen + n
	}
	if err != nil {
		return 0, fmt.Errorf("the corner %.40q is not the number of a vertex", word)
	} else if i < 0 || i >= all {
		return 0, fmt.Errorf("a face uses vertex %d, but they run from 1 to %d", n, all)
	}
	return i, nil
}
