title: A lattice of springs
caption: Each mass is tied to its eight neighbours. Click beside one to kick it, or drag the block about.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  restitution: 0.3
  friction: 0.25
  substeps: 8

bodies:
  - {name: floor, kind: static, box: [16, 0.5], at: [0, 0.25]}
  - {name: triangle, kind: static, polygon: [[-7.4, 0.5], [-0.6, 0.5], [-5.4, 4.4]], color: "#4a5470"}
  - {name: rectangle, kind: static, box: [3.4, 1.7], at: [4.9, 1.35], color: "#4a5470"}

lattices:
  - {name: block, from: [-5.6, 6.4], to: [-2, 9.1], columns: 9, rows: 7, mass: 4, k: 110, damping: 0.6,
     radius: 0.075, color_by_strain: 0.2}

actions:
  - {click: true, kick: {target: block, pick: nearest, velocity: [0, 50], jitter: {velocity: [20, 0]}}}
  - {key: e, label: kick a random mass, kick: {target: block, pick: random, velocity: [0, 30], jitter: {velocity: [30, 20]}}}
  - {key: k, label: toss the block, kick: {target: block, velocity: [0, 10], jitter: {velocity: [4, 2]}}}

controls:
  - {label: columns, target: block.columns, range: [2, 16]}
  - {label: rows, target: block.rows, range: [2, 12]}
  - {label: stiffness, target: block.k, range: [15, 1500], unit: N/m}
  - {label: damping, target: block.damping, range: [0, 3]}
  - {label: triangle, target: triangle.present}
  - {label: rectangle, target: rectangle.present}
