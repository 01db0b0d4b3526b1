title: Welcome
caption: Drag anything, and throw it. Click on empty space to drop a box.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  drag: 0.002
  substeps: 8

bodies:
  - {name: crates, box: [0.8, 0.8], rounded: 0.06, at: [-4.6, 0.4], color: [coral, orange, amber],
     repeat: {pyramid: 6, spacing: [0.86, 0.8]}}

  - {name: fulcrum, kind: static, polygon: [[-0.6, 0], [0.6, 0], [0, 0.9]], at: [4.6, 0]}
  - {name: plank, capsule: [5, 0.24], at: [4.6, 0.9], density: 2, color: mist}
  - {regular: {sides: 6, radius: 0.5}, rounded: 0.06, at: [6.2, 1.5], color: green}
  - {circle: 0.45, at: [0.2, 3], restitution: 0.6, color: pink}
  - {regular: {sides: 5, radius: 0.5}, rounded: 0.06, at: [3, 2.4], density: 1.5, color: blue}

  - {name: weight, circle: 0.55, at: [1.9, 7], density: 2, color: violet}
  - {name: sign, box: [2.4, 0.9], rounded: 0.12, at: [-4.6, 7], velocity: [1.5, 0], color: teal}

joints:
  - {type: hinge, a: fulcrum, b: plank}

chains:
  - {from: [-0.6, 9.8], to: weight, links: 10, mass: 0.8, radius: 0.08, color: [blue, violet]}
  - {from: [-5.5, 9.8], to: {body: sign, at: [-5.5, 7.45]}, links: 7, mass: 0.5, radius: 0.07, color: mist}
  - {from: [-3.7, 9.8], to: {body: sign, at: [-3.7, 7.45]}, links: 7, mass: 0.5, radius: 0.07, color: mist}

cloths:
  - {name: curtain, from: [3.3, 9.6], to: [7.3, 5.6], columns: 21, rows: 21, pin_every: 5,
     mass: 2, radius: 0.04, slack: true, color: [pink, violet, blue]}

fields:
  - {name: breeze, type: wind, strength: 0.004, color: none}

drives:
  - {target: breeze.velocity.x, sine: {amplitude: 2, period: 5}}

actions:
  - click: true
    spawn: {keep: 60, body: {box: [0.7, 0.7], rounded: 0.06, jitter: {angle: 45deg, size: 0.3}}}
  - {key: k, label: kick everything, kick: {velocity: [0, 6], jitter: {velocity: [3, 2], angular_velocity: 4}}}
  - {key: g, label: gravity on or off, cycle: {world.gravity.y: [-10, 0]}}

controls:
  - {label: crates, target: crates.material}
