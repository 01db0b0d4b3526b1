package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/jostle/jostle/internal/player"
)

const (
	maxDropBytes = 256 << 20
	maxDropFiles = 100
	dropWrapping = maxDropFiles << 10 // bytes for a form's own headers
	dropLimit    = 2 * time.Minute    // for a drop to arrive
)

// drops takes the files that are dropped on a page, as a multipart form.
type drops struct {
	playlist Playlist
	limit    int64      // bytes
	busy     sync.Mutex // one at a time bounds the memory that they take
}

// A receipt answers a drop with its scene's name, or with why there is none.
type receipt struct {
	player.Trouble
	Scene string `json:"scene"`
}

func (d *drops) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var answer receipt
	status, err := d.take(w, r, &answer)
	if err != nil {
		answer.Trouble = player.TroubleOf(err)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the page has gone
}

func (d *drops) take(w http.ResponseWriter, r *http.Request, answer *receipt) (status int, err error) {
	tooLarge := fmt.Errorf("a drop may have at most %d MiB; for more, give the file to jostle play", d.limit>>20)
	if r.ContentLength > d.limit+dropWrapping {
		return http.StatusRequestEntityTooLarge, tooLarge
	}
	if !d.busy.TryLock() {
		return http.StatusTooManyRequests, errors.New("another drop is being read; try again in a moment")
	}
	defer d.busy.Unlock()

	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(dropLimit)) // every connection of ours can
	r.Body = http.MaxBytesReader(w, r.Body, d.limit+dropWrapping)
	files, err := readFiles(r)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return http.StatusRequestEntityTooLarge, tooLarge
	} else if err != nil {
		return http.StatusBadRequest, err
	}
	if answer.Scene, err = d.playlist.Drop(files); err != nil {
		return http.StatusUnprocessableEntity, err
	}
	return http.StatusOK, nil
}

// readFiles returns the files of a form by their names. Unlike ParseMultipartForm, it puts nothing on the disk.
func readFiles(r *http.Request) (map[string][]byte, error) {
	form, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short gives an error that wraps it
			return files, nil
		} else if err != nil {
			return nil, err
		}
		name := part.FileName()
		if _, twice := files[name]; twice {
			return nil, fmt.Errorf("two of the files are named %.80q", name)
		} else if len(files) == maxDropFiles {
			return nil, fmt.Errorf("a drop may have at most %d files", maxDropFiles)
		}
		if files[name], err = io.ReadAll(part); err != nil {
			return nil, err
		}
	}
}
