// Package server serves the page on loopback and streams simulations to it.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/jostle/jostle/internal/page"
	"github.com/jostle/jostle/internal/player"
	_ "github.com/jostle/jostle/web" // fills page.Files
)

// Server is a listening socket, ready to serve.
type Server struct {
	listener net.Listener
}

// Listen binds addr, which must be on loopback. An empty host means 127.0.0.1,
// and port 0 picks a free port.
func Listen(addr string) (*Server, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("cannot serve on %q: give a host and a port, such as 127.0.0.1:8080", addr)
	}
	if host = cmp.Or(host, "127.0.0.1"); !isLoopback(host) {
		return nil, fmt.Errorf("cannot serve on %q: the page is for this computer only, so use 127.0.0.1, [::1] or localhost", addr)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, err
	}
	return &Server{listener}, nil
}

// URL returns the address of the page.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve offers the scenes, opening with the first, until ctx is cancelled. It
// then closes every connection and returns nil.
func (s *Server) Serve(ctx context.Context, scenes []player.Scene) error {
	return s.ServeWith(ctx, Routes{"GET /stream": newStreams(func() []player.Scene { return scenes }, 0)})
}

// A Playlist is scenes that change while they are served. It must suit any number of goroutines.
type Playlist interface {
	// Scenes returns what is on offer now, in a slice that is never changed.
	Scenes() []player.Scene
	// Drop adds a scene made of some files, given by their names, and returns its name.
	Drop(files map[string][]byte) (name string, err error)
}

// ServePlaylist is Serve for scenes that may be edited, and that a page may add to by dropping files.
func (s *Server) ServePlaylist(ctx context.Context, list Playlist) error {
	return s.ServeWith(ctx, Routes{
		"GET /stream": newStreams(list.Scenes, maxDropBytes),
		"POST /drop":  &drops{playlist: list, limit: maxDropBytes},
	})
}

// Routes are handlers by their patterns.
type Routes map[string]http.Handler

// ServeWith is Serve with other routes, beside the page's files, in place of the players'.
func (s *Server) ServeWith(ctx context.Context, more Routes) error {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.HandlerFunc(servePage))
	for pattern, handler := range more {
		routes.Handle(pattern, handler)
	}
	server := &http.Server{
		Handler:           guard(routes),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
		// Close leaves WebSockets open; they end with this context.
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()

	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

var pageTypes = map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

// servePage gives out the page's files, and no list of them.
func servePage(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	if info, err := fs.Stat(page.Files, name); err != nil || info.IsDir() {
		http.NotFound(w, r)
		return
	}
	// Package mime believes the Windows registry, in which programs leave wrong types that a browser then refuses.
	if kind, ok := pageTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
	}
	http.ServeFileFS(w, r, page.Files, name)
}
