// Package server serves the page on loopback and streams simulations to it.
package server

import (
	"context"
	"errors"

	"github.com/jostle/jostle/internal/player"
)

// Server is a listening socket, ready to serve.
type Server struct{}

// Listen binds addr, which must be on loopback. Port 0 picks a free one.
func Listen(addr string) (*Server, error) { return nil, errors.ErrUnsupported }

// URL returns the address of the page.
func (s *Server) URL() string { return "" }

// Serve offers the scenes, opening with the first, until ctx is cancelled. It
// then returns nil.
func (s *Server) Serve(ctx context.Context, scenes []player.Scene) error {
	return errors.ErrUnsupported
}
