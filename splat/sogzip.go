//go:build !jostle_nosog

package splat

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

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
