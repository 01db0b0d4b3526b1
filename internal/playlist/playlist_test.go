package playlist_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/gobold"

	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/playlist"
	"github.com/jostle/jostle/internal/playlist/playlisttest"
	"github.com/jostle/jostle/internal/scenefile"
)

const (
	square = `<svg xmlns="http://www.w3.org/2000/svg"><rect width="4" height="4"/></svg>`
	tetra  = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
	gltf   = `{"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"scenes":[{"nodes":[0]}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":12,"type":"VEC3"}],
		"bufferViews":[{"buffer":0,"byteLength":144}],"buffers":[{"uri":"data/my%20points.bin","byteLength":144}]}`
)

// points is the buffer of gltf.
func points() string {
	o, x, y, z := [3]float32{}, [3]float32{1}, [3]float32{1: 1}, [3]float32{2: 1}
	data, _ := binary.Append(nil, binary.LittleEndian, [][3]float32{o, y, x, o, x, z, o, z, y, x, y, z})
	return string(data)
}

// splats is a .splat file of a cube's corners.
func splats() string {
	var data []byte
	for i := range 8 {
		data, _ = binary.Append(data, binary.LittleEndian, []float32{float32(i & 1), float32(i >> 1 & 1), float32(i >> 2), 0.1, 0.1, 0.1})
		data = append(data, 200, 100, 50, 255, 255, 128, 128, 128)
	}
	return string(data)
}

func naming(svg string) string { return fmt.Sprintf("bodies: [{svg: %q, size: 1}]", svg) }

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(path, text string) error { return os.WriteFile(path, []byte(text), 0o600) }

// edited does something to the files, and waits for a new edition of the first scene to be as wanted.
func edited(t *testing.T, list *playlist.List, wanted func(player.Scene) bool, edit func() error) {
	t.Helper()
	last := list.Scenes()[0].Edition
	must(t, edit())
	for giveUp := time.Now().Add(time.Minute); time.Now().Before(giveUp); time.Sleep(10 * time.Millisecond) {
		if scene := list.Scenes()[0]; scene.Edition != last && wanted(scene) {
			return
		}
	}
	t.Fatal("the edit was never noticed")
}

func titled(title string) func(player.Scene) bool {
	return func(s player.Scene) bool { return s.Title == title }
}

func failing(why string) func(player.Scene) bool {
	return func(s player.Scene) bool {
		_, err := s.Open()
		return err != nil && strings.Contains(err.Error(), why)
	}
}

func opening(s player.Scene) bool {
	_, err := s.Open()
	return err == nil
}

func TestEveryWayOfSavingIsNoticedEachTime(t *testing.T) {
	for name, save := range map[string]func(path, text string) error{
		"in place": write,
		"by renaming the new": func(path, text string) error {
			return errors.Join(write(path+".tmp", text), os.Rename(path+".tmp", path))
		},
		"by renaming the old": func(path, text string) error {
			return errors.Join(os.Rename(path, path+"~"), write(path, text), os.Remove(path+"~"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, write("mine.yaml", "title: a"))
			list := playlisttest.Follow(t, "mine.yaml")
			for _, title := range []string{"b", "c", "d"} {
				edited(t, list, titled(title), func() error { return save("mine.yaml", "title: "+title) })
			}
		})
	}
}

func TestAFileThatIsEmptiedOrRemovedComesBack(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("mine.yaml", "title: a"))
	list := playlisttest.Follow(t, "mine.yaml")
	edited(t, list, failing("is empty"), func() error { return os.Truncate("mine.yaml", 0) })
	edited(t, list, titled("b"), func() error { return write("mine.yaml", "title: b") })
	edited(t, list, failing("mine.yaml"), func() error { return os.Remove("mine.yaml") })
	edited(t, list, titled("c"), func() error { return write("mine.yaml", "title: c") })
}

func TestALinkIsFollowedToItsFile(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "real.yaml"), filepath.Join(t.TempDir(), "link.yaml")
	must(t, write(target, "title: a"))
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	edited(t, playlisttest.Follow(t, link), titled("b"), func() error { return write(target, "title: b") })
}

func TestTheFilesThatASceneNamesAreWatchedEvenBeforeTheyExist(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("mine.yaml", "title: a"))
	list := playlisttest.Follow(t, "mine.yaml")
	edited(t, list, failing("no folder"), func() error { return write("mine.yaml", naming("art/logo.svg")) })
	edited(t, list, opening, func() error { return errors.Join(os.Mkdir("art", 0o700), write("art/logo.svg", square)) })
	edited(t, list, failing("logo.svg"), func() error { return write("art/logo.svg", "<svg") })
}

func TestAGLTFsBufferIsWatched(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("model.gltf", gltf), os.Mkdir("data", 0o700), write("data/my points.bin", points()))
	edited(t, playlisttest.Follow(t, "model.gltf"), failing("is missing"), func() error { return os.Remove("data/my points.bin") })
}

func TestOpeningFindsAnEditThatNoWatcherHasToldOf(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("mine.yaml", "title: a"))
	list := playlisttest.Follow(t, "mine.yaml")
	list.Close()
	must(t, write("mine.yaml", "titel: a"))
	if !failing("titel")(list.Scenes()[0]) {
		t.Error("the scene opened as it was")
	}
}

type files = map[string]string

func drop(list *playlist.List, given files) (string, error) {
	data := map[string][]byte{}
	for name, text := range given {
		data[name] = []byte(text)
	}
	return list.Drop(data)
}

// watchScratch gives the test a temporary folder of its own, which must be left empty.
func watchScratch(t *testing.T) (folder string) {
	folder = t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, folder)
	}
	t.Cleanup(func() {
		if left, _ := os.ReadDir(folder); len(left) > 0 {
			t.Errorf("%v is left on the disk", left)
		}
	})
	return folder
}

func TestEachKindOfFileCanBeDroppedAndOpenedByManyPages(t *testing.T) {
	list := playlisttest.New(t)
	watchScratch(t)
	for lead, given := range map[string]files{
		"my logo.SVG": {"my logo.SVG": square},
		"bold.ttf":    {"bold.ttf": string(gobold.TTF)},
		"tetra.obj":   {"tetra.obj": tetra, "tetra.mtl": "", "wood.png": ""},
		"model.gltf":  {"model.gltf": gltf, "my points.bin": points()},
		"cube.splat":  {"cube.splat": splats()},
		"mine.yaml":   {"mine.yaml": naming("../art/logo.svg"), "logo.svg": square},
	} {
		name, err := drop(list, given)
		if scenes := list.Scenes(); err != nil || name != "drop/"+lead || len(scenes) != 1 || scenes[0].Name != name {
			t.Fatalf("%s gave %q and %v, in a list of %d", lead, name, err, len(scenes))
		}
		first, err := list.Scenes()[0].Open()
		second, again := list.Scenes()[0].Open()
		if must(t, err, again); first == second {
			t.Errorf("two pages share one %s", lead)
		}
		second.Step()
		second.Reset() // with its files gone
	}
}

func TestABadDropSaysWhyAndLeavesTheLast(t *testing.T) {
	list := playlisttest.New(t)
	outside := filepath.Join(t.TempDir(), "private.svg")
	scratch := watchScratch(t)
	_, err := drop(list, files{"good.svg": square})
	must(t, err, write(outside, square))
	relative, _ := filepath.Rel(filepath.Join(scratch, "drop"), outside)

	for _, c := range []struct {
		given files
		want  string
	}{
		{files{}, "no file came"},
		{files{"a.svg": square, "b.svg": square}, "a.svg and b.svg came together"},
		{files{"../a.svg": square}, "not a file's name"},
		{files{"": square}, "not a file's name"},
		{files{"photo.png": "x"}, "photo.png: a bitmap"},
		{files{"model.gltf": gltf}, `"data/my points.bin" is not among the files`},
		{files{"mine.yaml": naming(outside)}, "is not among the files"},
		{files{"mine.yaml": naming(relative)}, "is not among the files"},
		{files{"mine.yaml": "toy: {splats: ..}"}, "is not among the files"},
	} {
		if _, err := drop(list, c.given); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "jostle-drop") {
			t.Errorf("%v gave %v, want %q", c.given, err, c.want)
		}
	}
	if scenes := list.Scenes(); len(scenes) != 1 || !opening(scenes[0]) {
		t.Errorf("the list is left as %+v", scenes)
	}
}

func TestAMistakeQuotesItsLine(t *testing.T) {
	long := `{"title": "` + strings.Repeat("é", 500) + `", "wrold": 1}`
	for text, want := range map[string]player.Quote{
		"\ufefftitle: a\r\n\r\nbodies:\r\n  - {circel: 1}\r\n# end\r\n# beyond": {Lines: []string{"", "bodies:", "  - {circel: 1}", "# end"}, First: 2, Line: 4, Column: 6},
		long: {Lines: []string{strings.Repeat("é", 56) + `", "wrold": 1}`}, First: 1, Line: 1, Column: 60},
	} {
		_, err := drop(playlisttest.New(t), files{"mine.yaml": text})
		if diff := cmp.Diff(&want, player.TroubleOf(err).Quote); diff != "" {
			t.Errorf("%v:\n%s", err, diff)
		}
	}
}

func TestASceneCarriesItsWarnings(t *testing.T) {
	list := playlisttest.New(t)
	_, err := drop(list, files{"a.svg": strings.Replace(square, "</svg>", `<image href="x.png" width="1" height="1"/></svg>`, 1)})
	if must(t, err); !strings.HasPrefix(list.Scenes()[0].Warnings, "a.svg: warning:") {
		t.Errorf("the warnings are %q", list.Scenes()[0].Warnings)
	}
}

func TestTheFirstSceneStaysFirst(t *testing.T) {
	list := playlisttest.New(t)
	for _, name := range []string{"one", "two"} {
		must(t, list.Add(playlist.Source{Name: name, Read: func(scenefile.Loader) (scenefile.File, error) {
			return scenefile.Parse(name, []byte("{}"))
		}}))
	}
	_, err := drop(list, files{"a.svg": square})
	must(t, err)
	if i := slices.IndexFunc(list.Scenes(), titled("a.svg")); i != 1 {
		t.Errorf("the drop is number %d", i)
	}
}

func TestADropIsForgottenAfterTheNext(t *testing.T) {
	list := playlisttest.New(t)
	forgotten := make(chan bool, 1)
	func() {
		data := []byte(square + strings.Repeat(" ", 1<<10))
		runtime.AddCleanup(&data[0], func(bool) { forgotten <- true }, true)
		_, err := list.Drop(map[string][]byte{"a.svg": data})
		must(t, err)
	}()
	_, err := drop(list, files{"b.svg": square})
	must(t, err)
	for giveUp := time.Now().Add(time.Minute); len(forgotten) == 0; runtime.GC() {
		if time.Now().After(giveUp) {
			t.Fatal("the first drop is still in memory")
		}
	}
}
