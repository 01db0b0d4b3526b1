title: The lagoon
caption: Rope, jelly, crates and water in one world. Dunk the duck, swing the pudding, or click to drop a jelly.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  particle_collisions: true
  substeps: 8

water:
  - {name: lagoon, level: 3.6, density: 4}

bodies:
  - name: shore
    kind: static
    color: "#80683f"
    outline: [[-8, 0], [8, 0], [8, 1.3], [6.5, 0.7], [4, 0.35], [0, 0.3], [-3.5, 0.5], [-6, 0.9], [-8, 1.6]]
  - {name: crates, box: [0.7, 0.7], rounded: 0.05, at: [-4.7, 4.5], density: 0.8, color: [brown, orange],
     repeat: {pyramid: 3, spacing: [0.74, 0.7]}}
  - {name: cargo, box: [0.7, 0.7], rounded: 0.05, at: [4.6, 9.2], angle: 15deg, density: 1.5, color: orange}
  - {name: keel, circle: 0.25, at: [0.25, 2.2], density: 22, color: mist}
  - {name: anchor, regular: {sides: 6, radius: 0.5}, rounded: 0.08, at: [6.2, 1.2], density: 25, color: mist}

soft_bodies:
  - {name: raft, capsule: [4.4, 1], at: [-4.7, 3.65], density: 0.8, spacing: 0.1, shape_memory: 0.3, friction: 1, color: coral}
  - name: duck
    shapes:
      - {capsule: [0.9, 0.32], at: [1.15, 0.98], color: orange}
      - {capsule: [2.6, 1.4]}
      - {polygon: [[-1.45, 0.7], [-1.1, 0], [-0.5, 0.4]], rounded: 0.12}
      - {circle: 0.62, at: [0.55, 1.05]}
      - {capsule: [1.2, 0.55], at: [-0.25, 0.05], angle: -12deg, color: "#e8a93c"}
      - {circle: 0.09, at: [0.75, 1.22], color: night}
    at: [0.1, 4]
    density: 0.5
    color: amber
  - {name: pudding, box: [1.5, 1.5], rounded: 0.45, at: [-3, 8.2], density: 1.2, shape_memory: 0.15, color: violet}
  - {name: sleeper, circle: 0.8, at: [5.2, 7.9], density: 1, shape_memory: 0.1, color: green}
  - {name: float, circle: 0.55, at: [6.2, 2.8], density: 1.5, shape_memory: 0.2, color: pink}

ropes:
  - {name: swing, from: [-0.8, 9.9], to: pudding, links: 12, mass: 0.3, radius: 0.035}
  - {name: hammock, from: [2.8, 8], path: [[3.9, 6.8], [5.3, 6.4], [6.7, 6.8]], to: [7.8, 8], links: 44, mass: 1, radius: 0.07, color: chalk}
  - {from: {body: duck, at: [0.25, 3.2]}, to: keel, links: 3, mass: 0.05, radius: 0.025}
  - {name: mooring, from: anchor, to: float, links: 6, mass: 0.1, radius: 0.025}

drives:
  - {target: lagoon.current.x, sine: {amplitude: 0.4, period: 9}}

actions:
  - click: true
    spawn:
      keep: 12
      soft_body: {mix: [{circle: 0.55}, {box: [1, 1], rounded: 0.25}], density: 2, shape_memory: 0.15, jitter: {angle: 45deg, size: 0.2}}
  - {key: c, label: drop a crate, spawn: {keep: 20, body: {box: [0.7, 0.7], rounded: 0.05, at: [0, 9.4], density: 2, color: [brown, orange], jitter: {at: [7, 0], angle: 45deg}}}}
  - {key: t, label: high or low tide, cycle: {lagoon.level: [3.6, 5.5, 1.5]}}

controls:
  - {label: tide, target: lagoon.level, range: [1, 7], unit: m}
  - {label: water density, target: lagoon.density, range: [1, 12]}
