// Package jostle has nothing for a program to use: start at [phys2d], [phys3d] or [play].
//
// It holds the module's source for `jostle export`, which compiles that to wasm wherever
// the command is installed. Only the command imports it, so no other program carries it.
//
// [phys2d]: https://pkg.go.dev/github.com/jostle/jostle/phys2d
// [phys3d]: https://pkg.go.dev/github.com/jostle/jostle/phys3d
// [play]: https://pkg.go.dev/github.com/jostle/jostle/play
package jostle

import (
	"embed"

	"github.com/jostle/jostle/internal/export"
)

// A pattern cannot say "all but tests", so each folder has one for the names that do not end
// in t, and more for those that do but not in _test. If one is missing, a test gives it.
//
//go:embed go.mod go.sum internal/scenefile/*.tmpl internal/kernel/k[23]/*[^t4].go internal/kernel/k[23]/*_wasm.s
//go:embed internal/*/*[^t].go internal/*/*[^s]t.go internal/*/*[^e]st.go internal/*/*[^t]est.go
//go:embed internal/[^k]*/*/*[^t].go internal/[^k]*/*/*[^s]t.go internal/[^k]*/*/*[^t]est.go
//go:embed geom/*[^t].go geom/*[^s]t.go phys*/*[^t].go phys*/*[^s]t.go material/*[^t].go
//go:embed hands/*[^t].go hands/input/*[^s]t.go toy/*[^t].go toy/*[^s]t.go toy/*[^e]st.go sand/*[^t].go sand/*[^s]t.go
//go:embed outline/*[^t].go outline/*[^s]t.go mesh/*[^t].go mesh/*[^s]t.go
//go:embed splat/*[^t].go splat/*[^s]t.go splat/kit/*[^t].go splat/kit/*[^s]t.go
var source embed.FS

func init() { export.Source = source }
