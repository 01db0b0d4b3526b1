// Package web has nothing for a program to use: package play serves it.
//
// It holds the page, which draws the frames that it is sent and reports pointers and keys,
// and knows no physics.
package web

import (
	"embed"

	"github.com/jostle/jostle/internal/page"
)

//go:generate go run ../internal/thumbnails

//go:embed *.html *.css *.js *.svg pictures/*.webp
var files embed.FS

func init() { page.Files = files }
