package phys

// Optional is a number that may be left out, for settings where zero is a real
// value. Its own zero value is left out.
type Optional struct {
	value float64
	set   bool
}

// Some returns an Optional that holds value.
func Some(value float64) Optional { return Optional{value, true} }

// Get returns the value, and whether there is one.
func (o Optional) Get() (float64, bool) { return o.value, o.set }

// Or returns the value, or fallback if there is none.
func (o Optional) Or(fallback float64) float64 {
	if o.set {
		return o.value
	}
	return fallback
}
