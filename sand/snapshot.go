package sand

import (
	"errors"
	"sync"

	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/internal/vet"
)

// Snapshot is a world of either dimension at one moment: all that Restore needs to go on from there bit
// for bit, on any machine. Grains keep their IDs. The zero Snapshot is empty, and ready for Save. Do
// not copy one after that.
//
// It does not hold [Config2D.Bodies]. Save that world at the same moment, and restore both.
type Snapshot struct {
	_ [0]sync.Mutex // so that go vet objects to copies
	// vault is one of either kind of world, or nil. Were both named here, 3D sand would link all of phys2d.
	vault any
	size  int
}

const planeSubject, spaceSubject = "2D sand world", "3D sand world"

// Save fills a snapshot with the world as it is now, in the memory that the snapshot already has.
func (w *World2D) Save(s *Snapshot) { save(w.check("Save"), s, w) }

// Save fills a snapshot with the world as it is now, in the memory that the snapshot already has.
func (w *World3D) Save(s *Snapshot) { save(w.check("Save"), s, w) }

func save[W any](c vet.Check, s *Snapshot, w *W) {
	if s == nil {
		c.Fail("the snapshot", "nil", "one to fill")
		return
	}
	v, ok := s.vault.(*snapshot.Vault[W])
	if !ok {
		v = new(snapshot.Vault[W])
	}
	v.Save(w)
	s.vault, s.size = v, v.Size
}

// saved returns the world that a snapshot holds, if it is of one kind.
func saved[W any](s *Snapshot) (*W, error) {
	if s == nil || s.vault == nil {
		return nil, snapshot.ErrEmpty
	}
	if v, ok := s.vault.(*snapshot.Vault[W]); ok {
		return v.State, nil
	}
	return nil, errors.New("the snapshot is of sand in the other dimension")
}

// Restore makes the world as it was when a snapshot was saved, from this world or another of any size.
// Only its Workers, OnMisuse and Bodies stay as they are: it must have Bodies if, and only if, the other had.
// If it returns an error, nothing has changed.
func (w *World2D) Restore(s *Snapshot) error {
	then, err := saved[World2D](s)
	switch {
	case err != nil:
		return err
	case then.plough == nil && w.plough != nil:
		return errors.New("the snapshot is of sand with no Bodies, and this sand has them")
	case then.plough != nil && w.plough == nil:
		return errors.New("the snapshot is of sand with Bodies, and this sand has none")
	}
	defer w.reviseAfter(w.Revision())
	if snapshot.Copy(w, then); w.plough != nil {
		w.plough.Copied()
	}
	return nil
}

// Restore makes the world as it was when a snapshot was saved, from this world or another of any size.
// Only its Workers and OnMisuse stay as they are. If it returns an error, nothing has changed.
func (w *World3D) Restore(s *Snapshot) error {
	then, err := saved[World3D](s)
	if err == nil {
		defer w.reviseAfter(w.Revision())
		snapshot.Copy(w, then)
	}
	return err
}

// reviseAfter gives the world the revision that follows another, so that it is drawn again.
func (w *world) reviseAfter(last uint64) { w.revised = last + 1 - w.grid.Revision() }

// Size returns about how many bytes of memory the snapshot takes.
func (s *Snapshot) Size() int { return s.size }

// AppendBinary appends the snapshot as a file, which has a version and a checksum. Every later release reads it.
func (s *Snapshot) AppendBinary(dst []byte) ([]byte, error) {
	switch v := s.vault.(type) {
	case *snapshot.Vault[World2D]:
		return v.Append(dst, planeSubject)
	case *snapshot.Vault[World3D]:
		return v.Append(dst, spaceSubject)
	}
	return dst, snapshot.ErrEmpty
}

// MarshalBinary is [Snapshot.AppendBinary] to nothing.
func (s *Snapshot) MarshalBinary() ([]byte, error) { return s.AppendBinary(nil) }

// UnmarshalBinary reads a file. It refuses one that is damaged, of another kind of world or from a newer
// release, and then leaves the snapshot as it was. The checksum finds accidents, not forgeries: trust the source.
func (s *Snapshot) UnmarshalBinary(file []byte) error {
	if snapshot.Subject(file) == spaceSubject {
		return read[World3D](s, file, spaceSubject)
	}
	return read[World2D](s, file, planeSubject)
}

func read[W any](s *Snapshot, file []byte, subject string) error {
	v := new(snapshot.Vault[W])
	err := v.Open(file, subject)
	if err == nil {
		s.vault, s.size = v, v.Size
	}
	return err
}
