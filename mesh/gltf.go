package mesh

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxObjects is the most JSON objects in a glTF file. Each takes far more room
// once it is read than the two bytes that it can be written in.
const maxObjects = 1_000_000

// gltf is as much of a glTF 2.0 file as bears on the shape of its scene.
type gltf struct {
	Asset              struct{ Version string }
	ExtensionsRequired []string

	Scene  int
	Scenes []struct{ Nodes []int }
	Nodes  []node
	Meshes []model
	Skins  []skin

	Accessors   []accessor
	BufferViews []bufferView
	Buffers     []buffer

	chunk []byte // the binary part of a .glb
}

// find returns an element of one of the file's lists.
func find[T any](list []T, what string, i int) (*T, error) {
	if i < 0 || i >= len(list) {
		return nil, fmt.Errorf("there is no %s %d", what, i)
	}
	return &list[i], nil
}

// readGLB unpacks the binary form: a header, and then chunks that each have a
// length and a type.
func (b *builder) readGLB(data []byte) error {
	const header, chunkHeader = 12, 8
	truncated := errors.New("the glTF is truncated")
	if len(data) < header+chunkHeader {
		return truncated
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return fmt.Errorf("the glTF is version %d, and only version 2 is read", version)
	}
	var text, chunk []byte
	for left := data[header:]; len(left) >= chunkHeader && chunk == nil; {
		length, kind := int64(binary.LittleEndian.Uint32(left)), string(left[4:chunkHeader])
		if left = left[chunkHeader:]; length > int64(len(left)) {
			return truncated
		}
		switch kind {
		case "JSON":
			text, _ = decode(left[:length])
		case "BIN\x00":
			chunk = left[:length]
		}
		left = left[length:]
	}
	return b.readGLTF(text, chunk)
}

func (b *builder) readGLTF(text, chunk []byte) error {
	if bytes.Count(text, []byte("{")) > maxObjects || bytes.Count(text, []byte(",")) > 10*maxObjects {
		return errors.New("the glTF is too large: over 1,000,000 objects")
	}
	g := gltf{chunk: chunk}
	switch err := json.Unmarshal(text, &g); {
	case strings.HasPrefix(g.Asset.Version, "1"):
		return errors.New("the glTF is version 1, and only version 2 is read")
	case err != nil:
		return fmt.Errorf("the glTF's JSON is broken: %w", err)
	case g.Asset.Version == "" && g.Meshes == nil:
		return errUnknown
	}
	for _, method := range []string{"Draco", "meshopt"} {
		uses := func(extension string) bool { return strings.Contains(extension, "_"+strings.ToLower(method)+"_") }
		if slices.ContainsFunc(g.ExtensionsRequired, uses) {
			return compressed(method)
		}
	}
	if err := g.addScene(b); err != nil {
		return fmt.Errorf("in the glTF, %w", err)
	}
	if b.count == 0 && len(g.Meshes) > 0 {
		return errors.New("the glTF's scene has no triangles: points, lines and splats are not read")
	}
	return nil
}

func compressed(method string) error {
	return fmt.Errorf("the mesh is compressed with %s: export it again without compression", method)
}
