// Package testenv finds the outside programs that some tests need.
package testenv

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Need returns the path of the first of the named programs that is on PATH.
// With none it skips the test, so that Go alone is enough for `go test ./...`;
// but when CI is set it fails the test, so that no check goes quietly unrun.
func Need(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	stop := tb.Skipf
	if os.Getenv("CI") != "" {
		stop = tb.Fatalf
	}
	stop("this test needs %s on PATH", strings.Join(names, " or "))
	return ""
}
