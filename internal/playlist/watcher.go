package playlist

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"golang.org/x/text/unicode/norm"
)

// settle is how long the files must be left alone before they count as saved. An
// editor may empty a file, or move it away, just before it writes the new one.
const settle = 80 * time.Millisecond

// A watcher tells when any of some files has been saved. It watches their folders, since
// many editors save by putting a new file in the place of the old. A nil one watches nothing.
type watcher struct {
	system *fsnotify.Watcher
	warn   func(error)

	mutex sync.Mutex
	paths map[string]bool
}

func newWatcher(warn func(error)) (*watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	return &watcher{system: system, warn: warn, paths: map[string]bool{}}, nil
}

// add watches a path, which need not exist yet, and what it links to.
func (w *watcher) add(path string) {
	if w == nil {
		return
	}
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	w.addEntry(path)
	if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
		w.addEntry(target)
	}
}

// addEntry watches a name in its folder, or if that folder is missing, watches for the folder.
func (w *watcher) addEntry(path string) {
	// The system has one watch for a folder, however many names lead there, so use its true one.
	folder, err := filepath.EvalSymlinks(filepath.Dir(path))
	if errors.Is(err, fs.ErrNotExist) && filepath.Dir(path) != path {
		w.addEntry(filepath.Dir(path))
		return
	} else if err != nil {
		return // whoever reads the file will say why
	}
	w.mutex.Lock()
	w.paths[fold(filepath.Join(folder, filepath.Base(path)))] = true
	w.mutex.Unlock()
	if err := w.system.Add(folder); err != nil && !errors.Is(err, fsnotify.ErrClosed) {
		w.warn(err)
	}
}

// fold gives one spelling to names that macOS or Windows may take for the same. Elsewhere that costs at most a needless reload.
func fold(path string) string { return strings.ToLower(norm.NFC.String(path)) }

// forget makes way for the paths of a scene that is about to be read again.
func (w *watcher) forget() {
	if w != nil {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		clear(w.paths)
	}
}

func (w *watcher) concerns(event fsnotify.Event) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.paths[fold(event.Name)] && event.Op != fsnotify.Chmod
}

// run calls saved, one call at a time, until the watcher is closed.
func (w *watcher) run(saved func()) {
	if w == nil {
		return
	}
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.system.Events:
			if !open {
				return
			}
			if w.concerns(event) {
				settled = time.After(settle)
			}
		case <-w.system.Errors: //nolint:errcheck // events have been lost, and any of them may have mattered
			settled = time.After(settle)
		case <-settled:
			saved()
		}
	}
}

func (w *watcher) close() {
	if w != nil {
		w.system.Close()
	}
}
