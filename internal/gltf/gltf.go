// Package gltf reads what meshes and splats have in common in a glTF 2.0 file: the
// container, the tree of nodes and the arrays of numbers.
package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// maxObjects is the most JSON objects in a glTF file. Each takes far more room
// once it is read than the two bytes that it can be written in.
const maxObjects = 1_000_000

// ErrOther is the error for JSON that is not glTF.
var ErrOther = errors.New("the JSON is not glTF")

// File is as much of a glTF 2.0 file as bears on the shape of its scene.
type File struct {
	Asset              struct{ Version string }
	ExtensionsRequired []string

	Scene  int
	Scenes []struct{ Nodes []int }
	Nodes  []Node
	Meshes []Mesh
	Skins  []skin

	Accessors   []Accessor
	BufferViews []bufferView
	Buffers     []buffer

	// External reads a buffer that is in another file. If it is nil, that is an error.
	External func(name string) ([]byte, error) `json:"-"`

	chunk []byte // the binary part of a .glb
}

// Mesh is something that a node can show.
type Mesh struct {
	Primitives []Primitive
	Weights    []float64 // of the morph targets
}

// Primitive is a part of a mesh.
type Primitive struct {
	Attributes map[string]int
	Indices    *int
	Mode       *int
	Targets    []map[string]int
	Extensions struct {
		Draco  *struct{}                            `json:"KHR_draco_mesh_compression"`
		Splats *struct{ Kernel, ColorSpace string } `json:"KHR_gaussian_splatting"`
	}
}

// Find returns an element of one of the file's lists.
func Find[T any](list []T, what string, i int) (*T, error) {
	if i < 0 || i >= len(list) {
		return nil, fmt.Errorf("there is no %s %d", what, i)
	}
	return &list[i], nil
}

// Unpack finds the JSON and the buffer in the binary form: a header, and then chunks
// that each have a length and a type.
func Unpack(data []byte) (text, chunk []byte, err error) {
	const header, chunkHeader = 12, 8
	truncated := errors.New("the glTF is truncated")
	if len(data) < header+chunkHeader {
		return nil, nil, truncated
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("the glTF is version %d, and only version 2 is read", version)
	}
	for left := data[header:]; len(left) >= chunkHeader && chunk == nil; {
		length, kind := int64(binary.LittleEndian.Uint32(left)), string(left[4:chunkHeader])
		if left = left[chunkHeader:]; length > int64(len(left)) {
			return nil, nil, truncated
		}
		switch kind {
		case "JSON":
			text = left[:length]
		case "BIN\x00":
			chunk = left[:length]
		}
		left = left[length:]
	}
	return text, chunk, nil
}

// Parse reads a file's JSON, which the File then owns. The chunk is that of a .glb, or nil.
func Parse(text, chunk []byte) (*File, error) {
	if bytes.Count(text, []byte("{")) > maxObjects || bytes.Count(text, []byte(",")) > 10*maxObjects {
		return nil, errors.New("the glTF is too large: over 1,000,000 objects")
	}
	g := &File{chunk: chunk}
	switch err := json.Unmarshal(text, g); {
	case strings.HasPrefix(g.Asset.Version, "1"):
		return nil, errors.New("the glTF is version 1, and only version 2 is read")
	case err != nil:
		return nil, fmt.Errorf("the glTF's JSON is broken or truncated: %w", err)
	case g.Asset.Version == "" && g.Meshes == nil:
		return nil, ErrOther
	}
	return g, nil
}
