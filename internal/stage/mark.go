package stage

import "github.com/jostle/jostle/internal/rewind"

// changing has the packages whose objects change as a scene runs, besides its worlds. All else that a
// stage points to is its file, or was made from that once.
var changing = []string{"/stage", "/stage2", "/stage3", "/toystage", "/sandpit", "/hands", "/toy", "math/rand/v2"}

// Mark notes how a stage is now. The function is offered the pointers among which are its worlds.
func Mark(stage any, worlds func(*rewind.Moment, any)) (back func(), bytes int) {
	m := rewind.Mark(stage, rewind.Scope{Packages: changing, Other: worlds})
	return m.Return, m.Bytes
}
