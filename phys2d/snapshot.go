package phys2d

import (
	"errors"

	"github.com/jostle/jostle/internal/snapshot"
)

// Snapshot is a world at one moment: all that [World.Restore] needs to go on from there bit for bit,
// on any machine. The zero Snapshot is empty, and ready for [World.Save]. Do not copy one after that.
//
// In memory it keeps each UserData and [FieldDef.Func] as it was given, and copies nothing that those point to. As bytes it keeps user data
// that is a bool, a string, a []byte or a built-in integer or float type. Other user data comes back nil, and
// a custom field does nothing until [Field.SetDef] gives it its function again. Find things by their [ID].
type Snapshot struct{ vault snapshot.Vault[World] }

const snapshotSubject = "2D world"

// Save fills a snapshot with the world as it is now, in the memory that the snapshot already has.
func (w *World) Save(s *Snapshot) {
	if c := w.edit("World.Save", true); s == nil {
		c.Fail("the snapshot", "nil", "one to fill")
	} else if !c.Failed {
		s.vault.Save(w)
	}
}

// Restore makes the world as it was when a snapshot was saved, from this world or another: its things,
// rules, time and [World.Events]. Only [Config.Workers] and [Config.OnMisuse] stay as they are. If it returns
// an error, nothing has changed. Several worlds may restore one snapshot at once.
//
// The world's handles now stand for the things with the same IDs, so one that had gone stale since
// the snapshot works again. Forget those made since: they are stale, but their IDs will be given out again.
func (w *World) Restore(s *Snapshot) error {
	if s == nil || s.vault.State == nil {
		return snapshot.ErrEmpty
	}
	if w.sim.Stepping() {
		return errors.New("a world cannot be restored in the middle of a step")
	}
	own := w.config
	snapshot.Copy(w, s.vault.State)
	w.config.Workers, w.config.OnMisuse = own.Workers, own.OnMisuse
	w.sim.Copied()
	for i := range w.sim.Fields.Slots.All() {
		if def := &w.fieldDefs[i]; def.Kind == Custom {
			w.sim.Fields.Fields[i].Func = w.custom(def.Func)
		}
	}
	return nil
}

// Size returns about how many bytes of memory the snapshot takes. Shapes are shared, and do not count.
func (s *Snapshot) Size() int { return s.vault.Size }

// AppendBinary appends the snapshot as a file, which has a version and a checksum. Every later release reads it.
func (s *Snapshot) AppendBinary(dst []byte) ([]byte, error) {
	return s.vault.Append(dst, snapshotSubject)
}

// MarshalBinary is [Snapshot.AppendBinary] to nothing.
func (s *Snapshot) MarshalBinary() ([]byte, error) { return s.AppendBinary(nil) }

// UnmarshalBinary reads a file. It refuses one that is damaged, of another kind of world or from a newer
// release, and then leaves the snapshot as it was. The checksum finds accidents, not forgeries: trust the source.
func (s *Snapshot) UnmarshalBinary(file []byte) error { return s.vault.Open(file, snapshotSubject) }
