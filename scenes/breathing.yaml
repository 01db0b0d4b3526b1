title: A breathing blob
caption: Its rest area rises and falls, and the load on its back rides along. Poke it, or click to add a ball.
world:
  bounds: {min: [-6, 0], max: [6, 7.5]}

soft_bodies:
  - name: blob
    shapes:
      - {capsule: [5.4, 3.2]}
      - {chain: [[-1.35, 0.35], [-1.2, 0.17], [-0.95, 0.1], [-0.7, 0.17], [-0.55, 0.35]], rounded: 0.06, color: night}
      - {chain: [[1.35, 0.35], [1.2, 0.17], [0.95, 0.1], [0.7, 0.17], [0.55, 0.35]], rounded: 0.06, color: night}
      - {capsule: [0.7, 0.36], at: [-1.6, -0.3], color: pink}
      - {capsule: [0.7, 0.36], at: [1.6, -0.3], color: pink}
      - {circle: 0.16, at: [0, -0.35], color: night}
    at: [0, 1.62]
    mass: 10
    shape_memory: 0.12
    color: teal

bodies:
  - {name: crates, box: [0.7, 0.7], rounded: 0.06, at: [0, 3.6], color: [coral, amber], repeat: {pyramid: 2, spacing: [0.76, 0.7]}}

drives:
  - {target: blob.inflation, sine: {center: 1.25, amplitude: 0.3, period: 4, phase: -60deg}}

actions:
  - {click: true, spawn: {keep: 30, body: {circle: 0.3, jitter: {size: 0.3}}}}
  - {key: k, label: hiccup, kick: {target: blob, velocity: [0, 4]}}

controls:
  - {label: stiffness, target: blob.stiffness}
  - {label: shape memory, target: blob.shape_memory}
