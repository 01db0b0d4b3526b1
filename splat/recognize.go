package splat

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

const sogIndex = "meta.json"

// A decoder reads one format, and leaves its numbers in the file's own axes.
type decoder func(source) (File, error)

// Is reports cheaply whether a path is one for [Load], and not a mesh, a scene or
// anything else. It may still be broken. Every PLY is one, so that Load can say what else
// it holds, and so is a glTF that has both splats and triangles.
func Is(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".ply", ".splat", ".spz", ".sog":
		return true
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return false // to look into a pipe would use it up
	}
	src, err := openSource(path)
	if err != nil {
		return false
	}
	defer src.close()
	_, err = src.recognize()
	return err == nil
}

func (s source) recognize() (decoder, error) {
	start := s.start(1024)
	switch {
	case bytes.HasPrefix(start, []byte("ply")):
		return decodePLY, nil
	case startsLikeDotSplat(start) || strings.EqualFold(filepath.Ext(s.path), ".splat"):
		return decodeDotSplat, nil
	}
	return nil, errors.New("the file is not splats")
}
