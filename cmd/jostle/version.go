package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version describes a build, or nil. Go records a tag as the module's version, and for any
// other commit makes one of its time and hash. It records neither for go run.
func version(build *debug.BuildInfo) string {
	name := "(devel)"
	if build != nil {
		name = cmp.Or(build.Main.Version, name)
	}
	return fmt.Sprintf("%s %s %s/%s", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
