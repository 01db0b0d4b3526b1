package playlist

import (
	"io/fs"
	"os"
	"sync"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/toystage"
)

// An offer is a scene that any number of pages may open.
type offer struct {
	Name    string
	Picture bool

	mutex sync.Mutex
	// load reads and builds the scene, and tells note of each file before it is read.
	load    func(note func(path string)) (scenefile.File, display.Sim, error)
	watcher *watcher
	ready   display.Sim            // built, and not yet given to a page
	read    map[string]fs.FileInfo // how its files were then
}

func (l *List) newOffer(s Source, w *watcher) *offer {
	return &offer{Name: s.Name, Picture: s.Picture, watcher: w, load: func(note func(string)) (scenefile.File, display.Sim, error) {
		return l.stage(s.Read(scenefile.Loader{Note: note}))
	}}
}

// stage builds a file that has just been read, and quotes the line of any mistake.
func (l *List) stage(file scenefile.File, err error) (scenefile.File, display.Sim, error) {
	var sim display.Sim
	if err == nil {
		sim, err = l.build(file)
	}
	if err != nil {
		return nil, nil, quoted(err)
	}
	return file, sim, nil
}

// prepare builds the scene for the next page that opens it.
func (o *offer) prepare() (scenefile.File, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.rebuild()
}

// open gives a page a simulation of its own. A toy is slow to make, so each page gets a copy of one.
func (o *offer) open() (display.Sim, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.ready == nil || o.stale() {
		if _, err := o.rebuild(); err != nil {
			return nil, err
		}
	}
	if toy, ok := o.ready.(*toystage.Stage); ok {
		return toy.Clone(), nil
	}
	sim := o.ready
	o.ready = nil
	return sim, nil
}

func (o *offer) rebuild() (file scenefile.File, err error) {
	o.read = map[string]fs.FileInfo{}
	o.watcher.forget()
	file, o.ready, err = o.load(func(path string) {
		o.watcher.add(path)
		o.read[path], _ = os.Stat(path) // nil if it is missing
	})
	return file, err
}

// stale reports whether a file has changed since it was read. A network's
// file system tells no watcher, and there it is reloading the page that finds out.
func (o *offer) stale() bool {
	for path, then := range o.read {
		now, err := os.Stat(path)
		if err != nil || !os.SameFile(then, now) || then.Size() != now.Size() || !then.ModTime().Equal(now.ModTime()) {
			return true
		}
	}
	return false
}
