title: A trampoline
caption: An elastic sheet, and things far heavier than it is. Click to drop another.
world: {dimensions: 3}
view: {eye: [4.9, 4.6, 8.6], target: [0, 1.5, 0]}
floor: 0

bodies:
  - name: frame
    kind: static
    at: [0, 1.2, 0]
    color: teal
    shapes:
      - {capsule: [4.4, 0.2, 0.2], at: [0, 0, -2.1]}
      - {capsule: [4.4, 0.2, 0.2], at: [0, 0, 2.1]}
      - {capsule: [0.2, 0.2, 4.4], at: [-2.1, 0, 0]}
      - {capsule: [0.2, 0.2, 4.4], at: [2.1, 0, 0]}
      - {cylinder: [0.12, 1.2, 0.12], at: [-2.1, -0.6, -2.1], color: mist}
      - {cylinder: [0.12, 1.2, 0.12], at: [-2.1, -0.6, 2.1], color: mist}
      - {cylinder: [0.12, 1.2, 0.12], at: [2.1, -0.6, -2.1], color: mist}
      - {cylinder: [0.12, 1.2, 0.12], at: [2.1, -0.6, 2.1], color: mist}
  - {name: ball, sphere: 0.45, at: [0.1, 4, 0], mass: 40, color: coral}
  - {name: crate, box: [0.55, 0.55, 0.55], rounded: 0.03, at: [-0.9, 1.9, 0.6], rotation: {y: 25deg}, mass: 6, color: amber}
  - {name: marbles, sphere: 0.14, at: [0, 1.4, 0], mass: 0.5, color: [green, blue, violet], repeat: {ring: 7, radius: 1.3}}

cloths:
  - name: bed
    from: [-2, 1.2, -2]
    along: [4, 0, 0]
    across: [0, 0, 4]
    columns: 17
    rows: 17
    pinned: sides
    mass: 4
    k: 9000
    linear_damping: 0
    air_density: 0
    color: [blue, violet]
    checks: 4

actions:
  - {key: k, label: jump, kick: {target: ball, velocity: [0, 7, 0]}}
  - {click: true, spawn: {keep: 8, body: {sphere: 0.3, at: [0, 4.5, 0], mass: 15}}}

controls:
  - {label: ball, target: ball.mass, range: [3, 150], unit: kg}
