package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/draft"
)

// ledger is the file in which a site lists its own, one to a line, after a heading.
const (
	ledger  = "jostle-files.txt"
	heading = "# The next jostle export to this folder replaces these files, and touches no others."
)

// WriteTo implements [io.WriterTo].
func (f file) WriteTo(w io.Writer) (int64, error) {
	if f.from == "" {
		return bytes.NewReader(f.data).WriteTo(w)
	}
	original, err := os.Open(f.from)
	if err != nil {
		return 0, err
	}
	defer original.Close()
	return io.Copy(w, original)
}

// Check returns an error if it is plain already that no site could be written to dir.
func Check(dir string) error {
	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil {
		defer root.Close()
		_, err = makeRoom(root, []string{"index.html"})
	}
	return blame(dir, err)
}

// Write puts the site in dir, in place of any that an export left there. If it
// fails, dir is as it was.
func (s *Site) Write(ctx context.Context, dir string) error {
	names := slices.Sorted(maps.Keys(s.files))
	s.files[ledger] = file{data: []byte(heading + "\n" + strings.Join(names, "\n") + "\n")}
	defer delete(s.files, ledger)
	if _, err := os.Lstat(dir); err == nil {
		return blame(dir, s.replace(ctx, dir))
	}

	// The draft goes in the nearest folder that exists, so that a failure leaves no new ones.
	top := filepath.Clean(dir)
	for parent := filepath.Dir(top); parent != top && isMissing(parent); parent = filepath.Dir(top) {
		top = parent
	}
	aside, remove := draft.In(filepath.Dir(top))
	defer remove()
	if err := s.writeFiles(ctx, aside+strings.TrimPrefix(filepath.Clean(dir), top)); err != nil {
		return blame(dir, err)
	}
	return blame(dir, draft.Publish(func() error { return os.Rename(aside, top) }))
}

func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func (s *Site) writeFiles(ctx context.Context, dir string) error {
	for name, f := range s.files {
		to := filepath.Join(dir, name)
		if err := cmp.Or(ctx.Err(), os.MkdirAll(filepath.Dir(to), 0o777)); err != nil {
			return err
		}
		w, err := os.Create(to)
		if err != nil {
			return err
		}
		_, err = f.WriteTo(w)
		if err := cmp.Or(err, w.Close()); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// replace writes into a folder that is there already, and may hold much else, such as
// a repository. All is written aside first, and then only renamed.
func (s *Site) replace(ctx context.Context, dir string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	names := slices.Sorted(maps.Keys(s.files))
	old, err := makeRoom(root, names)
	if err != nil {
		return err
	}
	whole, remove := draft.In(dir)
	defer remove()
	aside := filepath.Base(whole)
	if err := s.writeFiles(ctx, filepath.Join(whole, "new")); err != nil {
		return err
	}

	var moves [][2]string
	for _, name := range old {
		moves = append(moves, [2]string{name, path.Join(aside, "old", name)})
	}
	for _, name := range names {
		moves = append(moves, [2]string{path.Join(aside, "new", name), name})
	}
	if err := draft.Publish(func() error { return moveAll(root, moves) }); err != nil {
		return err
	}
	for _, name := range old {
		if left, err := fs.ReadDir(root.FS(), path.Dir(name)); err == nil && len(left) == 0 {
			_ = root.Remove(path.Dir(name)) // an empty folder does no harm
		}
	}
	return nil
}

// makeRoom returns the files that the last export left, or an error if one of the names is another's.
func makeRoom(root *os.Root, names []string) (old []string, _ error) {
	text, _ := root.ReadFile(ledger) // with none, nothing is ours
	if listed, ok := strings.CutPrefix(string(text), heading); ok {
		for _, name := range append(strings.Fields(listed), ledger) {
			if info, err := root.Lstat(name); err == nil && info.Mode().IsRegular() && !slices.Contains(old, name) {
				old = append(old, name)
			}
		}
	}
	for _, name := range names {
		if _, err := root.Lstat(name); err == nil && !slices.Contains(old, name) {
			return nil, fmt.Errorf("its %s is not from an earlier export, and would be lost; move that, or choose another folder", name)
		}
	}
	return old, nil
}

// moveAll renames files in turn, and if one cannot be, puts the others back.
func moveAll(root *os.Root, moves [][2]string) error {
	for i, move := range moves {
		if err := cmp.Or(root.MkdirAll(path.Dir(move[1]), 0o777), root.Rename(move[0], move[1])); err != nil {
			for _, done := range slices.Backward(moves[:i]) {
				err = errors.Join(err, root.Rename(done[1], done[0]))
			}
			return err
		}
	}
	return nil
}

// blame names the folder in an error, and not the draft, whose name would only puzzle.
func blame(dir string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && (failed.Path == dir || strings.Contains(failed.Path, draft.Prefix)) {
		err = failed.Err
	}
	return fmt.Errorf("cannot export to %s: %w", dir, err)
}
