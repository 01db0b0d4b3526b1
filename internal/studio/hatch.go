package studio

import (
	"image"
	"io"
	"net/http"
	"sync"

	"github.com/jostle/jostle/internal/server"
)

// A hatch hands a frame to web/film.js and takes back its pixels. Through the
// browser's debugging protocol both would have to travel as text.
type hatch struct {
	mu      sync.Mutex
	frame   []byte
	picture *image.RGBA // nil while none is wanted
}

func (h *hatch) set(frame []byte, picture *image.RGBA) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.frame, h.picture = frame, picture
}

func (h *hatch) routes(path string) server.Routes {
	return server.Routes{"GET " + path: http.HandlerFunc(h.give), "POST " + path: http.HandlerFunc(h.take)}
}

func (h *hatch) give(w http.ResponseWriter, _ *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(h.frame) // the page reports a frame that is cut short
}

// take reads rows of pixels from the bottom up, as WebGL has them.
func (h *hatch) take(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.picture == nil {
		http.Error(w, "no picture is wanted", http.StatusConflict)
		return
	}
	for y := h.picture.Rect.Dy() - 1; y >= 0; y-- {
		if _, err := io.ReadFull(r.Body, h.picture.Pix[y*h.picture.Stride:][:h.picture.Stride]); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
	}
}
