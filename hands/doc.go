// Package hands lets a mouse, a pen or fingers tap, nudge, carry and throw the
// things in a world. It knows no window system: a program passes on its own
// pointer events. docs/hands.md describes the gestures.
package hands
