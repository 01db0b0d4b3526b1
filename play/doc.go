// Package play runs a sketch: a short Go program that is played in the browser.
//
//	func main() {
//		play.Run(func(s *play.Sketch2D) {
//			w := phys2d.NewWorld(phys2d.Screen(800, 600))
//			s.Show(w)
//			s.OnClick(func(at phys2d.Vec2) {
//				w.AddBody(phys2d.Box(40, 40), phys2d.BodyDef{Position: at})
//			})
//		})
//	}
//
// The function given to [Run] is the set-up. It makes a world and shows it, and says what
// happens in each frame, on a click and on a key. The world is then stepped and drawn, and
// its things can be dragged and thrown. A [Sketch3D] has the same words.
//
// The set-up runs once for each tab, and again on each reset, so keep a sketch's state in
// its variables. A sketch's functions never run at the same time as each other. If one
// panics, the sketch stops and the page shows where.
//
// The same source serves its page with go run, writes a picture or a film with the flag -o
// or with [Render], and becomes a static site with jostle export. docs/sketches.md is the
// reference, and docs/tutorial.md a first walk through.
package play
