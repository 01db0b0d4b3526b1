title: A toppling pyramid
caption: Pull a block from the bottom, or throw another ball.
world:
  bounds: {min: [-8, 0], max: [8, 10]}

bodies:
  - name: blocks
    at: [1.5, 0.3]
    repeat: {pyramid: 13, spacing: [0.64, 0.6]}
    color: [violet, blue, teal, green, amber, coral]
    mix:
      - {box: [0.6, 0.6]}
      - {box: [0.62, 0.6], rounded: 0.14}
      - {polygon: [[-0.31, -0.3], [0.31, -0.3], [0.22, 0.3], [-0.22, 0.3]]}
      - {box: [0.6, 0.6], rounded: 0.04}
      - {polygon: [[-0.21, -0.3], [0.21, -0.3], [0.31, 0], [0.21, 0.3], [-0.21, 0.3], [-0.31, 0]]}
  - {regular: {sides: 3, radius: 0.36}, at: [1.5, 7.98], color: pink}

  - {kind: static, rounded: 0.06, chain: [[-7.9, 7.5], [-7.85, 6.4], [-7.7, 5.3], [-7.45, 4.3], [-7.1, 3.45],
      [-6.7, 2.75], [-6.25, 2.2], [-5.75, 1.8], [-5.2, 1.53], [-4.6, 1.38], [-4, 1.35]]}
  - {name: ball, circle: 0.6, at: [-7.25, 9.2], density: 30, color: chalk}

actions:
  - key: b
    label: throw a ball
    spawn: {keep: 6, body: {circle: 0.45, at: [-6, 6], velocity: [16, 0], density: 12, color: chalk, jitter: {velocity: [2, 4]}}}
  - {click: true, spawn: {keep: 30, body: {regular: {sides: 5, radius: 0.4}, density: 4, jitter: {angle: 36deg}}}}

controls:
  - {label: rows, target: blocks.repeat.pyramid, range: [2, 13]}
  - {label: blocks, target: blocks.material}
  - {label: ball, target: ball.mass, range: [1, 200], unit: kg}
