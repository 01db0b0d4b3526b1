package scene

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/backstage"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/toystage"
	"github.com/jostle/jostle/toy"
)

// ToyScene is a toy, with the drives and actions that its file gave it. Make one with
// [LoadToy] or [ParseToy]. Like its toy, it is for one goroutine at a time.
type ToyScene struct {
	door
	stage *toystage.Stage
}

// LoadToy builds the toy in the scene file at path. The splats and meshes that it names
// are found from that file's folder. The path may also be that of the splats themselves.
func LoadToy(path string) (*ToyScene, error) { return buildToy(scenefile.Load(path)) }

// ParseToy builds the toy in data. Errors call the file by the given name.
// It opens no file, so a scene that names one is an error.
func ParseToy(name string, data []byte) (*ToyScene, error) {
	return buildToy(scenefile.Parse(name, data))
}

func buildToy(file scenefile.File, err error) (*ToyScene, error) {
	built, err := build(file, err, toystage.New)
	if err != nil {
		return nil, err
	}
	return &ToyScene{backstage.To(built), built}, nil
}

// Toy returns the scene's toy, which is yours to draw and to pass pointers to. Its parts
// have the names of the file's pieces, and those of a repeat are NAME.0, NAME.1 and so on.
// Stepping it directly works the drives, and leaves the timed actions and the taps out.
func (s *ToyScene) Toy() *toy.Toy { return s.stage.Toy() }

// Warnings names what may be mistakes in the file, as [Scene2D.Warnings] does.
func (s *ToyScene) Warnings() []string { return s.stage.Warnings() }

// Step moves the toy on by one step, and sets off the actions bound to the clock and to
// the parts that were tapped.
func (s *ToyScene) Step() { s.stage.Step() }

// Key sets off the actions bound to a key, as [Scene3D.Key] does.
func (s *ToyScene) Key(name string) { s.stage.Key(name) }

// Click sets off the actions bound to a click beside the toy.
func (s *ToyScene) Click() { s.stage.ClickAt(geom.Vec3{}) }
