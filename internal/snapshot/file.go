package snapshot

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
)

// A file is the mark, the version (2 bytes), its own length (8), what it is of, the state, and a CRC-32C
// of all that (4). docs/snapshots.md describes the rest. Every version starts with the same two fields.
const (
	// Mark starts every file.
	Mark = "\x89Jostle\n"
	// Version is that of the files that are written. It goes up with each release that changes any world's state.
	Version = 1

	versionAt, lengthAt, headerSize = len(Mark), len(Mark) + 2, len(Mark) + 10
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Append appends a file that holds the state that v points to. The subject is a noun, such as "2D world".
func Append(dst []byte, subject string, v any) []byte {
	start := len(dst)
	e := encoder{out: append(dst, Mark...), numbers: map[identity]int{}}
	e.out = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint16(e.out, Version), 0)
	e.text(subject)

	p, root := rootOf(v)
	e.numbers[identity{p, root}] = 1
	e.column(p, column{runs: []run{root}, stride: p.size}, false)

	file := e.out[start:]
	binary.LittleEndian.PutUint64(file[lengthAt:], uint64(len(file)+crc32.Size))
	return binary.LittleEndian.AppendUint32(e.out, crc32.Checksum(file, castagnoli))
}

// Read fills the zero value that v points to with the state in a file. A world that is made
// so has nothing but state, and is fit only for [Copy]. After an error the value is of no use.
func Read(file []byte, subject string, v any) error {
	body, err := unwrap(file)
	if err != nil {
		return err
	}
	p, root := rootOf(v)
	d := decoder{left: body, known: []identity{{p, root}}, room: roomFor(len(body))}
	if got := d.text(); got != subject && d.err == nil {
		return fmt.Errorf("the snapshot is of a %.40s, not of a %s", got, subject)
	}
	if d.column(p, column{runs: []run{root}, stride: p.size}, false); len(d.left) > 0 {
		d.fail("it goes on after its end")
	}
	return d.err
}

// Subject returns what a file says that it is of, without checking it.
func Subject(file []byte) string {
	d := decoder{left: file[min(headerSize, len(file)):]}
	return d.text()
}

func rootOf(v any) (*plan, run) {
	pointer := reflect.ValueOf(v)
	return planOf(pointer.Type().Elem()), run{pointer.UnsafePointer(), 1}
}

// unwrap returns what lies between the header and the checksum, if they vouch for it.
func unwrap(file []byte) ([]byte, error) {
	if !bytes.HasPrefix(file, []byte(Mark)) {
		return nil, errors.New("this is not a Jostle snapshot")
	}
	end := len(file) - crc32.Size
	if end < headerSize {
		return nil, errors.New("the snapshot is cut short")
	}
	version, length := binary.LittleEndian.Uint16(file[versionAt:]), binary.LittleEndian.Uint64(file[lengthAt:])
	switch {
	case version > Version:
		return nil, fmt.Errorf("the snapshot is of version %d, and needs a newer Jostle; this one reads up to %d", version, Version)
	case length != uint64(len(file)):
		return nil, fmt.Errorf("the snapshot is damaged: it has %d bytes, and should have %d", len(file), length)
	case crc32.Checksum(file[:end], castagnoli) != binary.LittleEndian.Uint32(file[end:]):
		return nil, errors.New("the snapshot is damaged: its checksum is wrong")
	}
	return file[headerSize:end], nil
}

// An identity is what a pointer or a constant slice leads to. Each is stored once, and numbered from 1.
type identity struct {
	*plan
	run
}

// storable holds the types that are stored when they are in an interface. Any other value is stored as nil.
// Files refer to them by place, so the list may only grow.
var storable = []reflect.Type{
	nil, reflect.TypeFor[bool](), reflect.TypeFor[string](), reflect.TypeFor[[]byte](),
	reflect.TypeFor[int](), reflect.TypeFor[int8](), reflect.TypeFor[int16](), reflect.TypeFor[int32](), reflect.TypeFor[int64](),
	reflect.TypeFor[uint](), reflect.TypeFor[uint8](), reflect.TypeFor[uint16](), reflect.TypeFor[uint32](), reflect.TypeFor[uint64](),
	reflect.TypeFor[float32](), reflect.TypeFor[float64](),
}

// placeOf returns the place in storable of what an interface holds.
func placeOf(v reflect.Value) int {
	if v.IsNil() {
		return 0
	}
	return max(slices.Index(storable, v.Elem().Type()), 0)
}

// form returns the byte that starts a column, and for numbers, the width that they are stored at.
// It is the same on every machine.
func (p *plan) form(shared bool) (form byte, width int) {
	switch k := p.kind; {
	case k == reflect.Int:
		return 'i', 8
	case k == reflect.Uint:
		return 'u', 8
	case k == reflect.Bool:
		return 'b', 1
	case k <= reflect.Int64:
		return 'i', int(p.size)
	case k <= reflect.Uint64:
		return 'u', int(p.size)
	case k <= reflect.Float64:
		return 'f', int(p.size)
	case k == reflect.String:
		return '"', 0
	case k == reflect.Struct:
		return '{', 0
	case k == reflect.Array:
		return '#', 0
	case k == reflect.Interface:
		return '?', 0
	case k == reflect.Pointer:
		return '*', 0
	case shared:
		return '&', 0
	}
	return '[', 0
}

// stored reports whether files have a field.
func (f *field) stored() bool {
	return f.role != notState && f.kind != reflect.Func && f.size > 0 && (f.kind != reflect.Interface || f.NumMethod() == 0)
}
