title: Sandbox
caption: Choose a brush below, and draw. Water finds its level, sand sinks in it, and dye stains what it touches.
world:
  bounds: {min: [-8, 0], max: [8, 10]}

bodies:
  - name: wheel
    kind: kinematic
    at: [-5.4, 7.3]
    angular_velocity: -0.5
    color: mist
    shapes: [{box: [2.2, 0.18]}, {box: [2.2, 0.18], angle: 60deg}, {box: [2.2, 0.18], angle: 120deg}, {circle: 0.25}]
  - {name: ball, circle: 0.45, at: [-0.6, 7.6], density: 0.6, color: coral}
  - {kind: static, box: [0.2, 2.4], at: [1.6, 1.2], color: "#5d6780"}

sand:
  cell: 0.05
  walls:
    - {text: sand, font: bold, size: 2.6, at: [-3.6, 4.2]}
    - {chain: [[2.2, 7.8], [2.5, 6.4], [3.2, 6], [4.6, 6], [5.3, 6.4], [5.5, 7.2]], rounded: 0.08}
    - {segment: [[7.4, 5.4], [4.4, 4.2]], rounded: 0.08}
    - {segment: [[6.8, 0.5], [6.8, 2.6]], rounded: 0.08}
  fills:
    - {min: [-8, 0], max: [1.5, 0.7], color: ["#c9a064", "#e8c88a"]}
    - {min: [1.7, 0], max: [8, 1], kind: liquid}
    - {outline: [[2.5, 6.9], [2.6, 6.4], [3.2, 6], [4.6, 6], [5.2, 6.4], [5.3, 6.9]], kind: liquid}
  taps:
    - {name: spout, at: [-5, 9.7], rate: 60, color: [coral, amber, green, teal, violet], period: 30}
    - {name: spring, at: [3.6, 9.7], rate: 90, kind: liquid}
  brushes:
    - {key: 1, label: sand, color: [amber, coral, pink, violet], period: 8}
    - {key: 2, label: water, kind: liquid}
    - {key: 3, label: earth, kind: damp}
    - {key: 4, label: dye, kind: liquid, dye: true, color: pink, radius: 0.12}
    - {key: 5, tool: wall, radius: 0.1}
    - {key: 6, tool: dig, radius: 0.45}

drives:
  - {target: spout.at.x, sine: {center: -3.8, amplitude: 2.6, period: 23, phase: -60deg}}

actions:
  - {key: t, label: taps on or off, cycle: {spout.rate: [60, 0], spring.rate: [90, 0]}}
  - {every: 120, set: {spout.rate: 0}}
  - {every: 0.02, dig: {min: [7.8, 2.1], max: [8, 2.3]}}   # an overflow
