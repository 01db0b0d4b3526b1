package scene_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/scene"
)

func Example() {
	s, err := scene.Parse2D("drop.yaml", []byte(`
bodies:
  - {name: floor, kind: static, box: [20, 1], at: [0, -0.5]}
  - {name: ball, circle: 0.5, at: [0, 4]}
`))
	if err != nil {
		log.Fatal(err)
	}
	for range 180 {
		s.Step()
	}
	ball, _ := s.Body("ball")
	fmt.Printf("height %.1f, asleep %t\n", ball.Position().Y, ball.Asleep())
	// Output: height 0.5, asleep true
}

func ExampleLoad2D() {
	s, err := scene.Load2D("../scenes/orbit.yaml")
	if err != nil {
		log.Fatal(err)
	}
	sun, _ := s.Field("sun")
	comet, _ := s.Particle("comet")
	fmt.Printf("%.1f\n", comet.Position().Dist(sun.Def().Position))
	// Output: 4.6
}

func ExampleParse2D_mistake() {
	_, err := scene.Parse2D("typo.yaml", []byte(`bodies:
  - {circle: 0.5, restitusion: 0.8}
`))
	fmt.Println(err)
	// Output: typo.yaml:2:19: bodies[0]: unknown key "restitusion"; did you mean "restitution"?
}

func ExampleScene2D_Step_drive() {
	s, err := scene.Parse2D("lift.yaml", []byte(`
bodies:
  - {name: lift, kind: kinematic, box: [2, 0.2]}
  - {name: crate, box: [1, 1], at: [0, 0.6]}
drives:
  - {target: lift.at.y, curve: [[0, 0], [2, 3]], smooth: true}
`))
	if err != nil {
		log.Fatal(err)
	}
	for range 180 {
		s.Step()
	}
	crate, _ := s.Body("crate")
	fmt.Printf("the crate rode up to %.1f\n", crate.Position().Y)
	// Output: the crate rode up to 3.6
}

func ExampleScene2D_Key() {
	s, err := scene.Parse2D("jump.yaml", []byte(`
bodies:
  - {name: hero, box: [1, 2]}
actions:
  - {key: up, kick: {target: hero, velocity: [0, 5]}}
`))
	if err != nil {
		log.Fatal(err)
	}
	s.Key("up")
	hero, _ := s.Body("hero")
	fmt.Println(hero.Velocity().Y)
	// Output: 5
}

func ExampleScene2D_SoftBody() {
	s, err := scene.Parse2D("word.yaml", []byte(`
world:
  bounds: {min: [-5, 0], max: [5, 8]}
soft_bodies:
  - {name: word, text: soft, font: bold, size: 3, at: [0, 4], split: pieces}
`))
	if err != nil {
		log.Fatal(err)
	}
	for range 180 {
		s.Step()
	}
	o, _ := s.SoftBody("word.1")
	fmt.Printf("the o has %d hole and %.0f%% of its area\n", len(o.Outline()[0].Holes), 100*o.Area()/o.RestArea())
	// Output: the o has 1 hole and 100% of its area
}
