package scenefile

import (
	"fmt"
	"io"
	"path/filepath"
)

// drop3 is what the floor's template needs to know.
type drop3 struct {
	Title  string
	Up     string
	Copies int // how many small ones there is room for
}

func (l Loader) dropMesh(path string, r io.Reader) (File, error) {
	beside := &neighbours{Loader: l, dir: filepath.Dir(path)}
	m, err := beside.readMesh(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	folder := newFolder("")
	folder.meshes[dropped], folder.assets[dropped] = m, asset{beside: beside.opened}
	d := drop3{Title: filepath.Base(path), Up: "y", Copies: min(maxTriangles/8/len(m.Triangles), 20)}
	if hasExtension(path, ".stl") {
		d.Up = "z"
	}
	return room(path, folder, "drop3.yaml.tmpl", d)
}
