title: A hammock and a wrecking ball
caption: Light ropes under heavy loads. Swing the ball, or click to fill the hammock.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  substeps: 8

bodies:
  - {name: posts, kind: static, capsule: [0.24, 5.2], at: [-7.4, 2.6], repeat: {line: 2, to: [-2, 2.6]}}
  - {name: safe, box: [1.2, 1.2], rounded: 0.08, at: [-4.6, 6], angle: 10deg, mass: 30, color: teal}
  - {circle: 0.35, at: [-5.8, 8], mass: 2, color: [green, blue], repeat: {line: 3, to: [-3.6, 9]}}

  - {name: ball, circle: 0.7, at: [-2.4, 7.4], mass: 50, color: violet, trail: 0.6}
  - {name: wall, box: [0.7, 0.5], rounded: 0.03, at: [4.4, 0.25], density: 4, color: [coral, amber],
     repeat: {grid: [3, 12], spacing: [0.72, 0.5]}}

ropes:
  - {name: hammock, from: [-7.25, 5], path: [[-6.2, 3.4], [-4.7, 2.9], [-3.2, 3.4]], to: [-2.15, 5],
     links: 30, mass: 1.5, radius: 0.06, color: amber}
  - {name: cable, from: [2.6, 9.8], to: ball, links: 20, mass: 0.5, radius: 0.04}

actions:
  - {click: true, spawn: {keep: 30, body: {box: [0.7, 0.7], rounded: 0.06, mass: 5, jitter: {angle: 45deg, size: 0.3}}}}
  - {key: k, label: swing the ball, kick: {target: ball, velocity: [-6, 0]}}

controls:
  - {label: safe, target: safe.mass, range: [2, 200], unit: kg}
  - {label: ball, target: ball.mass, range: [2, 200], unit: kg}
