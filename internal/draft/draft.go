// Package draft sees that a command's output appears whole or not at all, and that its
// temporary files are gone when it ends, even if it is interrupted.
package draft

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"sync"
)

// unfinished holds the paths that must not outlive the program.
var unfinished = struct {
	sync.Mutex
	paths map[string]bool
}{paths: map[string]bool{}}

// In returns a new hidden path in a folder, and a function that removes whatever is then there.
func In(dir string) (path string, remove func()) {
	path = filepath.Join(dir, Prefix+rand.Text())
	return path, track(path)
}

// Prefix starts the name of each path from [In].
const Prefix = ".jostle-"

// Folder makes a temporary folder, and returns a function that removes it.
func Folder() (path string, remove func(), err error) {
	if path, err = os.MkdirTemp("", "jostle"); err != nil {
		return "", nil, err
	}
	return path, track(path), nil
}

func track(path string) (remove func()) {
	unfinished.Lock()
	defer unfinished.Unlock()
	unfinished.paths[path] = true
	return func() {
		unfinished.Lock()
		defer unfinished.Unlock()
		os.RemoveAll(path)
		delete(unfinished.paths, path)
	}
}

// Publish runs the renames that put drafts in place. An interrupt does not end the program among them.
func Publish(rename func() error) error {
	unfinished.Lock()
	defer unfinished.Unlock()
	return rename()
}

// sweep removes every draft, and lets no more be made or published.
func sweep() {
	unfinished.Lock()
	for path := range unfinished.paths {
		os.RemoveAll(path)
	}
}
