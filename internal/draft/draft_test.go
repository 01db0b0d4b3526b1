//go:build unix

package draft

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func writeNew(file *os.File) error {
	_, err := file.WriteString("new")
	return err
}

// wantOnly wants the folder to have just so many entries, and some text in its file "out".
func wantOnly(t *testing.T, entries int, text string) {
	t.Helper()
	left, _ := os.ReadDir(".")
	if got, _ := os.ReadFile("out"); len(left) != entries || string(got) != text {
		t.Errorf("the file has %q, and the folder %v; want %q and %d entries", got, left, text, entries)
	}
}

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("out", []byte("old"), 0o600), os.Symlink("out", "link"), syscall.Mkfifo("pipe", 0o600))
	ctx, interrupt := context.WithCancel(t.Context())
	for want, err := range map[string]error{
		"cannot write out: no room":                Write(ctx, "out", func(f *os.File) error { return errors.Join(writeNew(f), errors.New("no room")) }),
		"cannot write pipe: it is a device":        Write(ctx, "pipe", writeNew),
		"cannot write .: it is a folder":           Write(ctx, ".", writeNew),
		"cannot write a/out: no such file or dire": Write(ctx, "a/out", writeNew),
		"cannot write out: context canceled":       Write(ctx, "out", func(f *os.File) error { interrupt(); return writeNew(f) }),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	wantOnly(t, 3, "old")

	must(t, Write(t.Context(), "link", writeNew))
	wantOnly(t, 3, "new")
	if info, err := os.Stat("out"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("a private file became %v, with error %v", info, err)
	}
}

func TestAProgramThatWillNotStopIsEndedAndLeavesNothing(t *testing.T) {
	if os.Getenv("JOSTLE_STUCK") != "" {
		grace = 100 * time.Millisecond
		ctx, _ := Interruptible()
		folder, _, err := Folder()
		must(t, err, os.WriteFile(filepath.Join(folder, "litter"), nil, 0o600))
		must(t, Write(ctx, "out", func(*os.File) error {
			fmt.Println("writing")
			<-ctx.Done()
			fmt.Println("stuck")
			time.Sleep(time.Hour)
			return nil
		}))
	}
	self, err := os.Executable()
	t.Chdir(t.TempDir())
	must(t, err, os.WriteFile("out", []byte("old"), 0o600))
	cmd := exec.CommandContext(t.Context(), self, "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "JOSTLE_STUCK=1", "TMPDIR=.")
	out, err := cmd.StdoutPipe()
	must(t, err, cmd.Start())
	for lines := bufio.NewScanner(out); lines.Scan(); {
		must(t, cmd.Process.Signal(syscall.SIGTERM))
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("it ended with %v", err)
	}
	wantOnly(t, 1, "old")
}
