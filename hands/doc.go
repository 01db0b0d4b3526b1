// Package hands lets a mouse, a pen or fingers tap, nudge, carry and throw the
// things in a world. It knows no window system: a program passes on its own
// pointer events to a [Hands2D] or a [Hands3D], and steps that before its world.
//
// A press catches a thing. After 7 pixels the thing follows, though a free body
// is only pushed along the level until 24. Let go while moving, it has the
// velocity of a line fitted to the pointer's last 0.1 s. docs/hands.md says more.
package hands
