package busy

import (
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
)

// storedSteps is how far a scene goes on from a snapshot that was stored.
const storedSteps = 20

// Snapshots returns each busy scene's worlds, half way through its run, by the names that they are stored under.
func Snapshots() (map[string][]byte, error) {
	named := map[string][]byte{}
	for _, k := range kinds {
		s := k.busy(1)
		if _, err := run(s, 0, k.middle()); err != nil {
			return nil, err
		}
		for i, file := range s.save() {
			named[k.fileName(i)] = file
		}
	}
	return named, nil
}

// middle is a little past half way, when there are grabs, and grains in flight.
func (k kind) middle() int { return k.steps/2 + 18 }

func (k kind) fileName(world int) string { return fmt.Sprintf("%s-%d.snapshot.gz", k.name, world) }

// resume goes on with the busy scene from its snapshots, which may be from another machine and an earlier release.
func (k kind) resume(stored fs.FS, workers int) ([]string, error) {
	names, err := fs.Glob(stored, k.name+"-*.snapshot.gz")
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("nothing is stored as %s", k.fileName(0))
	}
	files := make([][]byte, len(names))
	for i, name := range names {
		if files[i], err = Unzip(stored, name); err != nil {
			return nil, err
		}
	}
	s := k.empty(workers)
	if err := s.restore(files); err != nil {
		return nil, err
	}
	return run(s, k.middle(), storedSteps)
}

// Unzip returns what a gzip file holds.
func Unzip(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	content, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(content)
}
