// Package scenes holds the gallery: the scenes that come with Jostle.
package scenes

import "embed"

// Files has a scene file for each scene, named NAME.yaml, to give to package scene.
// Later releases may add scenes, and change what these hold.
//
//go:embed *.yaml
var Files embed.FS
