package snapshot

import (
	"errors"
	"sync"
)

// ErrEmpty is the fault of a snapshot that nothing has been saved in.
var ErrEmpty = errors.New("the snapshot is empty")

// A Vault holds a copy of a T. The zero Vault is empty.
type Vault[T any] struct {
	_     [0]sync.Mutex // so that go vet objects to copies, which would share the state
	State *T
	Size  int
}

// Save fills the vault, in the memory that it has.
func (v *Vault[T]) Save(from *T) {
	if v.State == nil {
		v.State = new(T)
	}
	v.Size = Copy(v.State, from)
}

// Append appends the state as a file.
func (v *Vault[T]) Append(dst []byte, subject string) ([]byte, error) {
	if v.State == nil {
		return dst, ErrEmpty
	}
	return Append(dst, subject, v.State), nil
}

// Open fills the vault from a file, or else leaves it as it was.
func (v *Vault[T]) Open(file []byte, subject string) error {
	state := new(T)
	err := Read(file, subject, state)
	if err == nil {
		v.State, v.Size = state, len(file)
	}
	return err
}

// FileOf returns a world's snapshot as a file, given its Save method.
func FileOf[S any, P interface {
	*S
	MarshalBinary() ([]byte, error)
}](save func(P),
) []byte {
	s := P(new(S))
	save(s)
	file, _ := s.MarshalBinary() // which fails only if it is empty
	return file
}

// RestoreFrom is the reverse of [FileOf].
func RestoreFrom[S any, P interface {
	*S
	UnmarshalBinary([]byte) error
}](file []byte, restore func(P) error,
) error {
	s := P(new(S))
	if err := s.UnmarshalBinary(file); err != nil {
		return err
	}
	return restore(s)
}
