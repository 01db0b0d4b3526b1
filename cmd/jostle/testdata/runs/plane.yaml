# Everything that can change a 2D scene with no hand on it.
world: {bounds: {min: [-5, 0], max: [5, 8]}}
bodies:
  - {name: pane, box: [1, 1], at: [-3, 4], breaks: {speed: 3, shards: 4}}
  - {name: paddle, kind: kinematic, box: [1.5, 0.2], at: [0, 2]}
  - {name: crate, box: [0.5, 0.5], at: [-1, 0.25], repeat: {line: 2, to: [0, 0.25]}}
fields: [{name: breeze, type: wind, velocity: [2, 0], strength: 0.05}]
sand:
  cell: 0.2
  fills: [{min: [2, 0], max: [5, 1]}]
  taps: [{name: spout, at: [4, 3], rate: 17}]
drives:
  - {target: paddle.angle, sine: {amplitude: 40deg, period: 2}}
  - {target: breeze.velocity.y, sine: {amplitude: 3, period: 1.3}}
actions:
  - {every: 0.3, spawn: {keep: 3, body: {box: [0.5, 0.5], at: [-2, 2], velocity: [0, -6], jitter: {at: [0.5, 0]}, breaks: {speed: 3, shards: 3}}}}
  - {every: 0.4, spawn: {keep: 2, body: {circle: 0.1, at: [3, 3], jitter: {velocity: [1, 0]}, blasts: {radius: 0.5}}}}
  - {every: 0.5, spawn: {keep: 2, soft_body: {circle: 0.3, spacing: 0.2, at: [1, 5]}}}
  - {every: 0.2, spawn: {keep: 3, particle: {radius: 0.1, at: [0.2, 4]}}}
  - {every: 0.35, kick: {pick: random, velocity: [0, 2]}}
  - {every: 0.45, cycle: {breeze.strength: [0.1, 0.3, 0.2], spout.rate: [40, 11], crate.material: [ice, steel, original]}}
