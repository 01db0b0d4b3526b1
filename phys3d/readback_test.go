package phys3d_test

import (
	"testing"

	"github.com/jostle/jostle/phys3d"
)

func TestAWorldTellsWhatADrawingNeeds(t *testing.T) {
	w := phys3d.NewWorld(phys3d.Config{UnitsPerMeter: 100})
	solid := w.AddBody(phys3d.Sphere(10), phys3d.BodyDef{Position: phys3d.V(0, 200, 0)})
	sensor := w.AddBody(phys3d.Sphere(10), phys3d.BodyDef{Sensor: true})
	if solid.Sensor() || !sensor.Sensor() {
		t.Errorf("Sensor is %v for a solid body and %v for a sensor", solid.Sensor(), sensor.Sensor())
	}

	spring := w.AddSpring(solid, sensor, phys3d.SpringDef{Damping: 2, Slack: true, UserData: "mine"})
	spring.SetK(30)
	want := phys3d.SpringDef{Length: phys3d.Some(200), Stiffness: 1, K: 30, Damping: 2, Slack: true, UserData: "mine"}
	if got := spring.Def(); got != want {
		t.Errorf("Def is %+v, want %+v", got, want)
	}
}
