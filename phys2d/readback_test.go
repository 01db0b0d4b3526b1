package phys2d_test

import (
	"testing"

	"github.com/jostle/jostle/phys2d"
)

func TestAWorldTellsWhatADrawingNeeds(t *testing.T) {
	w := phys2d.NewWorld(phys2d.Config{UnitsPerMeter: 100})
	solid := w.AddBody(phys2d.Circle(10), phys2d.BodyDef{Position: phys2d.V(0, 200)})
	sensor := w.AddBody(phys2d.Circle(10), phys2d.BodyDef{Sensor: true})
	if solid.Sensor() || !sensor.Sensor() {
		t.Errorf("Sensor is %v for a solid body and %v for a sensor", solid.Sensor(), sensor.Sensor())
	}

	spring := w.AddSpring(solid, sensor, phys2d.SpringDef{Damping: 2, Slack: true, UserData: "mine"})
	spring.SetK(30)
	want := phys2d.SpringDef{Length: phys2d.Some(200), Stiffness: 1, K: 30, Damping: 2, Slack: true, UserData: "mine"}
	if got := spring.Def(); got != want {
		t.Errorf("Def is %+v, want %+v", got, want)
	}
}
