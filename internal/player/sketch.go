package player

// tellSketch passes on what only a sketch hears.
func (p *Player) tellSketch(m *message) {
	if p.sketch == nil {
		return
	}
	switch m.Type {
	case "slide":
		p.sketch.Slide(m.Name, m.Value)
	case "hold", "lift":
		p.sketch.Hold(m.Key, m.Type == "hold")
	case "hover", "press", "drag":
		if a, ok := p.sim.aim(m); ok {
			p.sketch.Point(a.At, a.Ray)
		}
	}
}
