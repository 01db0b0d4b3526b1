package studio

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/splat"
)

var (
	white, scarlet, green, blue = [3]float32{1, 1, 1}, [3]float32{1, 0, 0}, [3]float32{0, 1, 0}, [3]float32{0, 0, 1}

	// ahead looks along -z from 10 away, with 10 pixels to a unit at the origin.
	ahead = display.View{Eye: geom.Vec3{Z: 10}, FieldOfView: 2 * math.Atan(0.6)}
)

// blur is the variance of the page's filter, in square pixels.
const blur = 0.3

// An easel paints splats for one test.
type easel struct {
	*testing.T
	studio picture.Studio
}

func (e easel) paint(m *splat.Model, pose splat.Pose, more ...func(*display.List3)) *image.RGBA {
	e.Helper()
	l := display.List3{View: ahead, Heading: display.Heading{Background: display.Color{A: 0xff}}}
	for _, add := range more {
		add(&l)
	}
	l.ShowSplats(m, &pose)
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	if _, err := e.studio.Paint(img, &l, 0); err != nil {
		e.Fatal(err)
	}
	return img
}

func modelOf(splats ...splat.Splat) *splat.Model {
	return &splat.Model{Cloud: splat.Cloud{Splats: splats}}
}

func round(at geom.Vec3, sigma float64, color [3]float32, opacity float32) splat.Splat {
	return displaytest.Blob(at, geom.V3(sigma, sigma, sigma), geom.Rotation{}, color, opacity)
}

// project returns where ahead shows a point, in pixels.
func project(p geom.Vec3) geom.Vec2 {
	return geom.V(width/2, height/2).Add(geom.V(p.X, -p.Y).Scale(100 / (10 - p.Z)))
}

func seen(img *image.RGBA, p geom.Vec3) color.RGBA {
	at := project(p)
	return img.RGBAAt(int(at.X), int(at.Y))
}

// footprint returns the opacity at each pixel of the first splat of a model. It knows a pose only
// through Place, by which it follows the splat's centre and a short step along each of its axes.
func footprint(m *splat.Model, pose *splat.Pose) func(pixel geom.Vec2) float64 {
	const step = 1e-2
	s := m.Splats[0]
	moved := func(p geom.Vec3) geom.Vec2 {
		probe := splat.Model{Cloud: splat.Cloud{Splats: []splat.Splat{round(p, 0, white, 1)}}, Parts: m.Parts, Skin: m.Skin, Nodes: m.Nodes}
		return project(probe.Place(0, pose))
	}
	turn := geom.Rotation{X: float64(s.Rotation[0]), Y: float64(s.Rotation[1]), Z: float64(s.Rotation[2]), W: float64(s.Rotation[3])}
	var a, b, c float64
	for k, unit := range []geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		along := turn.Rotate(unit).Scale(step)
		d := moved(s.Center().Add(along)).Sub(moved(s.Center().Sub(along))).Scale(float64(s.Scale[k]) / (2 * step))
		a, b, c = a+d.X*d.X, b+d.X*d.Y, c+d.Y*d.Y
	}
	center, det := moved(s.Center()), (a+blur)*(c+blur)-b*b
	return func(pixel geom.Vec2) float64 {
		d := pixel.Sub(center)
		return float64(s.Opacity) * math.Sqrt((a*c-b*b)/det) * math.Exp(-((c+blur)*d.X*d.X-2*b*d.X*d.Y+(a+blur)*d.Y*d.Y)/(2*det))
	}
}

// matches holds a picture of one white splat to its footprint, less what fades.
func (e easel) matches(what string, m *splat.Model, pose splat.Pose, shown float64) {
	e.Helper()
	bare, img, opacity := e.paint(nil, pose), e.paint(m, pose), footprint(m, &pose)
	worst, peak := 0.0, 0.0
	for i := range width * height {
		alpha, behind := shown*opacity(geom.V(float64(i%width)+0.5, float64(i/width)+0.5)), float64(bare.Pix[4*i])
		worst, peak = max(worst, math.Abs(float64(img.Pix[4*i])-behind-alpha*(255-behind))), max(peak, alpha)
	}
	if worst > 3.5 || peak < 0.1*shown { // a quad's edge cuts off up to 2.8
		e.Errorf("%s: a pixel is out by %.1f of 255, and the most opacity in view is %.2f", what, worst, peak)
	}
}

func TestSplats(t *testing.T) {
	testenv.Need(t, Browsers...)
	s, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, c := range []struct {
		name string
		test func(easel)
	}{
		{"a footprint is the projected Gaussian", footprints},
		{"a pose moves and shapes a splat as Place says", poses},
		{"thousands are blended in order of depth", order},
		{"a turning layer never shows through", turningLayer},
		{"what lies on a wide flake is drawn over it", resting},
		{"shapes and the ground hide what is behind them", hiding},
		{"harmonics turn with their part", harmonics},
		{"flakes take the sun, and cast and take shadows", lighting},
		{"bad numbers spoil only their own splats", badNumbers},
		{"too many are refused plainly", tooMany},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(easel{t, s}) })
	}
}

func footprints(e easel) {
	askew := geom.Turn(geom.V3(1, 2, 3), 0.9)
	for what, s := range map[string]splat.Splat{
		"round":                 round(geom.Vec3{}, 1, white, 1),
		"long and to one side":  displaytest.Blob(geom.V3(4, -2, 1), geom.V3(1.2, 0.15, 0.6), askew, white, 0.7),
		"centred out of sight":  round(geom.V3(9.5, 0, 0), 1, white, 1),
		"thinner than a pixel":  displaytest.Blob(geom.Vec3{}, geom.V3(1, 0.02, 0), askew, white, 1),
		"smaller than a pixel":  round(geom.V3(0.03, 0.04, 0), 0.04, white, 1),
		"flat, as a surfel is":  displaytest.Blob(geom.Vec3{}, geom.V3(1, 0.5, 0), askew, white, 1),
		"upright, and unturned": displaytest.Blob(geom.Vec3{}, geom.V3(0.2, 1, 0.2), geom.Rotation{}, white, 1),
	} {
		e.matches(what, modelOf(s), splat.Pose{}, 1)
	}
}

func poses(e easel) {
	s := displaytest.Blob(geom.V3(1, 0.5, 0), geom.V3(0.7, 0.2, 0.4), geom.Turn(geom.V3(3, 1, 2), 0.6), white, 0.9)
	rigid, skinned := modelOf(s), modelOf(s)
	rigid.Parts, skinned.Parts = []uint8{splat.MaxParts - 1}, []uint8{splat.MaxParts - 1}
	parts := make([]splat.PartPose, splat.MaxParts)
	parts[splat.MaxParts-1] = splat.PartPose{Rotation: geom.Turn(geom.V3(1, -1, 2), 1.3), Pivot: geom.V3(-1, 0, 1), Scale: 0.4, Offset: geom.V3(2, -1, -1), Fade: 0.4}

	const last = splat.MaxNodes - 1
	skinned.Skin, skinned.Nodes = []splat.Skin{{Node: last - 8, Stride: 7, U: 0.3, V: 0.6}}, make([]geom.Vec3, splat.MaxNodes)
	nodes := make([]splat.Node, splat.MaxNodes)
	for k, n := range []int{last - 8, last - 7, last - 1, last} {
		x, y := float64(k&1), float64(k>>1)
		skinned.Nodes[n] = geom.V3(2*x, 2*y, 0.5)
		// The last has gone a whole turn further, which gives it the opposite quaternion.
		nodes[n] = splat.Node{Position: geom.V3(x-3, 2*y-x, y), Rotation: geom.Turn(geom.V3(x, y, 2), 1+2*math.Pi*x*y)}
	}
	pulls := []splat.Pull{{At: geom.V3(2, 1, 0), By: geom.V3(2, 1, 0.5), Reach: 3}, {By: geom.V3(0, -1, 0), Reach: 2}, {By: geom.V3(5, 5, 5), Reach: 1}}
	squash := splat.Squash{Flatten: 0.4, Bulge: 0.3, About: geom.V3(-1, -2, 0)}
	all := splat.Pose{Parts: parts, Nodes: nodes, Pulls: pulls, Squash: squash}

	e.matches("a part", rigid, splat.Pose{Parts: parts}, 0.6)
	e.matches("pulls", rigid, splat.Pose{Pulls: pulls}, 1)
	e.matches("a squash", rigid, splat.Pose{Squash: squash}, 1)
	e.matches("all, on a part", rigid, all, 0.6)
	e.matches("nodes at rest", skinned, splat.Pose{}, 1)
	e.matches("all, on nodes", skinned, all, 0.6)
	parts[splat.MaxParts-1].Fade = 1
	e.matches("faded away", rigid, all, 0)
}

// order stacks splats behind each of many pixels. They fill several rows of the textures, and several draw calls.
func order(e easel) {
	const across, down, deep = 40, 28, 8
	random, colors := rand.New(rand.NewPCG(1, 2)), [][3]float32{scarlet, green, blue}
	m, bare := modelOf(), e.paint(nil, splat.Pose{})
	var want [across * down][3]float64
	for i := range want {
		x, y, depth := 4*(i%across), 4*(i/across), 12+4*random.Float64()
		behind := bare.RGBAAt(x, y)
		want[i] = [3]float64{float64(behind.R), float64(behind.G), float64(behind.B)}
		for range deep {
			depth *= 1 - 1e-5 - 0.05*math.Pow(random.Float64(), 4)
			at, c := geom.V3((float64(x)+0.5-width/2)*depth/100, (height/2-float64(y)-0.5)*depth/100, 10-depth), colors[random.IntN(3)]
			m.Splats = append(m.Splats, displaytest.Blob(at, geom.V3(1, 1, 0).Scale(math.Sqrt(blur)*depth/100), geom.Rotation{}, c, 1))
			for k := range c { // the filter doubles its variance, and so halves its opacity
				want[i][k] = (want[i][k] + 255*float64(c[k])) / 2
			}
		}
	}
	random.Shuffle(len(m.Splats), func(i, j int) { m.Splats[i], m.Splats[j] = m.Splats[j], m.Splats[i] })
	img := e.paint(m, splat.Pose{})
	for i, w := range want {
		if got := img.RGBAAt(4*(i%across), 4*(i/across)); geom.V3(float64(got.R), float64(got.G), float64(got.B)).Dist(geom.V3(w[0], w[1], w[2])) > 5 {
			e.Fatalf("stack %d is %v, want %.0f", i, got, w)
		}
	}
}

// turningLayer turns the top of a cube of three layers, each of one colour and closed all round.
func turningLayer(e easel) {
	const spacing = 0.25
	m, half := modelOf(), geom.V3(3, 1, 3)
	middle := func(layer int) geom.Vec3 { return geom.V3(0, 2*float64(layer-1), 0) }
	for layer, c := range [][3]float32{scarlet, green, blue} {
		for _, face := range [][3]geom.Vec3{{{X: 3}, {Y: 1}, {Z: 3}}, {{Y: 1}, {Z: 3}, {X: 3}}, {{Z: 3}, {X: 3}, {Y: 1}}} {
			for _, out := range []geom.Vec3{face[0], face[0].Scale(-1)} {
				for u := spacing/2 - face[1].Len(); u < face[1].Len(); u += spacing {
					for v := spacing/2 - face[2].Len(); v < face[2].Len(); v += spacing {
						at := middle(layer).Add(out).Add(face[1].Unit().Scale(u)).Add(face[2].Unit().Scale(v))
						m.Splats, m.Parts = append(m.Splats, displaytest.Flake(at, out, spacing, c, splat.Glowing)), append(m.Parts, uint8(layer))
					}
				}
			}
		}
	}
	whole := splat.PartPose{Rotation: geom.Turn(geom.Vec3{Y: 1}, 0.5).Then(geom.Turn(geom.Vec3{X: 1}, 0.5)), Offset: geom.Vec3{Z: -2}}
	for _, angle := range []float64{0.4, math.Pi / 4, 2, math.Pi} {
		pose := splat.Pose{Parts: []splat.PartPose{whole, whole, splat.PartPose{Rotation: geom.Turn(geom.Vec3{Y: 1}, angle)}.Then(whole)}}
		// first returns the layer whose box the ray through a pixel meets first, or -1.
		first := func(x, y int) int {
			found, nearest := -1, math.Inf(1)
			for layer, p := range pose.Parts {
				back := p.Rotation.Inverse()
				o, d := back.Rotate(ahead.Eye.Sub(p.Move(middle(layer)))), back.Rotate(geom.V3(float64(x)+0.5-width/2, height/2-float64(y)-0.5, -100))
				enter, leave := 0.0, nearest
				for _, slab := range [][3]float64{{o.X, d.X, half.X}, {o.Y, d.Y, half.Y}, {o.Z, d.Z, half.Z}} {
					a, b := (-slab[2]-slab[0])/slab[1], (slab[2]-slab[0])/slab[1]
					enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
				}
				if enter < leave {
					found, nearest = layer, enter
				}
			}
			return found
		}
		img, checked := e.paint(m, pose), 0
		for i := range width * height {
			const soft = 5 // pixels, over which an edge is blurred
			x, y := i%width, i/width
			layer := first(x, y)
			if layer < 0 || slices.ContainsFunc([]int{0, 1, 2, 3, 5, 6, 7, 8}, func(k int) bool { return first(x+soft*(k%3-1), y+soft*(k/3-1)) != layer }) {
				continue
			}
			checked++
			if got := img.Pix[4*i:][:3]; got[layer] < 200 || max(got[(layer+1)%3], got[(layer+2)%3]) > 20 {
				e.Fatalf("at %.2f rad, pixel %d, %d of layer %d is %v", angle, x, y, layer, got)
			}
		}
		if checked < 1000 {
			e.Errorf("at %.2f rad only %d pixels are clear of edges", angle, checked)
		}
	}
}

// resting lays a small flake on the far half of a wide one, whose centre is then the nearer.
func resting(e easel) {
	normal, at := geom.V3(0, 1, 1).Unit(), geom.V3(0, 0.8, -0.7)
	m := modelOf(displaytest.Flake(at, normal, 0.6, scarlet, splat.Glowing), displaytest.Flake(geom.Vec3{}, normal, 3, blue, splat.Glowing))
	if got := seen(e.paint(m, splat.Pose{}), at); got.R < 200 {
		e.Errorf("the small flake is %v", got)
	}
}

func hiding(e easel) {
	wall := func(l *display.List3) {
		l.Ground = display.Ground{Height: -3, Color: display.Slate}
		l.Box(geom.Vec3{}, geom.Rotation{}, geom.V3(14, 4, 0.2), display.Look{Color: display.Chalk, Finish: display.Flat})
	}
	before, behind, buried := geom.V3(-4, 0, 1), geom.V3(4, 0, -1), geom.V3(0, -4, 1)
	leaning := displaytest.Blob(geom.Vec3{Z: 0.1}, geom.V3(1, 0.3, 0), geom.Turn(geom.Vec3{Y: 1}, 1), scarlet, 1)
	bare, img := e.paint(nil, splat.Pose{}, wall), e.paint(modelOf(round(before, 0.3, scarlet, 1), round(behind, 0.3, scarlet, 1), round(buried, 0.3, scarlet, 1), leaning), splat.Pose{}, wall)
	for p, shows := range map[geom.Vec3]bool{before: true, behind: false, buried: false, {X: -0.3}: true, {X: 0.3}: false} {
		if got, was := seen(img, p), seen(bare, p); reddish(got) != shows || !shows && got != was {
			e.Errorf("at %v the picture turns from %v to %v", p, was, got)
		}
	}
}

// legendre returns the real spherical harmonic of degree l and order m, with the Condon-Shortley phase.
func legendre(l, m int, d geom.Vec3) float64 {
	n := float64(max(m, -m))
	before, p := 0.0, 1.0
	for k := 1.0; k <= n; k++ {
		p *= -(2*k - 1) * math.Hypot(d.X, d.Y)
	}
	for k := n + 1; k <= float64(l); k++ {
		before, p = p, ((2*k-1)*d.Z*p-(k+n-1)*before)/(k-n)
	}
	p *= math.Sqrt(float64(2*l+1) / (4 * math.Pi) * math.Gamma(float64(l)-n+1) / math.Gamma(float64(l)+n+1))
	switch angle := n * math.Atan2(d.Y, d.X); {
	case m < 0:
		return math.Sqrt2 * p * math.Sin(angle)
	case m > 0:
		return math.Sqrt2 * p * math.Cos(angle)
	}
	return p
}

// harmonics shows a grey splat for each harmonic, which adds to its red and takes from its blue.
func harmonics(e easel) {
	part := splat.PartPose{Rotation: geom.Turn(geom.V3(1, 2, 0.5), 2.2)}
	back := part.Rotation.Inverse()
	place := func(k int) geom.Vec3 { return geom.V3(float64(k%5)*3.4-6.75, float64(k/5)*3.4-3.45, 0) }
	for _, each := range []int{3, 8, 24} {
		m := modelOf()
		for k := range min(each, 15) {
			m.Splats = append(m.Splats, displaytest.Blob(back.Rotate(place(k)), geom.V3(0.7, 0.7, 0), back, [3]float32{0.5, 0.5, 0.5}, 1))
			m.Harmonics = append(m.Harmonics, make([][3]float32, each)...)
			m.Harmonics[k*each+k] = [3]float32{0.625, 0, -0.625}
		}
		img := e.paint(m, splat.Pose{Parts: []splat.PartPose{part}})
		for k := range m.Splats {
			l := int(math.Sqrt(float64(k + 1)))
			want := 2 * 0.625 * 255 * legendre(l, k+1-l*l-l, back.Rotate(place(k).Sub(ahead.Eye)).Unit())
			if got := seen(img, place(k)); math.Abs(float64(got.R)-float64(got.B)-want) > 4 {
				e.Errorf("harmonic %d of %d gives %v, want red %.0f more than blue", k, each, got, want)
			}
		}
	}
}

func lighting(e easel) {
	ball := func(finish splat.Finish) *splat.Model {
		return modelOf(displaytest.Ball(geom.Vec3{Y: 3}, 1, 900, [3]float32{0.8, 0.3, 0.2}, finish)...)
	}
	left, right, shadow := geom.V3(-0.7, 3.7, 0), geom.V3(0.8, 3.6, 0), geom.V3(2.2, 0, -1)
	matte := ball(splat.Matte)
	bare, img := e.paint(nil, splat.Pose{}, overhead), e.paint(matte, splat.Pose{}, overhead)
	if lit, shaded := pixel(img, left), pixel(img, right); !reddish(shaded) || brightness(lit) < brightness(shaded)+60 {
		e.Errorf("a ball's sides are %v and %v", lit, shaded)
	}
	if got, was := pixel(img, shadow), pixel(bare, shadow); brightness(got) > brightness(was)*3/4 {
		e.Errorf("its shadow turns the ground from %v to %v", was, got)
	}
	about := splat.PartPose{Rotation: geom.Turn(geom.V3(1, 1, 0), 3), Pivot: geom.Vec3{Y: 3}}
	if share := displaytest.Differing(img, e.paint(matte, splat.Pose{Parts: []splat.PartPose{about}}, overhead), 24); share > 0.002 {
		e.Errorf("turned about its centre, it changes %.1f%% of pixels", 100*share)
	}
	if gone := e.paint(matte, splat.Pose{Parts: []splat.PartPose{{Fade: 1}}}, overhead); !bytes.Equal(gone.Pix, bare.Pix) {
		e.Error("faded away, it leaves a trace")
	}

	shade := func(l *display.List3) { l.Sphere(geom.V3(-2.6, 6.8, 1.1), geom.Rotation{}, 1.3, red) }
	if got, was := pixel(e.paint(matte, splat.Pose{}, overhead, shade), left), pixel(img, left); brightness(got) > brightness(was)*4/5 {
		e.Errorf("a shape's shadow turns it from %v to %v", was, got)
	}
	slab := modelOf(displaytest.Flake(geom.Vec3{Y: 1}, geom.Vec3{Y: 1}, 4, white, splat.Matte))
	under := e.paint(slab, splat.Pose{}, overhead, func(l *display.List3) { l.Sphere(geom.V3(-1.2, 4, 0.9), geom.Rotation{}, 0.7, red) })
	if dark, light := pixel(under, geom.V3(0.9, 1, 0)), pixel(under, geom.V3(0, 1, -0.9)); brightness(dark) > brightness(light)*5/6 {
		e.Errorf("one wide flake is %v in a shadow and %v beside it", dark, light)
	}
	if glow := e.paint(ball(splat.Glowing), splat.Pose{}, overhead, shade); brightness(pixel(glow, right)) < brightness(pixel(img, right))+60 {
		e.Errorf("glowing, its shaded side is %v", pixel(glow, right))
	}
	for _, finish := range []splat.Finish{splat.Satin, splat.Glossy, splat.Metal} {
		if displaytest.Differing(img, e.paint(ball(finish), splat.Pose{}, overhead), 24) == 0 {
			e.Errorf("finish %d has no highlight", finish)
		}
	}
}

func badNumbers(e easel) {
	nan, good := math.NaN(), round(geom.Vec3{}, 1, green, 1)
	m := modelOf(round(geom.V3(nan, 0, 0), 1, white, 1), round(geom.V3(0, math.Inf(1), 0), 1, white, 1), round(geom.Vec3{}, math.Inf(1), white, 1),
		round(geom.Vec3{}, 1, white, float32(nan)), round(ahead.Eye, 1, white, 1), splat.Splat{}, round(geom.Vec3{}, 1, white, 1), good)
	m.Parts, m.Skin = []uint8{0, 0, 0, 0, 0, 0, 1, 200}, []splat.Skin{{Node: 7}}
	img := e.paint(m, splat.Pose{Parts: []splat.PartPose{{}, {Offset: geom.V3(nan, 0, 0)}}})
	if !bytes.Equal(img.Pix, e.paint(modelOf(good), splat.Pose{}).Pix) {
		e.Error("the good splat is not as it is alone")
	}
}

func tooMany(e easel) {
	l := display.List3{Splats: display.Splats{Model: modelOf(make([]splat.Splat, 1<<23+1)...)}} // which nothing reads, so they take no memory
	_, err := e.studio.Paint(image.NewRGBA(image.Rect(0, 0, width, height)), &l, 0)
	if want := "cannot draw 8,388,609 splats: the most is 8,388,608"; err == nil || err.Error() != want {
		e.Errorf("got error %v, want %q", err, want)
	}
	e.matches("the next model", modelOf(round(geom.Vec3{}, 1, white, 1)), splat.Pose{}, 1)
}
