title: A catch over water
caption: A ball lands in a cloth that hangs from ropes over water. Drag any of it, or click to drop more.
world: {dimensions: 3}
view: {eye: [2.4, 4.4, 9.2], target: [0, 1.2, 0]}
floor: -1.2

water:
  - {name: pond, level: 0}

bodies:
  - name: posts
    kind: static
    cylinder: [0.16, 4, 0.16]
    at: [0, 0.8, 0]
    color: "#a8713f"
    repeat: {grid: [2, 1, 2], spacing: [5, 4, 5]}
  - {name: ball, sphere: 0.35, at: [0.2, 5, 0.1], mass: 12, color: coral}
  - {name: floats, sphere: 0.22, at: [0, 0.1, 0], density: 300, color: [amber, green], repeat: {ring: 5, radius: 2.2}}

cloths:
  - name: sheet
    from: [-1.3, 1.9, -1.3]
    along: [2.6, 0, 0]
    across: [0, 0, 2.6]
    columns: 17
    rows: 17
    mass: 8
    shear: true
    color: [chalk, teal]
    stripes: 2

ropes:
  - {from: [-2.43, 2.6, -2.43], to: sheet.0, links: 10, mass: 0.3, radius: 0.022, color: amber}
  - {from: [2.43, 2.6, -2.43], to: sheet.16, links: 10, mass: 0.3, radius: 0.022, color: amber}
  - {from: [-2.43, 2.6, 2.43], to: sheet.272, links: 10, mass: 0.3, radius: 0.022, color: amber}
  - {from: [2.43, 2.6, 2.43], to: sheet.288, links: 10, mass: 0.3, radius: 0.022, color: amber}

actions:
  - {key: k, label: toss the ball, kick: {target: ball, velocity: [0, 7, 0], jitter: {velocity: [1, 0, 1]}}}
  - {key: j, label: drop a jelly, spawn: {keep: 3, soft_body: {box: [0.5, 0.5, 0.5], rounded: 0.05, at: [0, 4, 0], mass: 10, spacing: 0.15, jitter: {at: [0.4, 0, 0.4]}}}}
  - {click: true, spawn: {keep: 8, body: {sphere: 0.22, at: [0, 4, 0], mass: 6}}}
