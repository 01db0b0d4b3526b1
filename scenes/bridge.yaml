title: A rope bridge
caption: Planks on four ropes. Drag a crate across, shake a rope, or click to drop a ball.
world: {dimensions: 3}
view: {eye: [5, 8.2, 15.5], target: [0.6, 2.4, 0]}
floor: 0

bodies:
  - {name: banks, kind: static, box: [3, 3.2, 4], at: [-6.6, 1.6, 0], color: "#3b6658", finish: matte, repeat: {line: 2, to: [6.6, 1.6, 0]}}
  - {name: posts, kind: static, capsule: [0.2, 1.7, 0.2], at: [0, 3.8, 0], color: orange, repeat: {grid: [2, 1, 2], spacing: [10.6, 1, 2]}}
  - {name: planks, box: [0.44, 0.08, 1.9], at: [-4.75, 3.15, 0], mass: 4, color: [orange, amber], damping: 0.4, repeat: {line: 20, to: [4.75, 3.15, 0]}}

  - {name: crates, box: [0.6, 0.6, 0.6], rounded: 0.03, at: [1.6, 3.55, -0.35], mass: 10, color: [teal, blue], jitter: {rotation: {y: 25deg}}, repeat: {line: 2, to: [2.6, 3.55, 0.3]}}
  - {name: balls, sphere: 0.36, at: [-7.6, 3.56, 0.3], velocity: [2.5, 0, 0], mass: 8, rolling_resistance: 0.02, color: [coral, pink, violet], repeat: {line: 3, to: [-5.6, 3.56, -0.3]}}

ropes:
  - {from: [-5.125, 3.15, 0.85], to: [5.125, 3.15, 0.85], links: 41, length: 10.4, mass: 20, radius: 0.035, color: chalk, holds: planks}
  - {from: [-5.125, 3.15, -0.85], to: [5.125, 3.15, -0.85], links: 41, length: 10.4, mass: 20, radius: 0.035, color: chalk, holds: planks}
  - {from: [-5.25, 4.4, 1], path: [[-3, 4, 1], [0, 3.85, 1], [3, 4, 1]], to: [5.25, 4.4, 1], links: 21, length: 10.9, slack: true, mass: 8, radius: 0.045, color: chalk, holds: planks}
  - {from: [-5.25, 4.4, -1], path: [[-3, 4, -1], [0, 3.85, -1], [3, 4, -1]], to: [5.25, 4.4, -1], links: 21, length: 10.9, slack: true, mass: 8, radius: 0.045, color: chalk, holds: planks}

actions:
  - {key: b, label: roll a ball, spawn: {keep: 8, body: {sphere: 0.36, at: [-7.4, 3.6, 0], velocity: [5, 0, 0], mass: 8, rolling_resistance: 0.02}}}
  - {click: true, spawn: {keep: 12, body: {sphere: 0.3, at: [0, 6, 0], mass: 6, rolling_resistance: 0.02}}}

controls:
  - {label: crates, target: crates.mass, range: [1, 100], unit: kg}
