package picture

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// writeWhole has write fill a draft beside path, and gives it that name only
// when it is complete. Until then a file already at path is untouched.
func writeWhole(ctx context.Context, path string, write func(*os.File) error) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	// os.CreateTemp would leave the picture readable by its owner alone.
	name := filepath.Join(filepath.Dir(path), ".jostle-"+rand.Text())
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err)) // the draft's name would only puzzle
	}
	defer os.Remove(name)

	written, closed := write(draft), draft.Close()
	if err := cmp.Or(ctx.Err(), written, closed); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return os.Rename(name, path)
}

// interruptible is a writer that stops a long encoding once stopped says to.
type interruptible struct {
	stopped func() error
	to      io.Writer
}

func (w interruptible) Write(p []byte) (int, error) {
	if err := w.stopped(); err != nil {
		return 0, err
	}
	return w.to.Write(p)
}
