title: Sensors and one-way ledges
caption: Things pass up through the ledges and land on top. Sensors light up while something is in them.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  restitution: 0.3

bodies:
  - {kind: static, box: [4.4, 0.22], at: [-3, 2.4], <<: &ledge {one_way: [0, 1], color: mist}}
  - {kind: static, box: [4.4, 0.22], at: [2.6, 3.4], angle: -7deg, <<: *ledge}
  - {kind: static, box: [4.4, 0.22], at: [-2.6, 5.6], angle: 7deg, <<: *ledge}
  - {name: lift, kind: kinematic, box: [3, 0.22], at: [2.5, 7], <<: *ledge}

  - {kind: static, sensor: true, circle: 0.6, at: [-5.4, 8.5], color: [coral, amber, green, teal, blue],
     repeat: {line: 7, to: [5.4, 8.5]}}
  - {kind: static, sensor: true, box: [1.6, 3], rounded: 0.15, at: [-6.6, 2.8], color: [pink, violet],
     repeat: {line: 2, to: [6.6, 2.8]}}

  - {kind: static, polygon: [[-0.6, 0], [0.6, 0], [0.25, 0.6], [-0.25, 0.6]]}
  - {name: jumper, box: [0.6, 0.9], rounded: 0.2, at: [-3, 0.45], fixed_rotation: true, restitution: 0, density: 4, color: chalk}

drives:
  - {target: lift.at.x, sine: {amplitude: 2, period: 7}}

actions:
  - every: 0.3
    spawn:
      keep: 36
      body: {circle: 0.2, at: [0, 0.9], velocity: [0, 12], trail: 0.25, jitter: {velocity: [3.5, 1.5], size: 0.2}}
  - {key: up, label: jump, kick: {target: jumper, velocity: [0, 8.5]}}
  - {key: left, label: hop left, kick: {target: jumper, velocity: [-2.5, 2]}}
  - {key: right, label: hop right, kick: {target: jumper, velocity: [2.5, 2]}}
