// Package site is the program in an exported page of scenes. Each folder below has
// its main for one kind of scene, since all of them together would be too large.
package site

import "github.com/jostle/jostle/internal/player"

// Index is the path at which a program finds its list of [Entry].
const Index = "/scenes.json"

// An Entry is one of a site's scenes. Every program lists them all, and is asked only for those of its own kind.
type Entry struct {
	player.Scene
	Path string `json:"path"`
}
