package mesh

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/gltf"
)

func (b *builder) readGLB(data []byte) error {
	text, chunk, err := gltf.Unpack(data)
	if err != nil {
		return err
	}
	text, _ = decode(text)
	return b.readGLTF(text, chunk)
}

func (b *builder) readGLTF(text, chunk []byte) error {
	g, err := gltf.Parse(text, chunk)
	if errors.Is(err, gltf.ErrOther) {
		return errUnknown
	} else if err != nil {
		return err
	}
	if b.beside != nil {
		g.External = buffersIn(b.beside)
	}
	for _, method := range []string{"Draco", "meshopt"} {
		uses := func(extension string) bool { return strings.Contains(extension, "_"+strings.ToLower(method)+"_") }
		if slices.ContainsFunc(g.ExtensionsRequired, uses) {
			return compressed(method)
		}
	}
	if err := (scene{g}).addTo(b); err != nil {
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

// buffersIn returns a function that reads buffers from a folder, up to maxBytes in all.
func buffersIn(folder fs.FS) func(name string) ([]byte, error) {
	room := int64(maxBytes)
	return func(name string) ([]byte, error) {
		if !fs.ValidPath(path.Clean(name)) || strings.ContainsAny(name, `:\`) {
			return nil, fmt.Errorf("the name %.80q leads outside the file's own folder", name)
		}
		file, err := folder.Open(path.Clean(name))
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%.80q is missing", name)
		} else if err != nil {
			return nil, err
		}
		defer file.Close()
		data, err := io.ReadAll(io.LimitReader(file, room+1))
		if room -= int64(len(data)); room < 0 {
			return nil, fmt.Errorf("the buffers are too large: over %d MiB", maxBytes>>20)
		}
		return data, err
	}
}
