package sand

import (
	"errors"

	"github.com/jostle/jostle/internal/snapshot"
)

// Snapshot is a world of either dimension at one moment: all that Restore needs to go on from there bit
// for bit, on any machine. Grains keep their IDs. The zero Snapshot is empty, and ready for Save. Do
// not copy one after that.
//
// It does not hold [Config2D.Bodies]. Save that world at the same moment, and restore both.
type Snapshot struct{ vault snapshot.Vault[moment] }

// A moment has one of the two.
type moment struct {
	plane *World2D `snap:"own"`
	space *World3D `snap:"own"`
}

const snapshotSubject = "sand world"

// Save fills a snapshot with the world as it is now, in the memory that the snapshot already has.
func (w *World2D) Save(s *Snapshot) { w.save(s, &moment{plane: w}) }

// Save fills a snapshot with the world as it is now, in the memory that the snapshot already has.
func (w *World3D) Save(s *Snapshot) { w.save(s, &moment{space: w}) }

func (w *world) save(s *Snapshot, now *moment) {
	if c := w.check("Save"); s == nil {
		c.Fail("the snapshot", "nil", "one to fill")
		return
	}
	s.vault.Save(now)
}

// Restore makes the world as it was when a snapshot was saved, from this world or another of any size.
// Only its Workers, OnMisuse and Bodies stay as they are: it must have Bodies if, and only if, the other had.
// If it returns an error, nothing has changed.
func (w *World2D) Restore(s *Snapshot) error {
	switch {
	case s == nil || s.vault.State == nil:
		return snapshot.ErrEmpty
	case s.vault.State.plane == nil:
		return errors.New("the snapshot is of 3D sand, not of 2D sand")
	case s.vault.State.plane.plough == nil && w.plough != nil:
		return errors.New("the snapshot is of sand with no Bodies, and this sand has them")
	case s.vault.State.plane.plough != nil && w.plough == nil:
		return errors.New("the snapshot is of sand with Bodies, and this sand has none")
	}
	defer w.reviseAfter(w.Revision())
	if snapshot.Copy(w, s.vault.State.plane); w.plough != nil {
		w.plough.Copied()
	}
	return nil
}

// Restore makes the world as it was when a snapshot was saved, from this world or another of any size.
// Only its Workers and OnMisuse stay as they are. If it returns an error, nothing has changed.
func (w *World3D) Restore(s *Snapshot) error {
	switch {
	case s == nil || s.vault.State == nil:
		return snapshot.ErrEmpty
	case s.vault.State.space == nil:
		return errors.New("the snapshot is of 2D sand, not of 3D sand")
	}
	defer w.reviseAfter(w.Revision())
	snapshot.Copy(w, s.vault.State.space)
	return nil
}

// reviseAfter gives the world the revision that follows another, so that it is drawn again.
func (w *world) reviseAfter(last uint64) { w.revised = last + 1 - w.grid.Revision() }

// Size returns about how many bytes of memory the snapshot takes.
func (s *Snapshot) Size() int { return s.vault.Size }

// AppendBinary appends the snapshot as a file, which has a version and a checksum. Every later release reads it.
func (s *Snapshot) AppendBinary(dst []byte) ([]byte, error) {
	return s.vault.Append(dst, snapshotSubject)
}

// MarshalBinary is [Snapshot.AppendBinary] to nothing.
func (s *Snapshot) MarshalBinary() ([]byte, error) { return s.AppendBinary(nil) }

// UnmarshalBinary reads a file. It refuses one that is damaged, of another kind of world or from a newer
// release, and then leaves the snapshot as it was. The checksum finds accidents, not forgeries: trust the source.
func (s *Snapshot) UnmarshalBinary(file []byte) error { return s.vault.Read(file, snapshotSubject) }
