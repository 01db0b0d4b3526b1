package stage

import (
	"slices"

	"github.com/jostle/jostle/internal/scenefile"
)

// Save returns the scene's own file, with all that has changed since under the key "saved".
func (w *Workshop[V]) Save() (text, extension string, err error) {
	c := w.core
	c.tidy()
	saved := &scenefile.Saved{Time: c.Time(), Chance: c.luck(), Keys: w.keys}
	for _, e := range c.events {
		saved.Events = append(saved.Events, e.Event)
	}
	for _, t := range w.ties {
		if !t.Valid() {
			saved.Cut = append(saved.Cut, Numbers(t.From, t.To))
		}
	}
	for e := range c.all {
		e.save(saved)
	}
	for _, t := range w.craft.Ties() {
		if t.Pinned == nil {
			continue
		}
		if e, i := c.holding(t.Pinned); i >= 0 {
			saved.Pins = append(saved.Pins, scenefile.SavedPin{Body: e.member(i), At: Numbers(t.To)})
		}
	}

	revised, err := w.revise(saved)
	if revised.JSON {
		return revised.Text, "json", err
	}
	return revised.Text, "yaml", err
}

// save adds the names of those of the entry's things that have gone, and the poses of the rest.
func (e entry) save(saved *scenefile.Saved) {
	if e.empty() && len(e.Things) > 0 {
		saved.Gone = append(saved.Gone, e.name)
		return
	}
	poses := scenefile.Poses{Of: e.name}
	for i, t := range e.Things {
		if p, ok := t.(Poser); !t.Valid() {
			saved.Gone = append(saved.Gone, e.member(i))
		} else if ok {
			poses.Rows = append(poses.Rows, p.State())
		}
	}
	if poses.Rows != nil {
		saved.Poses = append(saved.Poses, poses)
	}
}

// revise returns the file with some changes saved in it, once it is known to open.
func (w *Workshop[V]) revise(saved *scenefile.Saved) (scenefile.Revision, error) {
	revised, err := w.core.file.With(saved)
	if err == nil {
		err = w.craft.Try(revised.File)
	}
	return revised, err
}

// same reports whether two rows of numbers would be saved alike.
func same(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return float32(x) == float32(y) })
}
