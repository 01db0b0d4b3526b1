package splat

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An opener opens a file that another one names, and tells its size.
type opener func(name string) (file io.ReadCloser, size int64, err error)

func checkLocal(name string) error {
	if !filepath.IsLocal(name) || strings.Contains(name, "://") {
		return fmt.Errorf("the name %.80q leads outside the file's own folder", name)
	}
	return nil
}

// beside is the opener for the folder that s is in. No name or link leads out of that.
func (s source) beside(name string) (io.ReadCloser, int64, error) {
	if err := checkLocal(name); err != nil {
		return nil, 0, err
	}
	root, err := os.OpenRoot(filepath.Dir(s.path))
	if err != nil {
		return nil, 0, err
	}
	defer root.Close()
	info, err := root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, fmt.Errorf("%.80q is missing", name)
	case err != nil:
		return nil, 0, err
	case !info.Mode().IsRegular(): // a pipe might never end
		return nil, 0, fmt.Errorf("%.80q is not a file", name)
	}
	if !slices.Contains(*s.opened, name) {
		*s.opened = append(*s.opened, name)
	}
	file, err := root.Open(name)
	return file, info.Size(), err
}
