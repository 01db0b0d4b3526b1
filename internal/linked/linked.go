package linked

// What this program has. Code that is only for one of these asks first, so that the compiler can drop it.
const (
	Fonts  = true
	Meshes = true
	Splats = true
	Sand   = true
)
