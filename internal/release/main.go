// Release builds the command for each system, and writes the archives and their checksums to a folder.
// Run it at the module's root. docs/install.md has the rest.
//
//	go run ./internal/release dist [linux/amd64 ...]
package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/jostle/jostle/internal/draft"
)

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: go run ./internal/release FOLDER [SYSTEM/PROCESSOR ...]")
	}
	if len(os.Args) > 2 {
		targets = os.Args[2:]
	}
	ctx, _ := draft.Interruptible()
	if err := release(ctx, os.Args[1], "./cmd/jostle", targets); err != nil {
		log.Fatal(err)
	}
}

// release writes an archive of a main package for each target, and SHA256SUMS.
func release(ctx context.Context, dir, command string, targets []string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	write := func(name string, data []byte) error {
		log.Print(name)
		return draft.Write(ctx, filepath.Join(dir, name), func(file *os.File) error {
			_, err := file.Write(data)
			return err
		})
	}
	// All are built before any is written, which could make Go take the checkout for a changed one.
	var archives []archive
	for _, target := range targets {
		a, err := build(ctx, command, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		archives = append(archives, a)
	}
	var sums []byte
	for _, a := range archives {
		name, data, err := a.pack()
		if err != nil {
			return err
		}
		if err := write(name, data); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return write("SHA256SUMS", sums)
}

// build compiles for the oldest processors of a target. The kernels are chosen as the program starts.
func build(ctx context.Context, command, target string) (a archive, _ error) {
	scratch, remove, err := draft.Folder()
	if err != nil {
		return a, err
	}
	defer remove()
	system, processor, _ := strings.Cut(target, "/")
	program := "jostle"
	if a.zipped = system == "windows"; a.zipped {
		program += ".exe"
	}
	path := filepath.Join(scratch, program)
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "GOAMD64=v1", "GOARM64=v8.0", "CGO_ENABLED=0", "GOWORK=off", "GOTMPDIR=" + scratch}
	if _, err := runGo(ctx, env, "build", "-o", path, "-trimpath", "-ldflags=-s -w", command); err != nil {
		return a, err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return a, err
	}
	a.folder = strings.Join([]string{"jostle", strings.Trim(info.Main.Version, "()"), system, processor}, "_")
	a.time = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC) // the earliest that a zip can hold
	for _, setting := range info.Settings {
		if committed, err := time.Parse(time.RFC3339, setting.Value); err == nil && setting.Key == "vcs.time" {
			a.time = committed
		}
	}
	binary, errBinary := os.ReadFile(path)
	licence, errLicence := os.ReadFile("LICENSE")
	readme, errReadme := os.ReadFile("README.md")
	others, err := licencesOf(ctx, info)
	a.files = []file{{program, 0o755, binary}, {"LICENSE", 0o644, licence}, {"THIRD-PARTY.txt", 0o644, others}, {"README.md", 0o644, readme}}
	return a, cmp.Or(errBinary, errLicence, errReadme, err)
}

func runGo(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}
