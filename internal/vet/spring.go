package vet

import "github.com/jostle/jostle/phys"

// SpringDef vets a spring, and fills in its defaults.
func (c *Check) SpringDef(def *phys.SpringDef) {
	def.Length = c.Optional("length", def.Length, 0, MaxSize)
	def.Stiffness = c.OrDefault("stiffness", def.Stiffness, MinSize, 1, 1)
	def.K = c.OrDefault("k", def.K, MinSize, MaxSize, 0)
	def.Damping = c.Size("damping", def.Damping)
	def.SnapStrain = c.Size("snap strain", def.SnapStrain)
}
