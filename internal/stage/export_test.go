package stage

import (
	"math"
	"testing"
)

// TrySettings gives each setting of each named thing a new value, and checks that it reads back.
func (n *Names) TrySettings(t *testing.T) {
	for name, g := range n.groups {
		settings := g.Things[0].Settings()
		if len(g.Links) > 0 {
			settings = append(settings, g.Links[0].Settings()...)
		}
		for _, setting := range settings {
			want := 0.5
			if setting.words != nil || setting.limits.Whole {
				want = 1
			}
			before := setting.get()
			if setting.set(want); !(math.Abs(setting.get()-want) <= 1e-5) {
				t.Errorf("%s.%s was set to %g, and reads %g", name, setting.key, want, setting.get())
			}
			if setting.words != nil || setting.limits.Holds(before) {
				setting.set(before)
			}
		}
	}
}
