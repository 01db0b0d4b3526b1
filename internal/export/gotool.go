package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/draft"
)

const (
	module   = "github.com/jostle/jostle"
	oldestGo = "go1.26"
)

var errNoGo = errors.New("export compiles the page's program with Go, and there is no go command on PATH; " +
	"install Go 1.26 or later from https://go.dev/dl/")

// A goTool is the user's go command, set to build wasm in a folder.
type goTool struct {
	dir     string
	env     []string
	version string // such as go1.26
	loader  []byte // its wasm_exec.js, which suits no other version's programs
}

// findGo returns the Go that a folder is built with, which may be a later one that its go.mod asks for.
func findGo(ctx context.Context, dir string, env ...string) (goTool, error) {
	g := goTool{dir: dir, env: append(env, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")}
	out, err := g.run(ctx, "env", "GOVERSION", "GOROOT")
	if errors.Is(err, exec.ErrNotFound) {
		return g, errNoGo
	}
	found, root, _ := strings.Cut(out, "\n")
	if err != nil { // as it is if a Go that is too old cannot fetch a later one
		found, _ = goTool{dir: os.TempDir(), env: []string{"GOTOOLCHAIN=local"}}.run(ctx, "env", "GOVERSION")
	}
	if found, _, _ = strings.Cut(found, " "); version.IsValid(found) && version.Compare(version.Lang(found), oldestGo) < 0 {
		return g, fmt.Errorf("export needs Go 1.26 or later, and the go command on PATH is %s; install a later one from https://go.dev/dl/", found)
	} else if err != nil {
		return g, err
	}
	g.version = version.Lang(found)
	g.loader, err = os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
	return g, err
}

func (g goTool) run(ctx context.Context, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = g.dir, &complaint
	cmd.Env = append(cmd.Environ(), g.env...)
	out, err := cmd.Output()
	if _, ran := errors.AsType[*exec.ExitError](err); ran && complaint.Len() > 0 {
		err = fmt.Errorf("go %s failed:\n%s", args[0], strings.TrimSpace(complaint.String()))
	}
	if err != nil {
		return "", cmp.Or(ctx.Err(), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// build returns the wasm of a main package.
func (g goTool) build(ctx context.Context, args ...string) ([]byte, error) {
	scratch, remove, err := draft.Folder()
	if err != nil {
		return nil, err
	}
	defer remove()
	g.env = append(slices.Clip(g.env), "GOTMPDIR="+scratch) // a go command that is interrupted leaves its work there
	out := filepath.Join(scratch, "program.wasm")
	flags := []string{"build", "-o", out, "-trimpath", "-buildvcs=false", "-ldflags=-s -w"}
	if _, err := g.run(ctx, append(flags, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// stripper returns [stripLines], or nil if that does not know this Go's tables.
func (g goTool) stripper() func(memory []byte) {
	if g.version != "go1.26" && g.version != "go1.27" {
		return nil
	}
	return stripLines
}

// hideReplacements blanks the folders that go.mod puts in place of modules. A
// program lists them in its build information, even with -trimpath.
func hideReplacements(wasm []byte) {
	for _, rest := range bytes.Split(wasm, []byte("\n=>\t"))[1:] {
		if end := bytes.Index(rest, []byte("\t(devel)\t")); end >= 0 && !bytes.ContainsAny(rest[:end], "\n\x00") {
			copy(rest, bytes.Repeat([]byte("."), end))
		}
	}
}
