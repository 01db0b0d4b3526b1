// Package scenes holds the gallery: the scenes that come with Jostle.
package scenes

import "embed"

// Files has a scene file for each scene, named NAME.yaml.
//
//go:embed *.yaml
var Files embed.FS
