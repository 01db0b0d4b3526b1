package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// serve starts play, and returns its first line. It must stop cleanly when the test ends.
func serve(t *testing.T, args ...string) string {
	t.Helper()
	ctx, interrupt := context.WithCancel(context.Background())
	lines, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- jostle(ctx, append([]string{"play"}, args...), stdout, io.Discard)
		stdout.Close()
	}()
	t.Cleanup(func() {
		if interrupt(); <-status != 0 {
			t.Error("play should exit with 0 when interrupted")
		}
	})
	line, err := bufio.NewReader(lines).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(line)
}

func TestPlayPrintsItsURLAndServesThePage(t *testing.T) {
	url := serve(t, "--no-open")
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("the first line is %q", url)
	}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "<canvas") {
		t.Errorf("the page is %.200s", page)
	}

	taken := strings.Trim(strings.TrimPrefix(url, "http:"), "/")
	if status, _, stderr := call(t.Context(), "play --no-open --addr "+taken); status != 1 {
		t.Errorf("on a port that is taken, status %d and message %q", status, stderr)
	}
}

func TestPlayOpensTheBrowser(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in for a browser is an xdg-open script")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" > \"$0.url\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	url := serve(t)
	for {
		if opened, _ := os.ReadFile(filepath.Join(dir, "xdg-open.url")); len(opened) > 0 {
			if string(opened) != url+"\n" {
				t.Errorf("the browser went to %q, not %q", opened, url)
			}
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func TestThePlaylistLeadsWithTheSceneAskedFor(t *testing.T) {
	inFolder(t, map[string]string{"mine.yaml": drop})
	gallery := len(galleryNames())
	for arg, want := range map[string]struct {
		title string
		count int
	}{"": {"Welcome", gallery}, "yard": {"A windy yard", gallery}, "mine.yaml": {"mine.yaml", gallery + 1}} {
		offered := newPlaylist()
		t.Cleanup(offered.Close)
		if err := fill(offered, strings.Fields(arg), &reader{messages: t.Output}); err != nil {
			t.Fatal(err)
		}
		if list := offered.Scenes(); list[0].Title != want.title || len(list) != want.count {
			t.Errorf("%q: %d scenes, led by %q; want %v", arg, len(list), list[0].Title, want)
		}
	}
}
