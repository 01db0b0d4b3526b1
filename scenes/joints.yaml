title: The joints, side by side
caption: Drag each one to feel what it allows. Pull hard on the last, and it breaks.
world:
  bounds: {min: [-8, 0], max: [8, 10.4]}

bodies:
  - {name: arm, capsule: [2.2, 0.4], at: [-5.1, 8.4], color: coral}
  - {name: flap, capsule: [1.9, 0.4], at: [-2, 8.2], color: orange}
  - {name: mill, at: [2, 8], color: amber, shapes: [{capsule: [2.4, 0.3]}, {capsule: [0.3, 2.4]}]}
  - {name: bob, circle: 0.4, at: [7.3, 8.2], color: green}

  - {name: block, box: [0.9, 0.7], rounded: 0.08, at: [-6, 5], color: teal}
  - {name: post, kind: static, box: [0.3, 1.6], at: [-3.35, 4.6]}
  - {name: board, box: [0.8, 0.24], at: [-2.8, 5], color: [blue, violet], repeat: {line: 3, to: [-1.2, 5]}}
  - {name: carriage, box: [0.9, 0.6], rounded: 0.08, at: [2, 4.7], color: violet}
  - {name: fruit, regular: {sides: 6, radius: 0.45}, rounded: 0.06, at: [6, 4.3], mass: 1, color: pink}

  - {name: car, at: [-5, 0.95], density: 2, color: blue, shapes: [
      {box: [2.4, 0.4], rounded: 0.12},
      {polygon: [[-0.8, 0.2], [0.6, 0.2], [0.3, 0.6], [-0.6, 0.6]], rounded: 0.05}]}
  - {name: wheels, circle: 0.36, at: [-5.75, 0.38], density: 2, friction: 1.2, color: mist, repeat: {line: 2, to: [-4.25, 0.38]}}
  - {kind: static, polygon: [[-1, 0], [-0.2, 0.25], [0.2, 0.25], [1, 0]], at: [-1.5, 0], repeat: {line: 2, to: [1.5, 0]}}

joints:
  - {type: hinge, b: arm, at: [-6, 8.4]}
  - {type: hinge, b: flap, at: [-2.75, 8.2], limits: [-40deg, 40deg], spring: {hertz: 0.9, damping_ratio: 0.02}}
  - {type: hinge, b: mill, motor: {speed: 90deg, max_force: 20}}
  - {type: distance, b: bob, at: [6, 9.2]}

  - {type: distance, b: block, at: [-6, 6.1], to: [-6, 5.3], spring: {hertz: 0.8, damping_ratio: 0.02}}
  - {type: weld, a: post, b: board.0, at: [-3.2, 5], spring: &bendy {hertz: 11, damping_ratio: 0.1}}
  - {type: weld, a: board.0, b: board.1, at: [-2.4, 5], spring: *bendy}
  - {type: weld, a: board.1, b: board.2, at: [-1.6, 5], spring: *bendy}
  - {name: rail, type: slider, b: carriage, axis: [2, 1], limits: [-1.3, 1.3], motor: {max_force: 15}}
  - {type: distance, b: fruit, at: [6, 5.8], to: [6, 4.65], break_force: 150}

  - {name: rear, type: wheel, a: car, b: wheels.first, limits: [-0.2, 0.2], motor: {max_force: 8}}
  - {name: front, type: wheel, a: car, b: wheels.last, limits: [-0.2, 0.2], motor: {max_force: 8}}

drives:
  - {target: rail.motor.speed, sine: {amplitude: 1.4, period: 3, phase: 90deg}}
  - {target: rear.motor.speed, sine: &to-and-fro {amplitude: -8, period: 11}}
  - {target: front.motor.speed, sine: *to-and-fro}

labels:
  - {text: hinge, at: [-6, 9.6]}
  - {text: sprung hinge, at: [-2, 9.6]}
  - {text: motor, at: [2, 9.6]}
  - {text: distance, at: [6, 9.6]}
  - {text: sprung distance, at: [-6, 3.2]}
  - {text: welds that bend, at: [-2, 3.2]}
  - {text: slider, at: [2, 3.2]}
  - {text: breaks at 150 N, at: [6, 3.2]}
  - {text: wheels, at: [0, 2.2]}
