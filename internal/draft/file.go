package draft

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Write has fill write a draft beside path, and gives it that name only when it is complete. Until
// then a file already at path is untouched. The new one keeps its permissions, and any link to it.
func Write(ctx context.Context, path string, fill func(*os.File) error) error {
	if err := write(ctx, path, fill); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// write leaves out of its errors the draft's name, which would only puzzle.
func write(ctx context.Context, path string, fill func(*os.File) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case err != nil: // if it matters, the draft will fail too
	case old.IsDir():
		return errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return errors.New("it is a device or a pipe, which a file would take the place of")
	}

	name, remove := In(filepath.Dir(path))
	defer remove()
	// os.CreateTemp would leave a new file readable by its owner alone.
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return errors.Unwrap(err)
	}
	if err = fill(file); err == nil {
		err = errors.Unwrap(file.Sync()) // or a power cut could leave the new name with no content
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	closed := errors.Unwrap(file.Close()) // Windows renames no file that is open
	if err := cmp.Or(ctx.Err(), err, closed); err != nil {
		return err
	}
	return errors.Unwrap(Publish(func() error { return os.Rename(name, path) }))
}
