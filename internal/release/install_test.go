package main

import (
	"bufio"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/testenv"
)

var whole = flag.Bool("whole", false, "also compile what is installed, and use it, which takes minutes")

const (
	module = "github.com/jostle/jostle"
	tag    = "v0.99.0"
)

// A user has an empty module cache, and gets this module from a git repository of the working tree.
type user struct {
	t              *testing.T
	home, checkout string
	env            []string
}

func newUser(t *testing.T) *user {
	testenv.Need(t, "git")
	u := &user{t: t, home: t.TempDir(), checkout: must(filepath.Abs("../.."))}
	known := strings.Split(u.run(u.checkout, "go", "env", "GOMODCACHE", "GOPROXY", "GOFLAGS"), "\n")
	fileURL := func(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }
	origin := filepath.Join(u.home, "origin")
	u.env = []string{
		"GOMODCACHE=" + filepath.Join(u.home, "modules"), "GOBIN=" + filepath.Join(u.home, "bin"), "GOWORK=off", "GOSUMDB=off",
		"GOFLAGS=-modcacherw " + known[2],
		"GOPROXY=" + fileURL(known[0]) + "/cache/download," + strings.TrimSuffix(known[1], ",direct"), "GOPRIVATE=" + module,
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url." + fileURL(origin) + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}
	u.run(u.home, "git", "init", "--bare", origin)
	for _, step := range []string{"add --all", "-c user.name=a -c user.email=a@example.com commit -m all", "tag " + tag} {
		u.run(u.checkout, "git", append([]string{"--git-dir", origin, "--work-tree", ".", "-c", "core.compression=0"}, strings.Fields(step)...)...)
	}
	return u
}

func (u *user) command(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(u.t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), u.env...)
	return cmd
}

func (u *user) run(dir, program string, args ...string) string {
	u.t.Helper()
	var messages strings.Builder
	cmd := u.command(dir, program, args...)
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		u.t.Fatalf("%s %v: %v\n%s", program, args, err, &messages)
	}
	return string(out)
}

// start makes a module of one file, and gets Jostle for it.
func (u *user) start(name, source string) (dir string) {
	dir = filepath.Join(u.home, name)
	must(0, os.Mkdir(dir, 0o777))
	must(0, os.WriteFile(filepath.Join(dir, "main.go"), []byte(strings.ReplaceAll(source, "JOSTLE", module)), 0o666))
	u.run(dir, "go", "mod", "init", name)
	u.run(dir, "go", "get", module)
	return dir
}

const falling = `package main

import (
	"fmt"

	"JOSTLE/phys2d"
	_ "JOSTLE/phys3d"
	_ "JOSTLE/sand"
)

func main() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	ball := w.AddBody(phys2d.Circle(20), phys2d.BodyDef{Position: phys2d.V(400, 50)})
	for !ball.Asleep() {
		w.Advance(1.0 / 60)
	}
	fmt.Printf("%.0f", ball.Position().Y)
}`

const sketch = `package main

import (
	"JOSTLE/phys2d"
	"JOSTLE/play"
)

func main() {
	play.Run(func(s *play.Sketch2D) { s.Show(phys2d.NewWorld(phys2d.Screen(800, 600))) })
}`

// ourFiles is a template for go list, of all that is compiled or embedded from this module.
const ourFiles = `{{if and .Module (eq .Module.Path "` + module + `")}}{{.ImportPath}} {{.GoFiles}} {{.SFiles}} {{.EmbedFiles}}{{end}}`

func TestANewUserCanInstallAndImport(t *testing.T) {
	u := newUser(t)
	mine := u.start("mine", falling)
	outsiders := u.run(mine, "go", "list", "-deps", "-f", `{{if and .Module (ne .Module.Path "`+module+`") (not .Module.Main)}}{{.ImportPath}}{{end}}`)
	linked := strings.Fields(u.run(mine, "go", "list", "-deps"))
	if strings.TrimSpace(strings.ReplaceAll(outsiders, "golang.org/x/sys/cpu", "")) != "" || slices.Contains(linked, "net") {
		t.Errorf("the worlds alone link %v", linked)
	}

	// This refuses a replace in go.mod, and a file that is embedded but not in the module's zip.
	u.run(u.home, "go", "install", "-n", module+"/cmd/jostle@"+tag)
	fetched := strings.TrimSpace(u.run(mine, "go", "list", "-m", "-f", "{{.Dir}}", module))
	if got, want := u.run(fetched, "go", "list", "-deps", "-f", ourFiles, "./cmd/jostle"), u.run(u.checkout, "go", "list", "-deps", "-f", ourFiles, "./cmd/jostle"); got != want {
		t.Errorf("the module's zip has\n%s\nand the checkout\n%s", got, want)
	}
	if !*whole {
		return
	}

	if got := u.run(mine, "go", "run", "."); got != "580" {
		t.Errorf("the ball came to rest at %s", got)
	}
	u.run(u.home, "go", "install", module+"/cmd/jostle@latest")
	installed := filepath.Join(u.home, "bin", "jostle")
	u.use(installed)
	theirs := u.start("sketch", sketch)
	u.run(theirs, "go", "mod", "tidy")
	u.run(theirs, installed, "export", ".", "-o", "site")
	u.use(u.unpackRelease())
}

// unpackRelease makes a release from a clone, and returns the program in this system's archive.
func (u *user) unpackRelease() (program string) {
	clone := filepath.Join(u.home, "clone")
	u.run(u.home, "git", "clone", "https://"+module, clone)
	u.run(clone, "go", "run", "./internal/release", "dist", runtime.GOOS+"/"+runtime.GOARCH)
	sum, name, _ := strings.Cut(strings.TrimSpace(string(must(os.ReadFile(filepath.Join(clone, "dist", "SHA256SUMS"))))), "  ")
	data := must(os.ReadFile(filepath.Join(clone, "dist", name)))
	files := unpack(name, data)
	if sum != fmt.Sprintf("%x", sha256.Sum256(data)) || !strings.HasPrefix(name, "jostle_"+tag+"_") || !strings.Contains(string(files[2].data), "spf13/cobra") {
		u.t.Errorf("%s has the wrong name, checksum or licences", name)
	}
	program = filepath.Join(u.home, filepath.Base(files[0].name))
	must(0, os.WriteFile(program, files[0].data, files[0].mode))
	must(0, os.RemoveAll(clone))
	return program
}

// use has a program tell its version, render, export and play, in an empty folder.
func (u *user) use(program string) {
	t, dir := u.t, u.t.TempDir()
	if got := u.run(dir, program, "--version"); !strings.HasPrefix(got, "jostle version "+tag+" ") {
		t.Errorf("the version is %s", got)
	}
	u.run(dir, program, "render", "pyramid", "--steps", "9", "-o", "a.png")
	u.run(dir, program, "export", "pyramid", "-o", "site")
	for name, start := range map[string]string{"a.png": "\x89PNG", "site/jostle.wasm": "\x00asm", "site/index.html": "<!doctype"} {
		if data := must(os.ReadFile(filepath.Join(dir, name))); !strings.HasPrefix(string(data), start) {
			t.Errorf("%s starts with %.9q", name, data)
		}
	}

	play := u.command(dir, program, "play", "--no-open")
	out := bufio.NewReader(must(play.StdoutPipe()))
	must(0, play.Start())
	defer func() { _, _ = play.Process.Kill(), play.Wait() }() // it has no other end on Windows
	page := must(http.Get(strings.TrimSpace(must(out.ReadString('\n')))))
	defer page.Body.Close()
	if text := string(must(io.ReadAll(page.Body))); !strings.Contains(text, "<canvas") {
		t.Errorf("the page is %.200s", text)
	}
}

// Compiling for six targets takes minutes. Short of that, the same files must serve for all
// systems, with no call that is one system's own.
func TestEverySystemHasTheSameSource(t *testing.T) {
	const facts = ourFiles + `{{if and .Module .Module.Main}}{{range .Imports}}{{if or (eq . "syscall") (eq . "golang.org/x/sys/unix") (eq . "C")}} imports {{.}}{{end}}{{end}}{{end}}`
	first := map[string]string{}
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		u := &user{t: t, env: []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}}
		listed := u.run("../..", "go", "list", "-deps", "-f", facts, "./cmd/jostle")
		lines := slices.Sorted(strings.Lines(listed))
		if first[processor] == "" {
			first[processor] = strings.Join(lines, "")
		} else if strings.Join(lines, "") != first[processor] {
			t.Errorf("%s has files of its own:\n%s", target, listed)
		}
		for _, line := range lines {
			if strings.Contains(line, " imports ") && !strings.HasPrefix(line, module+"/internal/draft ") { // which names only signals that all have
				t.Errorf("%s: %s", target, line)
			}
		}
	}
}
