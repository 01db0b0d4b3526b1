package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/jostle/jostle/internal/player"
)

// An echo is a playlist that names a drop after all that it was given.
type echo struct{}

func (echo) Scenes() []player.Scene { return nil }

func (echo) Drop(files map[string][]byte) (string, error) {
	return fmt.Sprintf("%s", files), nil
}

// form returns a drop of files that each hold their own name.
func form(names ...string) []byte {
	var body bytes.Buffer
	w := multipart.NewWriter(&body)
	_ = w.SetBoundary("edge")
	for _, name := range names {
		part, _ := w.CreateFormFile("file", name)
		fmt.Fprint(part, name)
	}
	w.Close()
	return body.Bytes()
}

func post(body io.Reader) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "http://localhost/drop", body)
	r.Header.Set("Content-Type", "multipart/form-data; boundary=edge")
	return r
}

func answer(t *testing.T, d *drops, r *http.Request) (status int, got receipt) {
	t.Helper()
	w := httptest.NewRecorder()
	d.ServeHTTP(w, r)
	if err := json.Unmarshal(w.Body.Bytes(), &got); err != nil {
		t.Error(err)
	}
	return w.Code, got
}

func TestADropIsHandedOverWithBareNames(t *testing.T) {
	status, got := answer(t, &drops{playlist: echo{}}, post(bytes.NewReader(form("a.yaml", "../b.svg"))))
	if want := "map[a.yaml:a.yaml b.svg:../b.svg]"; status != http.StatusOK || got.Scene != want {
		t.Errorf("status %d and %+v, want %s", status, got, want)
	}
}

type spaces struct{}

func (spaces) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}

func TestDropsAreLimited(t *testing.T) {
	var many []string
	for i := range maxDropFiles + 1 {
		many = append(many, fmt.Sprint(i))
	}
	unfinished, _, _ := bytes.Cut(form("a"), []byte("\r\n--edge--"))
	declared := post(iotest.ErrReader(io.ErrClosedPipe)) // it must not be read at all
	declared.ContentLength = 2 << 20

	for _, c := range []struct {
		request *http.Request
		status  int
		why     string
	}{
		{declared, http.StatusRequestEntityTooLarge, "at most 1 MiB"},
		{post(io.MultiReader(bytes.NewReader(unfinished), spaces{})), http.StatusRequestEntityTooLarge, "at most 1 MiB"},
		{post(bytes.NewReader(form(many...))), http.StatusBadRequest, "at most 100 files"},
		{post(bytes.NewReader(form("a", "a"))), http.StatusBadRequest, `named "a"`},
		{post(bytes.NewReader(unfinished)), http.StatusBadRequest, "unexpected EOF"},
	} {
		if status, got := answer(t, &drops{playlist: echo{}, limit: 1 << 20}, c.request); status != c.status || !strings.Contains(got.Problem, c.why) {
			t.Errorf("status %d and %+v, want %d and %q", status, got, c.status, c.why)
		}
	}
}

func TestDropsAreReadOneAtATime(t *testing.T) {
	d := &drops{playlist: echo{}}
	slow, feed := io.Pipe()
	done := make(chan int)
	go func() {
		status, _ := answer(t, d, post(slow))
		done <- status
	}()
	whole := form("a")
	_, _ = feed.Write(whole[:10]) // which returns once the server has it
	if status, _ := answer(t, d, post(bytes.NewReader(whole))); status != http.StatusTooManyRequests {
		t.Errorf("the second drop got status %d", status)
	}
	_, _ = feed.Write(whole[10:])
	if status := <-done; status != http.StatusOK {
		t.Errorf("the first got status %d", status)
	}
}
