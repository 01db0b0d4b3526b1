package splat

import (
	"fmt"
	"slices"
	"strings"
)

// Axis names the direction that is up among the numbers in a file.
type Axis uint8

// The axes. The zero Axis is whichever the file's format has up.
const (
	YUp   Axis = iota + 1 // "y": the numbers stay as they are
	YDown                 // "-y": they are given a half turn about x
	ZUp                   // "z": a quarter turn about x
	ZDown                 // "-z"
	XUp                   // "x": a quarter turn about z
	XDown                 // "-x"
)

var axisNames = [...]string{"auto", "y", "-y", "z", "-z", "x", "-x"}

// uprights holds the turn that takes each axis to y.
var uprights = [...]linear{
	YUp:   unchanged,
	YDown: {{X: 1}, {Y: -1}, {Z: -1}},
	ZUp:   {{X: 1}, {Z: -1}, {Y: 1}},
	ZDown: {{X: 1}, {Z: 1}, {Y: -1}},
	XUp:   {{Y: 1}, {X: -1}, {Z: 1}},
	XDown: {{Y: -1}, {X: 1}, {Z: 1}},
}

// String returns "y", "-y" and so on, or "auto" for the zero Axis.
func (a Axis) String() string {
	if a > XDown {
		return fmt.Sprintf("Axis(%d)", uint8(a))
	}
	return axisNames[a]
}

// MarshalText returns what String does.
func (a Axis) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText takes what String returns, in either case, and "+y" for "y".
func (a *Axis) UnmarshalText(text []byte) error {
	i := slices.Index(axisNames[:], strings.TrimPrefix(strings.ToLower(string(text)), "+"))
	if i < 0 {
		return fmt.Errorf("%.20q is not an axis: use x, y, z, -x, -y, -z or auto", text)
	}
	*a = Axis(i)
	return nil
}
