// Package toy makes a plaything of a scan, a mesh or a kit of splats. A hand can lift
// it, throw it, open its lid and take it apart, and a program can move its parts.
//
// Make a [Toy] from a [Def], pass it pointer events, and call [Toy.Advance] once a
// frame. To draw it, load its [Toy.Model] once and apply its [Toy.Pose] in each frame.
// Neither a step nor a pose costs more for more splats.
//
// # Units
//
// Points and lengths are in the units of the toy's own splats, with y up. But it plays in
// radii, so that every toy plays alike whatever its size: gravity is 26 radii/s².
//
// A Toy and its parts are for one goroutine at a time.
package toy
