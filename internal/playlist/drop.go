package playlist

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
)

const (
	dropPrefix    = "drop/" // gallery names have no slash
	scratchPrefix = "jostle-drop"
)

func isDrop(name string) bool { return strings.HasPrefix(name, dropPrefix) }

// Drop makes a scene of some files, given by their names, and offers it in the place of the
// last drop. It returns the scene's name. The scene can read no other file.
func (l *List) Drop(files map[string][]byte) (name string, err error) {
	lead, err := leadOf(slices.Sorted(maps.Keys(files)))
	if err != nil {
		return "", err
	}
	// The readers want files, so there are some for just as long as the scene takes to build.
	o := &offer{Name: dropPrefix + lead, load: func(func(string)) (scenefile.File, display.Sim, error) {
		folder, err := l.scratch.write(files)
		defer l.scratch.remove(folder)
		if err != nil {
			return nil, nil, unplaced(err)
		}
		file, sim, err := l.stage(scenefile.Loader{Flat: true}.Load(filepath.Join(folder, lead)))
		return file, sim, unplaced(err)
	}}
	file, err := o.prepare()
	if err != nil {
		return "", err
	}
	l.publish(o, file)
	return o.Name, nil
}

// leadOf returns the file to play, which may name the others.
func leadOf(names []string) (string, error) {
	for _, name := range names {
		if !filepath.IsLocal(name) || filepath.Base(name) != name || name == "." {
			return "", fmt.Errorf("%.80q is not a file's name", name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	switch {
	case len(names) == 0:
		return "", errors.New("no file came")
	case len(names) > 1 && rank(names[0]) == rank(names[1]):
		return "", fmt.Errorf("%s and %s came together: drop one thing at a time, with any files that it names", names[0], names[1])
	}
	return names[0], nil
}

// rank is lower for a kind of file that may name the other kinds.
func rank(name string) int {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".yaml", ".yml":
		return 0
	case ".json":
		return 1
	case ".gltf":
		return 2
	case ".bin", ".mtl", ".txt", ".md", ".png", ".jpg", ".jpeg", ".webp":
		return 4
	}
	return 3
}

// unplaced takes a drop's folder out of an error, since it is gone before anyone could look there.
func unplaced(err error) error {
	if err == nil {
		return err
	}
	told := &player.Mistake{Message: unplace(err.Error())}
	if mistake, ok := errors.AsType[*player.Mistake](err); ok {
		told.Quote = mistake.Quote
	}
	return told
}

func unplace(text string) string {
	folder := regexp.QuoteMeta(filepath.Join(os.TempDir(), scratchPrefix)) + `\d+[/\\]`
	return regexp.MustCompile(folder).ReplaceAllString(text, "")
}

// scratch keeps track of temporary folders, so that none outlives a program that is stopped while it reads one.
type scratch struct {
	mutex   sync.Mutex
	folders []string
	closed  bool
}

// write puts files in a new folder, which must be removed even if there is an error.
func (s *scratch) write(files map[string][]byte) (folder string, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return "", os.ErrClosed
	}
	if folder, err = os.MkdirTemp("", scratchPrefix); err != nil {
		return "", err
	}
	s.folders = append(s.folders, folder)
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			return folder, err
		}
	}
	return folder, nil
}

func (s *scratch) remove(folder string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.Index(s.folders, folder); i >= 0 {
		s.folders = slices.Delete(s.folders, i, i+1)
		os.RemoveAll(folder)
	}
}

func (s *scratch) close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, folder := range s.folders {
		os.RemoveAll(folder)
	}
	s.folders, s.closed = nil, true
}
