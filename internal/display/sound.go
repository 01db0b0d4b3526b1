package display

// Sound is a short noise, which the page makes up from these few numbers.
type Sound struct {
	Kind     SoundKind `json:"kind"`
	Strength float64   `json:"strength"` // from 0, which is silent, to 1
	// Pitch multiplies the kind's usual frequency, from 1/4 for something big or
	// soft to 4 for something small or hard. Zero means 1.
	Pitch float64 `json:"pitch"`
}

// SoundKind is what made a sound.
type SoundKind string

// The kinds of sound.
const (
	Hit     SoundKind = "hit"     // one thing on another
	Stretch SoundKind = "stretch" // something springy that is let go
	Snap    SoundKind = "snap"    // something that breaks off
	Click   SoundKind = "click"   // a detent, a latch, or a piece that finds its socket
	Chime   SoundKind = "chime"   // a music box's tine, in tune: a Pitch of 1 is the C of 523.25 Hz
)

// Sounds holds the latest sounds of a simulation, and counts them all. The simulation
// adds to one as it steps, copies it into each frame, and empties it when it is reset.
// So a reader that skips frames, or draws one twice, hears each sound once.
type Sounds struct {
	latest [64]Sound
	count  int
}

// Add adds a sound, with its numbers held to their ranges, unless it is silent.
func (s *Sounds) Add(sound Sound) {
	if !(sound.Strength > 0) {
		return
	}
	if !(sound.Pitch > 0) {
		sound.Pitch = 1
	}
	s.latest[s.count%len(s.latest)] = Sound{sound.Kind, min(sound.Strength, 1), min(max(sound.Pitch, 0.25), 4)}
	s.count++
}

// AppendNew appends the sounds after the first so many to dst, or the last 64 if there
// are more. It also returns how many there have been, to pass in the next time.
func (s *Sounds) AppendNew(dst []Sound, heard int) ([]Sound, int) {
	for i := max(heard, s.count-len(s.latest)); i < s.count; i++ {
		dst = append(dst, s.latest[i%len(s.latest)])
	}
	return dst, s.count
}
