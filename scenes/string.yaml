title: A springy string
caption: Drag either end, or pluck the middle.
view: {min: [-8, -0.6], max: [8, 9.4]}
world:
  drag: 0.003
  substeps: 8

particles:
  - {name: left, at: [-6.5, 6], radius: 0.25, pinned: true, color: coral}
  - {name: right, at: [6.5, 6], radius: 0.25, pinned: true, color: blue}
  - {name: beads, at: [-3.25, 4.4], radius: 0.28, mass: 0.15, color: [orange, green, teal], repeat: {line: 3, to: [3.25, 4.4]}}

ropes:
  - {name: string, from: left, to: right, path: [[-3, 7]], links: 48, length: 10, mass: 1, radius: 0.04,
     k: 400, damping: 0.05, color: [coral, amber, teal, blue]}

springs:
  - {a: string.11, b: beads.0, <<: &coil {k: 2, length: 1.8, damping: 0.02}}
  - {a: string.23, b: beads.1, <<: *coil}
  - {a: string.35, b: beads.2, <<: *coil}

actions:
  - {key: p, label: pluck, kick: {target: string, pick: random, velocity: [0, 60]}}
  - {key: s, label: stiffness, cycle: {string.k: [400, 1600, 100]}}

labels:
  - {text: "each link: {string.k} N/m", at: [0, 8.8]}

controls:
  - {label: stiffness, target: string.k, range: [50, 3000], unit: N/m}
  - {label: damping, target: string.damping, range: [0, 2]}
  - {label: beads, target: beads.mass, range: [0.02, 2], unit: kg}
