// Package playlist keeps the scenes that `jostle play` offers: the gallery, a
// file that it reads again each time that is saved, and what was last dropped on the page.
package playlist

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
)

// A Source is a scene, and the way to read it.
type Source struct {
	Name    string
	Picture bool // whether the page has one of it
	// Read must read any file through the loader, which is how the list learns what to watch.
	Read func(scenefile.Loader) (scenefile.File, error)
}

// A Builder puts a file on the stage that suits it.
type Builder func(scenefile.File) (display.Sim, error)

// List is the scenes on offer. Any number of goroutines may use it.
type List struct {
	build   Builder
	scratch scratch

	mutex    sync.Mutex
	scenes   []player.Scene // replaced, never changed, since the players share it
	editions int
	watchers []*watcher
}

// New returns an empty list, which must be closed.
func New(build Builder) *List { return &List{build: build} }

// Scenes returns what is on offer now.
func (l *List) Scenes() []player.Scene {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.scenes
}

// Add offers a scene that never changes. It is built only when a page asks for it.
func (l *List) Add(s Source) error {
	file, err := s.Read(scenefile.Loader{})
	if err == nil {
		l.publish(l.newOffer(s, nil), file)
	}
	return err
}

// Follow offers a scene, and a new edition of it whenever a file that it reads is
// saved. It is built now, so that its mistakes are told at once. If the system
// will not watch those files, warn is told why.
func (l *List) Follow(s Source, warn func(error)) error {
	w, err := newWatcher(warn)
	if err != nil {
		warn(err)
	}
	o := l.newOffer(s, w)
	l.mutex.Lock()
	l.watchers = append(l.watchers, w)
	l.mutex.Unlock()

	file, err := o.prepare()
	if err != nil {
		return err
	}
	l.publish(o, file)
	go w.run(func() {
		// It is built here, so that the last edition plays on meanwhile. Each page finds any mistake for itself.
		if edited, err := o.prepare(); err == nil {
			file = edited
		}
		l.publish(o, file)
	})
	return nil
}

// Close stops watching files, and removes any of a drop that are being read.
func (l *List) Close() {
	l.scratch.close()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, w := range l.watchers {
		w.close()
	}
}

// publish lists a new edition of an offer. A drop takes the place of the last, which
// is the second: the first scene is the one that a new page opens.
func (l *List) publish(o *offer, file scenefile.File) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.editions++
	scene := player.Scene{
		Name: o.Name, Title: cmp.Or(file.Head().Title, path.Base(o.Name)), Dimensions: file.Dimensions(),
		Picture: o.Picture, Warnings: warningsOf(file), Edition: l.editions, Open: o.open,
	}
	l.scenes = slices.Clone(l.scenes)
	switch i := slices.IndexFunc(l.scenes, func(s player.Scene) bool { return s.Name == o.Name || isDrop(s.Name) && isDrop(o.Name) }); {
	case i >= 0:
		l.scenes[i] = scene
	case isDrop(o.Name):
		l.scenes = slices.Insert(l.scenes, min(1, len(l.scenes)), scene)
	default:
		l.scenes = append(l.scenes, scene)
	}
}

// warningsOf returns the first few, a line each.
func warningsOf(file scenefile.File) string {
	const most = 4
	lines := file.Head().Warnings()
	if len(lines) > most {
		lines = append(lines[:most:most], fmt.Sprintf("and %d more", len(lines)-most))
	}
	return unplace(strings.Join(lines, "\n"))
}
