// Package testenv finds the outside programs and files that some tests need, and
// seeds property tests.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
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

// Sample returns the path of a file in the folder of public samples that
// JOSTLE_SAMPLES names. The samples are not ours to ship, so without that it skips
// the test.
func Sample(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("JOSTLE_SAMPLES")
	if folder == "" {
		tb.Skip("this test needs JOSTLE_SAMPLES to name the folder of samples")
	}
	return filepath.Join(folder, name)
}
