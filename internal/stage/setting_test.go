package stage_test

import (
	"testing"

	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/stagetest"
)

func TestEverySettingReadsBackWhatWasSet(t *testing.T) {
	stagetest.ParserOf(stage2.New).Start(t, `
world: {bounds: {min: [-9, -9], max: [9, 9]}}
bodies: [{name: body, circle: 1}]
particles: [{name: particle, at: [3, 0]}]
springs: [{name: spring, a: body, b: particle}]
joints: [{name: joint, type: slider, b: body, limits: [-2, 2], spring: {hertz: 2}}]
fields: [{name: sun, type: attractor}, {name: wind, type: wind, region: {min: [-2, -2], max: [2, 2]}}]
water: [{name: sea}, {name: pool, region: {min: [-2, -2], max: [2, 2]}}]
`).TrySettings(t)

	stagetest.ParserOf(stage3.New).Start(t, `
world: {dimensions: 3, bounds: {min: [-9, -9, -9], max: [9, 9, 9]}}
bodies: [{name: body, sphere: 1, rotation: {x: 90deg}}]
particles: [{name: particle, at: [3, 0, 0]}]
springs: [{name: spring, a: body, b: particle}]
joints: [{name: joint, type: ball, b: body, limits: [-2, 2], cone: 1, spring: {hertz: 2}}]
fields: [{name: sun, type: attractor}, {name: wind, type: wind, region: {min: [-2, -2, -2], max: [2, 2, 2]}}]
soft_bodies: [{name: jelly, box: [1, 1, 1], at: [0, 4, 0]}]
cloths: [{name: cloth, from: [4, 4, 0], along: [1, 0, 0], across: [0, 0, 1], columns: 3, rows: 3}]
ropes: [{name: rope, from: cloth.0, to: jelly}]
water: [{name: sea}, {name: pool, region: {min: [-2, -2, -2], max: [2, 2, 2]}}]
`).TrySettings(t)
}
