package gltf

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"sort"

	"github.com/jostle/jostle/geom"
)

type bufferView struct{ Buffer, ByteOffset, ByteLength, ByteStride int }

// array is a run of elements in a buffer.
type array struct {
	BufferView    *int
	ByteOffset    int
	ComponentType int

	data          []byte
	stride, width int // in bytes, and in numbers
}

// Accessor is an array with perhaps a few elements replaced. It is read in place,
// so a false count costs nothing.
type Accessor struct {
	array
	Count      int
	Type       string
	Normalized bool
	Sparse     struct {
		Count           int
		Indices, Values array
	}
}

// maxCount is the most elements in an array.
const maxCount = 256 << 20

// The types of number.
const (
	int8s, uint8s, int16s, uint16s = 5120, 5121, 5122, 5123
	uint32s, float32s              = 5125, 5126
)

var (
	sizes  = map[int]int{int8s: 1, uint8s: 1, int16s: 2, uint16s: 2, uint32s: 4, float32s: 4}
	widths = map[string]int{"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}
)

// Accessor returns one that is safe to read, and has so many numbers to an element.
func (g *File) Accessor(i, width int) (*Accessor, error) {
	a, err := Find(g.Accessors, "accessor", i)
	if err != nil {
		return nil, err
	} else if widths[a.Type] != width {
		return nil, fmt.Errorf("accessor %d is of the wrong type, %.20q", i, a.Type)
	}
	err = g.open(&a.array, a.Count, width)
	if s := &a.Sparse; err == nil && s.Count != 0 {
		s.Values.ComponentType = a.ComponentType
		if err = g.open(&s.Indices, s.Count, 1); err == nil {
			err = g.open(&s.Values, s.Count, width)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("accessor %d: %w", i, err)
	}
	return a, nil
}

// open finds an array's bytes. One with no view is all zeros.
func (g *File) open(a *array, count, width int) error {
	size := sizes[a.ComponentType] * width
	switch {
	case size == 0:
		return fmt.Errorf("the component type %d is unknown", a.ComponentType)
	case count < 0 || count > maxCount:
		return fmt.Errorf("its count of %d cannot be true", count)
	case a.BufferView == nil:
		return nil
	}
	view, err := Find(g.BufferViews, "buffer view", *a.BufferView)
	if err != nil {
		return err
	}
	data, err := g.buffer(view.Buffer)
	if err != nil {
		return err
	}
	a.stride, a.width = max(view.ByteStride, size), width
	data = within(data, view.ByteOffset, view.ByteLength)
	if a.data = within(data, a.ByteOffset, len(data)-a.ByteOffset); count > 0 && (len(a.data) < size || (len(a.data)-size)/a.stride < count-1) {
		return fmt.Errorf("its %d elements run past the end of their buffer", count)
	}
	return nil
}

// within returns a part of data, or nothing if it is not all there.
func within(data []byte, offset, length int) []byte {
	if offset < 0 || length < 0 || offset > len(data) || length > len(data)-offset {
		return nil
	}
	return data[offset : offset+length]
}

// number returns one of an element's, and what the greatest of its type is.
func (a *array) number(i, k int) (value, full float64) {
	if a.data == nil {
		return 0, 1
	}
	data := a.data[i*a.stride:]
	switch a.ComponentType {
	case int8s:
		return float64(int8(data[k])), 1<<7 - 1
	case uint8s:
		return float64(data[k]), 1<<8 - 1
	case int16s:
		return float64(int16(binary.LittleEndian.Uint16(data[2*k:]))), 1<<15 - 1
	case uint16s:
		return float64(binary.LittleEndian.Uint16(data[2*k:])), 1<<16 - 1
	case uint32s:
		return float64(binary.LittleEndian.Uint32(data[4*k:])), 1<<32 - 1
	}
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*k:]))), 1
}

// At returns an element, which is zeros past the end.
func (a *Accessor) At(i int) (element [16]float64) {
	if i >= a.Count {
		return element
	}
	from := &a.array
	if k, found := sort.Find(a.Sparse.Count, func(k int) int {
		index, _ := a.Sparse.Indices.number(k, 0)
		return cmp.Compare(float64(i), index)
	}); found {
		from, i = &a.Sparse.Values, k
	}
	for k := range from.width {
		value, full := from.number(i, k)
		if element[k] = value; a.Normalized && full > 1 {
			element[k] = max(value/full, -1)
		}
	}
	return element
}

// Vector returns an element of three numbers.
func (a *Accessor) Vector(i int) geom.Vec3 {
	element := a.At(i)
	return vector(element[:])
}
