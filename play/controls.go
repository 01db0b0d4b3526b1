package play

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/display"
)

// Slider puts a slider on the page, and returns its value, which changes as it is moved.
// Write to the value to move it yourself. A slider that the user has moved stays there
// through a reset, so it can also steer the set-up. A name that has been used before gives
// the same slider again.
func (s *Sketch) Slider(name string, low, high, value float64) *float64 {
	if known := s.slider(name); known != nil {
		return &known.Value
	}
	const most = 1e9
	if !(-most <= low && low < high && high <= most) {
		refuse("the slider %q needs a low that is less than its high, both within ±1e9, not %v and %v", name, low, high)
	}
	if math.IsNaN(value) || value < low || value > high {
		refuse("the slider %q runs from %v to %v, so it cannot start at %v", name, low, high, value)
	}
	if moved, ok := s.moved[name]; ok {
		value = min(max(moved, low), high)
	}
	slider := &display.Slider{Name: name, Min: low, Max: high, Value: value}
	s.sliders = append(s.sliders, slider)
	return &slider.Value
}

func (s *Sketch) slider(name string) *display.Slider {
	if i := slices.IndexFunc(s.sliders, func(s *display.Slider) bool { return s.Name == name }); i >= 0 {
		return s.sliders[i]
	}
	return nil
}

// OnKey has f called when a key is pressed, and again as it repeats. The name is the
// browser's, in lower case and without "arrow": "a", "7", "enter", "left", "space". The page
// shows the key and the action as a button, for phones, and gives up its own use of that key.
func (s *Sketch) OnKey(name, action string, f func()) {
	s.inSetUp("OnKey", f == nil)
	k := s.claim(name, action)
	k.onPress = append(k.onPress, f)
}

// WhileKey has f called in each frame in which a key, or its button, is down. It is
// otherwise as [Sketch.OnKey].
func (s *Sketch) WhileKey(name, action string, f func()) {
	s.inSetUp("WhileKey", f == nil)
	k := s.claim(name, action)
	s.OnFrame(func() {
		if k.down || k.struck {
			f()
		}
	})
}

type key struct {
	display.Hint
	onPress []func()
	down    bool
	struck  bool // since the last frame, though it may be up again
}

// claim returns a key, which it lists if it is new. It takes the browser's own spelling too.
func (s *Sketch) claim(name, action string) *key {
	switch name = strings.TrimPrefix(strings.ToLower(name), "arrow"); name {
	case "", "tab":
		refuse(`%q is not a key that a sketch can have: use a name such as "a", "left" or "space"`, name)
	case " ":
		name = "space"
	}
	k := s.key(name)
	if k == nil {
		k = &key{Hint: display.Hint{Key: name}}
		s.keys = append(s.keys, k)
	}
	k.Action = cmp.Or(k.Action, action)
	return k
}

func (s *Sketch) key(name string) *key {
	if i := slices.IndexFunc(s.keys, func(k *key) bool { return k.Key == name }); i >= 0 {
		return s.keys[i]
	}
	return nil
}

func (s *Sketch) strike(name string) {
	if k := s.key(name); k != nil {
		k.struck = true
		for _, f := range k.onPress {
			f()
		}
	}
}
