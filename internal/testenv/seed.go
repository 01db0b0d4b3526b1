package testenv

import (
	"flag"
	"log"
	"os"
	"testing"
)

// RunSeeded is TestMain for a package with property tests. It makes every run
// draw the same cases, unless -rapid.seed says otherwise.
func RunSeeded(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.shrinktime": "5s"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}
