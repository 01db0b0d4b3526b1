package linked

// What this program has. Code that is only for one of these asks first, so that the compiler can drop it.
const (
	Fonts  = true
	Meshes = true
	Splats = true
	Dress  = true // splats on the bodies of a 3D scene
	Sand   = true
)
