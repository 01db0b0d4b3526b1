package scenefile

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// watch notes how a file is, just before it is read. For a folder, such as a SOG's, it notes what is in it.
func (f *folder) watch(path string) {
	entries, _ := os.ReadDir(path) // a file has none
	for _, entry := range entries {
		if !entry.IsDir() {
			f.watch(filepath.Join(path, entry.Name()))
		}
	}
	if info, err := os.Stat(path); err == nil {
		f.seen[path] = info
	}
}

// Stale reports whether the scene's own file, or one that it has read, has changed since.
func (h *Header) Stale() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(h.folder.seen)), func(path string) bool {
		now, err := os.Stat(path)
		return err != nil || !unchanged(h.folder.seen[path], now)
	})
}

func unchanged(then, now fs.FileInfo) bool {
	return os.SameFile(then, now) && then.Size() == now.Size() && then.ModTime().Equal(now.ModTime())
}
