package scenefile

import (
	"path/filepath"

	"github.com/jostle/jostle/splat"
)

// dropSplats makes a toy of a capture.
func (l Loader) dropSplats(path string) (File, error) {
	clean := filepath.Clean(path)
	folder := newFolder(filepath.Dir(clean))
	folder.loader = l
	file, err := room(path, folder, "droptoy.yaml.tmpl", filepath.Base(clean))
	if err == nil {
		file.(*FileToy).Toy.File = filepath.Base(clean) // which may have bytes that YAML cannot
	}
	return file, err
}

// SetUp says which axis is up in the splats, if they were loaded as the scene, and reports whether they were.
func (f *FileToy) SetUp(up splat.Axis) bool {
	if f.dropped {
		f.Toy.Up = SplatAxis(up)
	}
	return f.dropped
}
