package splat

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

const maxPLYHeader = 64 << 10

// plyHeader lists the tables of a PLY file, which it calls elements.
type plyHeader struct {
	order    binary.ByteOrder // nil for text
	elements []*element
	size     int64
}

type element struct {
	name       string
	count      int64
	properties []property
	rowSize    int  // in binary
	ragged     bool // it has a list, so its rows differ in length
}

type property struct {
	name   string
	kind   plyKind
	offset int
}

// plyKind is a type of number: 'i', 'u' or 'f', and its size in bytes.
type plyKind struct {
	class byte
	size  int
}

var plyKinds = map[string]plyKind{
	"char": {'i', 1}, "int8": {'i', 1}, "uchar": {'u', 1}, "uint8": {'u', 1},
	"short": {'i', 2}, "int16": {'i', 2}, "ushort": {'u', 2}, "uint16": {'u', 2},
	"int": {'i', 4}, "int32": {'i', 4}, "uint": {'u', 4}, "uint32": {'u', 4},
	"float": {'f', 4}, "float32": {'f', 4}, "double": {'f', 8}, "float64": {'f', 8},
	"int64": {'i', 8}, "uint64": {'u', 8},
}

func (k plyKind) read(order binary.ByteOrder, data []byte) float64 {
	var bits uint64
	switch k.size {
	case 1:
		bits = uint64(data[0])
	case 2:
		bits = uint64(order.Uint16(data))
	case 4:
		bits = uint64(order.Uint32(data))
	default:
		bits = order.Uint64(data)
	}
	switch spare := 64 - 8*k.size; {
	case k.class == 'u':
		return float64(bits)
	case k.class == 'i':
		return float64(int64(bits<<spare) >> spare)
	case k.size == 4:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

func readPLYHeader(src source) (h plyHeader, err error) {
	number, formatted := 0, false
	for line := range bytes.Lines(src.start(maxPLYHeader)) {
		number, h.size = number+1, h.size+int64(len(line))
		words := strings.Fields(string(line))
		if len(words) == 0 || !bytes.HasSuffix(line, []byte("\n")) && words[0] != "end_header" {
			continue
		}
		switch words[0] {
		case "format":
			formatted, err = true, h.setFormat(words)
		case "element":
			err = h.addElement(words)
		case "property":
			err = h.addProperty(words)
		case "end_header":
			if formatted {
				return h, nil
			}
			err = errors.New("it has ended, and named no format")
		}
		if err != nil {
			return h, fmt.Errorf("line %d of the PLY's header: %w", number, err)
		}
	}
	if src.Size() > maxPLYHeader {
		return h, errors.New("the PLY's header is too long: there is no end_header in the first 64 KiB")
	}
	return h, errors.New("the PLY is truncated: its header has no end")
}

func (h *plyHeader) setFormat(words []string) error {
	switch format := append(words, "")[1]; format {
	case "binary_little_endian":
		h.order = binary.LittleEndian
	case "binary_big_endian":
		h.order = binary.BigEndian
	case "ascii":
	default:
		return fmt.Errorf("the format %.40q is unknown", format)
	}
	return nil
}

func (h *plyHeader) addElement(words []string) error {
	if len(words) < 3 {
		return errors.New("an element needs a name and a count")
	}
	count, err := strconv.ParseUint(words[2], 10, 40)
	if err != nil {
		return fmt.Errorf("the count %.40q is false", words[2])
	}
	h.elements = append(h.elements, &element{name: words[1], count: int64(count)})
	return nil
}

func (h *plyHeader) addProperty(words []string) error {
	if len(words) < 3 || len(h.elements) == 0 {
		return errors.New("a property needs an element before it, a type and a name")
	}
	e := h.elements[len(h.elements)-1]
	if words[1] == "list" {
		e.ragged = true
		return nil
	}
	kind, known := plyKinds[words[1]]
	if !known {
		return fmt.Errorf("the type %.40q is unknown", words[1])
	}
	e.properties = append(e.properties, property{words[2], kind, e.rowSize})
	e.rowSize += kind.size
	return nil
}

// element returns the one with a name, or else an empty one.
func (h *plyHeader) element(name string) *element {
	if i := slices.IndexFunc(h.elements, func(e *element) bool { return e.name == name }); i >= 0 {
		return h.elements[i]
	}
	return &element{name: name}
}

// column returns the place of a property in a row, or -1.
func (e *element) column(name string) int {
	return slices.IndexFunc(e.properties, func(p property) bool { return p.name == name })
}

func (e *element) has(name string) bool { return e.column(name) >= 0 }

// columns returns the places of some properties, all of which must be there.
func (e *element) columns(names string) (places []int, err error) {
	for name := range strings.FieldsSeq(names) {
		if !e.has(name) {
			return nil, fmt.Errorf("the PLY's %s has no property %s, which splats need", e.name, name)
		}
		places = append(places, e.column(name))
	}
	return places, nil
}

// harmonics returns the places of the red, green and blue of each harmonic.
func (e *element) harmonics() (places [][3]int, err error) {
	var rest []int
	for name := "f_rest_0"; e.has(name); name = "f_rest_" + strconv.Itoa(len(rest)) {
		rest = append(rest, e.column(name))
	}
	n := len(rest) / 3
	if len(rest)%3 != 0 || !wholeDegrees(n) {
		return nil, fmt.Errorf("the PLY has %d f_rest properties, and harmonics take 9, 24, 45 or 72", len(rest))
	}
	for k := range n {
		places = append(places, [3]int{rest[k], rest[n+k], rest[2*n+k]})
	}
	return places, nil
}
