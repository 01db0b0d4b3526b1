# Everything that can change a 3D scene with no hand on it.
world: {dimensions: 3}
floor: {}
bodies:
  - {name: paddle, kind: kinematic, box: [1.5, 0.2, 1], at: [0, 1, 0]}
  - {name: crate, box: [0.5, 0.5, 0.5], at: [0, 2, 0]}
sand:
  at: [4, 2, 0]
  container: {box: [1, 1, 1]}
  cells: 10
  angular_velocity: [0, 1, 0]
  fills: [{below: 0}]
  taps: [{at: [0, 0.3, 0], rate: 17}]
drives:
  - {target: paddle.rotation.z, sine: {amplitude: 100deg, period: 3}}
  - {target: paddle.rotation.y, sine: {amplitude: 100deg, period: 2}}
  - {target: sand.rotation.x, sine: {amplitude: 40deg, period: 2}}
actions:
  - {every: 0.3, spawn: {keep: 3, body: {sphere: 0.2, at: [0, 3, 0], jitter: {at: [0.3, 0, 0.3]}}}}
  - {every: 0.5, spawn: {keep: 2, soft_body: {box: [0.4, 0.4, 0.4], spacing: 0.3, at: [-2, 2, 0]}}}
  - {every: 0.35, kick: {pick: random, velocity: [0, 2, 0]}}
  - {every: 0.8, turn: {by: {z: 90deg}, seconds: 0.7}}
  - {every: 1.7, home: true}
