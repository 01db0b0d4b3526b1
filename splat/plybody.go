package splat

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
)

// rowReaders holds what to do with each row of the elements that are wanted.
type rowReaders map[*element]func(i int, row []float64)

// needed returns the elements up to the last of some, once it is sure that the file has room for them.
func (h *plyHeader) needed(src source, wanted ...*element) ([]*element, error) {
	last := -1
	for _, e := range wanted {
		last = max(last, slices.Index(h.elements, e))
	}
	need := h.size
	for _, e := range h.elements[:last+1] {
		size := e.rowSize
		if h.order == nil {
			size = 2 * len(e.properties) // a digit and a space
		}
		if e.ragged && e.count > 0 {
			return nil, fmt.Errorf("the PLY's %.40s has a list, which splats do not", e.name)
		}
		need += e.count * int64(size)
	}
	vertex := h.element("vertex")
	switch spare := src.Size() - need; {
	case spare < 0:
		return nil, truncated("PLY", vertex.count, need, src.Size())
	case spare > 0 && h.order != nil && h.endsAfter(last+1) && spare%int64(vertex.rowSize) == 0: // anything else is padding
		return nil, fmt.Errorf("the PLY's count of %d splats is false: it has %d more", vertex.count, spare/int64(vertex.rowSize))
	}
	return h.elements[:last+1], nil
}

// endsAfter reports whether there are no rows beyond those of the first n elements.
func (h *plyHeader) endsAfter(n int) bool {
	return !slices.ContainsFunc(h.elements[n:], func(e *element) bool { return e.count > 0 })
}

// readRows goes through the first elements of the file.
func (h *plyHeader) readRows(src source, elements []*element, readers rowReaders) error {
	body := src.from(h.size)
	lines := bufio.NewScanner(body)
	for _, e := range elements {
		do := readers[e]
		if do == nil {
			do = func(int, []float64) {}
		}
		var err error
		if h.order == nil {
			err = e.readText(lines, do)
		} else {
			err = e.readBinary(body, h.order, do)
		}
		if err != nil {
			return err
		}
	}
	if h.order == nil && h.endsAfter(len(elements)) && lines.Scan() && len(bytes.Fields(lines.Bytes())) > 1 {
		return errors.New("the PLY's count is false: it has more rows than it says")
	}
	return nil
}

func (e *element) readBinary(body io.Reader, order binary.ByteOrder, do func(int, []float64)) error {
	row := make([]float64, len(e.properties))
	usual := order == little && !slices.ContainsFunc(e.properties, func(p property) bool { return p.kind != plyKinds["float"] })
	return eachRow(body, int(e.count), e.rowSize, func(i int, data []byte) {
		for k := range row {
			if p := &e.properties[k]; usual {
				row[k] = float64(floatAt(data[p.offset:]))
			} else {
				row[k] = p.kind.read(order, data[p.offset:])
			}
		}
		do(i, row)
	})
}

func (e *element) readText(lines *bufio.Scanner, do func(int, []float64)) error {
	row := make([]float64, len(e.properties))
	for i := 0; i < int(e.count) && len(row) > 0; {
		if !lines.Scan() {
			if errors.Is(lines.Err(), bufio.ErrTooLong) {
				return fmt.Errorf("row %d of the PLY is too long: over 64 KiB", i+1)
			}
			return cmp.Or(lines.Err(), fmt.Errorf("the PLY is truncated, or its count is false: it has %d rows of %d", i, e.count))
		}
		n := 0
		for word := range bytes.FieldsSeq(lines.Bytes()) {
			if n < len(row) {
				var ok bool
				if row[n], ok = parseNumber(word); !ok {
					return fmt.Errorf("in row %d of the PLY, %.40q is not a number", i+1, word)
				}
			}
			n++
		}
		if n == 0 {
			continue
		} else if n != len(row) {
			return fmt.Errorf("the PLY is truncated or broken: row %d has %d numbers, not %d", i+1, n, len(row))
		}
		do(i, row)
		i++
	}
	return nil
}

func parseNumber(word []byte) (value float64, ok bool) {
	value, err := strconv.ParseFloat(string(word), 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return math.NaN(), bytes.HasPrefix(word, []byte("-nan")) // as C writes it
	}
	return value, true
}
