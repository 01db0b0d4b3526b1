title: A raft
caption: Logs lashed to two beams, moored in a tideway. Load it, tip it, or push the ball under.
world: {dimensions: 3}
view: {eye: [6.2, 4, 8.2], target: [-0.4, -0.1, 0]}
floor: -1.8

water:
  - {name: stream, level: 0}

bodies:
  - name: raft
    at: [0, 0.5, 0]
    rotation: {x: 8deg}
    density: 380
    friction: 0.9
    finish: satin
    shapes:
      - {cylinder: [3.2, 0.4, 0.4], at: [0, 0, -1], color: "#b9824f"}
      - {cylinder: [3.4, 0.4, 0.4], at: [0.05, 0, -0.6], color: "#a8713f"}
      - {cylinder: [3.3, 0.4, 0.4], at: [-0.08, 0, -0.2], color: "#c48f5a"}
      - {cylinder: [3.5, 0.4, 0.4], at: [0, 0, 0.2], color: "#b07845"}
      - {cylinder: [3.2, 0.4, 0.4], at: [0.06, 0, 0.6], color: "#c08a55"}
      - {cylinder: [3.3, 0.4, 0.4], at: [-0.04, 0, 1], color: "#a8713f"}
      - {box: [0.18, 0.1, 2.5], at: [-1.25, 0.24, 0], color: "#7d5330"}
      - {box: [0.18, 0.1, 2.5], at: [1.25, 0.24, 0], color: "#7d5330"}
      - {capsule: [0.09, 2.4, 0.09], at: [-0.8, 1.35, 0], color: "#7d5330"}
      - {hull: [[0, 0, 0.01], [0, 0, -0.01], [0, 1.5, 0], [1.3, 0.05, 0]], at: [-0.75, 1, 0], color: chalk}
  - {name: crates, box: [0.55, 0.45, 0.55], at: [0.55, 1.2, 0.3], density: 350, color: [coral, teal], repeat: {line: 2, to: [0.6, 1.7, 0.35]}}
  - {name: post, kind: static, cylinder: [0.24, 2.6, 0.24], at: [-4.2, -0.5, 0], color: "#7d5330"}
  - {name: buoy, sphere: 0.3, at: [-2.6, 0, 2.8], density: 150, color: coral}
  - {name: ball, sphere: 0.35, at: [-4, 2.5, -2], density: 10, color: amber}
  - {name: stone, sphere: 0.25, at: [2.2, 1.5, 2], density: 2500, rolling_resistance: 0.3, color: mist}

soft_bodies:
  - {name: jelly, box: [0.7, 0.5, 0.7], rounded: 0.1, at: [-5, 1, 1.6], density: 550, spacing: 0.2, color: green}

ropes:
  - {name: painter, from: [-4.08, 0.5, 0], to: {body: raft, at: [-1.73, 0.56, 0.2]}, length: 2.9, links: 16, mass: 2, radius: 0.025, color: chalk}
  - {name: mooring, from: [-2.9, -1.75, 2.8], to: buoy, length: 2, links: 10, mass: 2, radius: 0.015, color: chalk}

drives:
  - {target: stream.current.x, sine: {amplitude: 0.45, period: 24}}

actions:
  - {click: true, spawn: {keep: 15, body: {box: [0.5, 0.5, 0.5], at: [0, 2.5, 0], density: 450, color: [violet, blue, pink], jitter: {rotation: [20deg, 180deg, 20deg]}}}}
  - {key: t, label: drain or fill, cycle: {stream.level: [-0.8, 0]}}

controls:
  - {label: level, target: stream.level, range: [-1, 0.6], unit: m}
  - {label: water density, target: stream.density, range: [400, 2000]}
