package mesh

import (
	"errors"
	"fmt"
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
