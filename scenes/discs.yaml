title: Discs piling up
caption: Stir the pile with a paddle or a disc. Click on empty space for a big one.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  restitution: 0.3
  friction: 0.3

bodies:
  - {kind: static, circle: 0.14, at: [-0.3, 5], repeat: {grid: [9, 3], spacing: [1.2, 1], stagger: true}}
  - {name: paddles, capsule: [2.6, 0.24], at: [-5.2, 2.4], density: 4, color: chalk, repeat: {line: 2, to: [5.2, 2.4]}}

joints:
  - {type: hinge, b: paddles.first}
  - {type: hinge, b: paddles.last}

actions:
  - every: 0.15
    spawn:
      keep: 1000
      body: {circle: 0.13, at: [0, 9.6], velocity: [0, -2], color: [coral, amber, green, teal, blue, violet, pink, coral],
             repeat: {grid: [8, 1], spacing: [0.7, 0]}, jitter: {at: [0.15, 0.1], size: 0.35}}
  - {click: true, spawn: {keep: 8, body: {circle: 0.6, density: 3, color: chalk}}}
  - {key: k, label: shake, kick: {velocity: [0, 6], jitter: {velocity: [2, 2]}}}
