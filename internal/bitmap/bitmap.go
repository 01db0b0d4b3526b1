// Package bitmap reads PNG, JPEG and WebP pictures.
package bitmap

// The largest picture that is read.
const (
	maxBytes  = 64 << 20
	MaxPixels = 64_000_000
)
