// Package web holds the page that `jostle play` serves. The page draws the
// frames that it is sent and reports pointers and keys; it knows no physics.
package web

import "embed"

//go:generate go run ../internal/thumbnails

// Files are the page's files, exactly as a browser loads them.
//
//go:embed *.html *.css *.js *.svg pictures/*.webp
var Files embed.FS
