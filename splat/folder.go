package splat

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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
	file, err := root.Open(name)
	return file, info.Size(), err
}

// zipFolder returns the opener for the topmost folder in a zip that has a file of some
// name. People zip a folder as often as they zip what is in it.
func zipFolder(src source, holding string) (opener, error) {
	archive, err := zip.NewReader(src, src.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("the zip is truncated or broken: %w", err)
	}
	files, folder := map[string]*zip.File{}, ""
	for _, f := range archive.File {
		name := path.Clean(strings.ReplaceAll(f.Name, `\`, "/"))
		if files[name] = f; path.Base(name) == holding && (folder == "" || strings.Count(name, "/") < strings.Count(folder, "/")) {
			folder = name
		}
	}
	return func(name string) (io.ReadCloser, int64, error) {
		if err := checkLocal(name); err != nil {
			return nil, 0, err
		}
		f := files[path.Join(path.Dir(folder), name)]
		if f == nil {
			return nil, 0, fmt.Errorf("%.80q is missing", name)
		}
		file, err := f.Open() // which gives no more than the size that is claimed
		return file, int64(min(f.UncompressedSize64, 1<<62)), err
	}, nil
}
