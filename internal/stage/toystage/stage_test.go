package toystage

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat/kit"
	"github.com/jostle/jostle/toy"
)

var (
	parse = stagetest.ParserOf(New)
	v     = geom.V3
)

func start(t *testing.T, text string) (*Stage, *stagetest.Hand) {
	t.Helper()
	s := parse.Start(t, text)
	return s, stagetest.NewHand(s)
}

// besideAPlant builds a scene beside plant.ply: a pot from 0 to 0.6, under a stem that reaches 2.
func besideAPlant(t *testing.T, text string) *Stage {
	t.Helper()
	plant, err := kit.Union(kit.Cylinder(0.4, 0.6, 0).Translate(v(0, 0.3, 0)), kit.Capsule(0.1, 2).Translate(v(0, 1, 0))).Build(kit.Options{Detail: 0.04})
	var ply bytes.Buffer
	if err != nil || plant.WritePLY(&ply) != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, data := range map[string][]byte{"plant.ply": ply.Bytes(), "s.yaml": []byte(text)} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, err := scenefile.Load(filepath.Join(dir, "s.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(file.(*scenefile.FileToy))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *Stage) frame() *display.List3 {
	l := new(display.List3)
	s.Draw(l)
	return l
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func at(t *testing.T, what string, got, want geom.Vec3, within float64) {
	t.Helper()
	if !(got.Dist(want) <= within) {
		t.Errorf("%s is at %.3f, want %.3f", what, got, want)
	}
}

const cabinet = `
toy:
  fixed: true
  kit: {box: [3, 1, 1]}
  controls: [{name: glow, min: -1, max: 3}]
  pieces:
    - {name: lid, kit: {box: [3, 0.2, 1]}, at: [0, 0.6, 0], joint: {type: hinge, at: [0, -0.1, -0.5]}}
    - {name: drawers, kit: {box: [0.8, 0.5, 0.4]}, at: [-1, 0, 0.5], repeat: {line: 2, to: [1, 0, 0.5]}, joint: {type: slider, axis: [0, 0, 1], limits: [0, 0.5]}}
    - {name: crank, kit: {box: [0.2, 0.6, 0.2]}, at: [1.6, 0, 0], joint: {type: dial, axis: [1, 0, 0]}, tune: {every: 90deg, notes: C5 - C4+A5 | Bb4}}
`

func TestSlidersShowAndSetEachJointAndControl(t *testing.T) {
	s, hand := start(t, cabinet)
	want := []display.Slider{
		{Name: "lid", Max: 90, Unit: "°"}, {Name: "drawers.0", Max: 0.5}, {Name: "drawers.1", Max: 0.5},
		{Name: "crank", Max: 360, Unit: "°", Endless: true}, {Name: "glow", Min: -1, Max: 3},
	}
	if got := s.frame().Sliders; !slices.Equal(got, want) {
		t.Fatalf("the sliders are %+v", got)
	}
	for name, value := range map[string]float64{"lid": 60, "drawers.1": 1e300, "crank": 400, "glow": 2, "nobody": 1} {
		s.Slide(name, value)
	}
	hand.Wait(2)
	for i, want := range []float64{60, 0, 0.5, 400, 2} {
		near(t, s.knobs[i].name, s.frame().Sliders[i].Value, want, 0.01*max(want, 1))
	}
	s.GoHome()
	hand.Wait(1)
	for _, slider := range s.frame().Sliders {
		near(t, slider.Name+" at home", slider.Value, 0, 0.01)
	}
}

func TestKeysAndTapsSetOffActions(t *testing.T) {
	s, hand := start(t, cabinet+`
actions:
  - {tap: drawers, key: d, toggle: drawers}
  - {tap: body, toggle: [glow]}
  - {click: true, cycle: {lid.travel: [0, 45deg]}}
  - {key: g, home: true}
labels: [{text: "glow {glow.value}"}]
`)
	expect := func(when string, want ...float64) {
		t.Helper()
		hand.Wait(1.5)
		for i, slider := range s.frame().Sliders {
			near(t, slider.Name+" "+when, slider.Value, want[i], 0.01*max(want[i], 1))
		}
	}
	hand.Tap(v(1, 0, 0.7))
	expect("after a tap on one drawer", 0, 0, 0.5, 0, 0)
	s.Key("d")
	expect("after a key for both", 0, 0.5, 0, 0, 0)
	hand.Tap(v(0.2, 0, 0.5))
	expect("after a tap on the fixed body", 0, 0.5, 0, 0, 3)
	if text := s.frame().Labels[0].Text; text != "glow 3" {
		t.Errorf("the label says %q", text)
	}
	hand.Tap(v(0, -0.5, 3))
	expect("after a click beside it", 45, 0.5, 0, 0, 3)
	s.Key("g")
	expect("at home", 0, 0, 0, 0, 0)
	if hints := s.frame().Hints; !slices.Equal(hints, []display.Hint{{Key: "d", Action: "toggle drawers"}, {Key: "g", Action: "go home"}}) {
		t.Errorf("the hints are %v", hints)
	}
}

func TestATuneChimesItsNotesInOrderEitherWay(t *testing.T) {
	s, hand := start(t, cabinet)
	heard := 0
	turnTo := func(degrees float64) (hertz []int) {
		s.Slide("crank", degrees)
		hand.Wait(2)
		var sounds []display.Sound
		sounds, heard = s.frame().Sounds.AppendNew(nil, heard)
		for _, sound := range sounds {
			if sound.Kind == display.Chime {
				hertz = append(hertz, int(math.Round(523.25*sound.Pitch)))
			}
		}
		return hertz
	}
	if got := turnTo(450); !slices.Equal(got, []int{523, 262, 880, 466, 523}) {
		t.Errorf("forwards it played %v", got)
	}
	if got := turnTo(-90); !slices.Equal(got, []int{523, 466, 262, 880, 523, 466}) {
		t.Errorf("backwards it played %v", got)
	}
}

func TestDrivesPosePartsByTimeControlsAndJoints(t *testing.T) {
	s, hand := start(t, cabinet+`
    - {name: dancer, kit: &k {box: [0.4, 0.4, 0.4]}, at: [0, 2, 0], joint: weld}
    - {name: arms, kit: *k, at: [0, 3, 0], repeat: {ring: 2, radius: 1}, pivot: [-1, 0, 0], joint: weld}
    - {name: flags, kit: *k, at: [0, 4, 0], repeat: {line: 2, to: [1, 4, 0]}, joint: weld}
drives:
  - {target: dancer.rotation.y, by: crank, ratio: -0.25}
  - {target: dancer.offset.y, ratio: 0.5}
  - {target: dancer.offset.y, sine: {amplitude: 0.1, period: 8}, gain: glow}
  - {target: dancer.scale, by: crank, curve: [[0, 1], [270deg, 4]], loop: true}
  - {target: dancer.visibility, by: glow, curve: [[-1, 1], [3, 0]]}
  - {target: arms.rotation.z, by: glow, ratio: 45deg}
  - {target: flags.offset.x, by: drawers, ratio: 2}
  - {target: lid.travel, by: drawers.last, ratio: 2}
`)
	s.Slide("crank", -360)
	s.Slide("glow", 2)
	s.Slide("drawers.1", 0.25)
	hand.Wait(2)
	part := s.toy.Part
	dancer := part("dancer").Pose()
	at(t, "the dancer's x, geared to the crank", dancer.Rotation.Rotate(v(1, 0, 0)), v(0, 0, -1), 0.01)
	near(t, "the sum of two drives", dancer.Offset.Y, 1+0.2, 1e-3)
	near(t, "a loop that is run backwards", 1+dancer.Scale, 3, 0.02)
	near(t, "the fade", dancer.Fade, 0.75, 1e-3)
	at(t, "one arm, raised about its pivot", part("arms.0").Position(), v(0, 4, 0), 0.02)
	at(t, "the other, in its own axes", part("arms.1").Position(), v(0, 4, 0), 0.02)
	at(t, "the flag of the shut drawer", part("flags.0").Position(), v(0, 4, 0), 0.02)
	at(t, "the flag of the open one", part("flags.1").Position(), v(1.5, 4, 0), 0.02)
	near(t, "the lid's travel", part("lid").Travel(), 0.5, 0.01)
}

func TestARepeatPlacesAllOfAPiece(t *testing.T) {
	s, _ := start(t, `
toy:
  pieces:
    - {name: doors, kit: {box: [1, 0.2, 0.5]}, at: [0, 1, 0], repeat: {ring: 4, radius: 2}, solid: {sphere: 0.2, at: [0.3, 0, 0]},
       joint: {type: hinge, at: [-0.5, 0, 0], axis: [0, 0, 1]}}
    - {name: knobs, kit: {sphere: 0.2}, at: [0, 1.3, 0], repeat: {ring: 4, radius: 2}, parent: doors, joint: weld}
actions: [{key: a, set: {doors.1.travel: 90deg}}]
`)
	door := s.toy.Part("doors.1")
	at(t, "the middle of its solid", door.Home(), v(0, 1, -2.3), 1e-6)
	at(t, "its hinge", door.Joint().At.Or(v(0, 0, 0)), v(0, 1, -1.5), 1e-6)
	at(t, "its axis", door.Joint().Axis, v(1, 0, 0), 1e-6)
	s.Key("a")
	stagetest.NewHand(s).Wait(1)
	body := s.toy.Part(toy.BodyName).Pose()
	at(t, "its knob", s.toy.Part("knobs.1").Position(), body.Move(v(0, 1.5, -1.2)), 0.05)
	at(t, "another's", s.toy.Part("knobs.0").Position(), body.Move(v(2, 1.3, 0)), 0.05)
}

func TestRegionsShareOutACaptureAndAKitStandsIn(t *testing.T) {
	s := besideAPlant(t, `
toy:
  splats: plant.ply
  pieces:
    - {name: flower, region: {sphere: 0.3, at: [0, 2, 0]}, kit: {sphere: 0.1, at: [0, 3, 0]}}
    - {name: stem, region: {above: 0.7, except: {min: [-1, 1, -1], max: [1, 1.2, 1]}}}
    - {name: sides, region: [{box: [0.2, 9, 9], below: 0.3}], repeat: {ring: 2, radius: 0.4}}
`)
	owner := func(p geom.Vec3) string {
		switch {
		case p.Y > 2.5:
			return "flower"
		case p.Dist(v(0, 2, 0)) < 0.3:
			return "none"
		case p.Y > 0.7 && (p.Y < 1 || p.Y > 1.2):
			return "stem"
		case p.Y < 0.3 && p.X > 0.3:
			return "sides.0"
		case p.Y < 0.3 && p.X < -0.3:
			return "sides.1"
		}
		return toy.BodyName
	}
	m, wrong := s.toy.Model(), 0
	for i := range m.Splats {
		if s.parts[m.Parts[i]].Name() != owner(m.Splats[i].Center()) {
			wrong++
		}
	}
	if wrong > 0 {
		t.Errorf("%d of %d splats are on the wrong part", wrong, len(m.Splats))
	}
}

func TestAKitCollidesAsItsSolidShapesAndItsBallIsRound(t *testing.T) {
	s, _ := start(t, "toy: {kit: [{sphere: 0.5}, {box: [1, 1, 1], at: [2, 0, 0]}, {cylinder: [1, 1, 1], at: [4, 0, 0]}, {sphere: 1, at: [0, 3, 0], solid: false}]}")
	var forms []phys3d.Form
	for p := range s.toy.Part(toy.BodyName).Body().Shape().Parts() {
		forms = append(forms, p.Form())
	}
	if len(forms) != 3 || forms[0] != phys3d.SphereForm || slices.Contains(forms[1:], phys3d.SphereForm) {
		t.Errorf("it collides as %v", forms)
	}
	near(t, "its base", s.frame().Ground.Height, -0.5, 0.03)
}

func TestAThrowIsHeardLowerForABiggerOrSofterThing(t *testing.T) {
	pitch := func(keys string) float64 {
		s, hand := start(t, "toy: {kit: {sphere: 1}, "+keys+"}")
		hand.Carry(v(0, 0, 0), v(0, 1.5, 0))
		hand.Wait(1)
		sounds, _ := s.frame().Sounds.AppendNew(nil, 0)
		i := slices.IndexFunc(sounds, func(s display.Sound) bool { return s.Kind == display.Hit && s.Strength > 0.3 })
		if i < 0 {
			t.Fatalf("with %s, a fall sounded as %v", keys, sounds)
		}
		return sounds[i].Pitch
	}
	if marble, ball, jelly := pitch("material: marble"), pitch("material: basketball"), pitch("material: basketball, softness: 1"); marble <= ball || ball <= jelly {
		t.Errorf("the pitches are %.2f, %.2f and %.2f", marble, ball, jelly)
	}
}

func TestTheViewShowsTheToyLargeAndItsMiddleWhereverItIsCarried(t *testing.T) {
	for _, shape := range []string{"sphere: 1", "box: [0.6, 2, 0.6]", "box: [2, 0.2, 2]", "sphere: 0.001", "sphere: 1, at: [500, 500, 0]"} {
		s, hand := start(t, "toy: {kit: {"+shape+"}}")
		view, area, body := s.frame().View, s.toy.Area(), s.toy.Part(toy.BodyName)
		if share := s.toy.Radius() / (view.Eye.Dist(body.Home()) * math.Tan(view.FieldOfView/2)); share < 0.4 {
			t.Errorf("%s is %.2f of the picture's height across", shape, share)
		}
		room := geom.Box{Min: area.Min.Sub(s.toy.Bounds().Min), Max: area.Max.Sub(s.toy.Bounds().Max)}
		ends := [...]geom.Vec3{room.Min, room.Max}
		for i := range 8 {
			if corner := body.Home().Add(v(ends[i&1].X, ends[i>>1&1].Y, ends[i>>2].Z)); !hand.Sees(corner) {
				t.Errorf("%s is out of view in corner %d", shape, i)
			}
		}
	}
}

func TestTwoTapsOnOneSpotAreADoubleTap(t *testing.T) {
	_, hand := start(t, "toy: {kit: {box: [1, 1, 1]}}")
	if first, second := hand.Tap(v(0, 0, 0.5)), hand.Tap(v(0, 0, 0.5)); first != hands.Tap || second != hands.DoubleTap {
		t.Errorf("the gestures are %v and %v", first, second)
	}
}

func TestClonesAndResetsShareTheModelAndRunAlike(t *testing.T) {
	s, _ := start(t, cabinet+"drives: [{target: crank.travel, by: lid, ratio: 3}]\nactions: [{key: a, cycle: {glow.value: [1, 2]}}]")
	model := s.frame().Splats.Model
	run := func(s *Stage) uint64 {
		s.Key("a")
		stagetest.NewHand(s).Carry(v(0, 0.7, 0.4), v(0, 1.5, 0))
		if s.frame().Splats.Model != model || s.toy.Part("crank").Travel() < 1 {
			t.Errorf("it has another model, or its crank is at %.2f", s.toy.Part("crank").Travel())
		}
		return s.toy.Hash()
	}
	var hashes [3]uint64
	var clones sync.WaitGroup
	for i := range 2 {
		clones.Go(func() { hashes[i] = run(s.Clone()) })
	}
	first := run(s)
	s.Reset()
	hashes[2] = run(s)
	if clones.Wait(); hashes != [3]uint64{first, first, first} {
		t.Errorf("the hashes are %x, after %x", hashes, first)
	}
}

func TestASteadyStepAndFrameAllocateNothing(t *testing.T) {
	s, hand := start(t, cabinet+"drives: [{target: crank.travel, ratio: 3}, {target: lid.scale, sine: {amplitude: 0.1, period: 1}}]")
	hand.Wait(1)
	l := s.frame()
	if n := testing.AllocsPerRun(30, func() { s.Step(); l.Clear(); s.Draw(l) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
