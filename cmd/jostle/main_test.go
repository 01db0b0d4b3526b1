package main

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
)

const drop = `
bodies:
  - {name: floor, kind: static, box: [20, 1], at: [0, -0.5]}
  - {name: ball, circle: 0.5, at: [0, 4]}
particles:
  - {at: [3, 6], pinned: true}
`

// inFolder moves the test to a new folder with the given names and contents.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func call(ctx context.Context, line string) (status int, stdout, stderr string) {
	var out, messages strings.Builder
	status = jostle(ctx, strings.Fields(line), &out, &messages)
	return status, out.String(), messages.String()
}

// succeed returns the output of a command line that must work.
func succeed(t *testing.T, line string) string {
	t.Helper()
	status, stdout, stderr := call(t.Context(), line)
	if status != 0 {
		t.Fatalf("jostle %s: status %d: %s", line, status, stderr)
	}
	return stdout
}

func TestBadInputIsOneAndBadUsageIsTwo(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": drop, "typo.yaml": "world:\n  gravty: [0, 1]\n"})
	const typo = `typo.yaml:2:3: world: unknown key "gravty"; did you mean "gravity"?`
	for line, want := range map[string]struct {
		status int
		says   string
	}{
		"run typo.yaml":                       {1, typo},
		"check typo.yaml":                     {1, typo},
		"play typo.yaml --no-open":            {1, typo},
		"render typo.yaml -o out.png":         {1, typo},
		"run none.yaml":                       {1, "none.yaml"},
		"run .":                               {1, "name a file in it"},
		"run pyramd":                          {1, `did you mean "pyramid"?`},
		"render drop.yaml -o none/out.png":    {1, "cannot write none/out.png"},
		"":                                    {2, "Usage:"},
		"rnu drop.yaml":                       {2, "Did you mean this?\n\trun"},
		"help rnu":                            {2, "Did you mean this?\n\trun"},
		"run":                                 {2, "want one scene"},
		"check":                               {2, "at least 1"},
		"scenes orbit":                        {2, "orbit"},
		"play orbit discs":                    {2, "at most 1"},
		"play --no-open --addr nonsense":      {2, "a host and a port"},
		"run drop.yaml --stpes 3":             {2, "unknown flag"},
		"run drop.yaml --steps -1":            {2, "--steps must be from 0"},
		"run drop.yaml --seconds NaN":         {2, "--seconds must be from 0"},
		"run drop.yaml --steps 1 --seconds 1": {2, "seconds"},
		"run drop.yaml --every 0":             {2, "--every must be from 1"},
		"run drop.yaml --workers 65":          {2, "--workers must be from 1 to 64"},
		"run drop.yaml --format jsno":         {2, `did you mean "json"?`},
		"render drop.yaml":                    {2, "-o"},
		"render drop.yaml -o out.jpg":         {2, ".png"},
		"render drop.yaml -o a.png --size 9":  {2, "--size"},
	} {
		status, stdout, stderr := call(t.Context(), line)
		if status != want.status || stdout != "" || !strings.Contains(stderr, want.says) {
			t.Errorf("jostle %s: status %d, output %q and message %q; want %v", line, status, stdout, stderr, want)
		}
	}
	if left, _ := os.ReadDir("."); len(left) != 2 {
		t.Errorf("failed commands left files behind: %v", left)
	}
}

func TestCheckReportsOnEveryScene(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": drop, "a.yaml": "bodys: []", "b.json": `{"world": 3}`})
	status, stdout, stderr := call(t.Context(), "check a.yaml drop.yaml b.json orbit")
	if status != 1 || stdout != "drop.yaml: ok\norbit: ok\n" || !strings.HasPrefix(stderr, "a.yaml:1:") || !strings.Contains(stderr, "\nb.json:1:") {
		t.Errorf("status %d, output %q and message %q", status, stdout, stderr)
	}
}

func TestScenesListsNamesThatLoad(t *testing.T) {
	var names []string
	for line := range strings.Lines(succeed(t, "scenes")) {
		// Toys are slow to build, and the gallery's own tests build each.
		if words := strings.Fields(line); words[1] != "toy" || words[0] == "orange" {
			names = append(names, words[0])
		}
	}
	if len(names) < 10 || names[0] != "welcome" {
		t.Errorf("the gallery is %v", names)
	}
	succeed(t, "check "+strings.Join(names, " "))
}

func TestAFileComesBeforeTheGalleryButAFolderDoesNot(t *testing.T) {
	inFolder(t, map[string]string{"orbit": drop})
	if err := os.Mkdir("pyramid", 0o700); err != nil {
		t.Fatal(err)
	}
	for scene, want := range map[string]string{"orbit": "floor", "pyramid": "blocks.0"} {
		if got := succeed(t, "run --steps 0 "+scene); !strings.Contains(got, want) {
			t.Errorf("%s has no %s", scene, want)
		}
	}
}

func TestAnInterruptStopsWorkAndLeavesNoFile(t *testing.T) {
	inFolder(t, nil)
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, line := range []string{"run orbit", "render orbit -o out.gif", "check orbit", "inspect logo.svg"} {
		if status, _, stderr := call(ctx, line); status != 1 || !strings.Contains(stderr, "interrupted") {
			t.Errorf("jostle %s: status %d and message %q", line, status, stderr)
		}
	}
	if left, _ := os.ReadDir("."); len(left) != 0 {
		t.Errorf("files were left: %v", left)
	}
}

func TestAnInterruptDoesNotWaitForARead(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	_, err := interruptible(ctx, func() (int, error) {
		interrupt()
		<-t.Context().Done() // only once the test is over
		return 0, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestHelpDescribesACommandOrThemAll(t *testing.T) {
	for line, want := range map[string]string{"help": "inspect", "help run": "--every"} {
		if got := succeed(t, line); !strings.Contains(got, want) {
			t.Errorf("jostle %s says nothing of %s:\n%s", line, want, got)
		}
	}
}

func TestCopiesMayShareAPlaceIfFewMeet(t *testing.T) {
	for _, keys := range []string{"group: a", "kind: static", "jitter: {at: [100, 100]}"} {
		inFolder(t, map[string]string{"a.yaml": "bodies: [{circle: 1, repeat: {ring: 1000, radius: 0}, " + keys + "}]"})
		succeed(t, "check a.yaml")
	}
}
