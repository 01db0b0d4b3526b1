title: A windy yard
caption: The cloth turns red where it is strained. Pull hard, and threads snap.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  substeps: 8

bodies:
  - {kind: static, capsule: [6.8, 0.14], at: [0, 9.2], layers: rail}
  - {name: sweeper, kind: kinematic, at: [0, 1.5], color: chalk,
     shapes: [{capsule: [2.4, 0.18]}, {capsule: [0.18, 2.4]}, {circle: 0.25}]}
  - name: litter
    at: [-6.6, 0.3]
    repeat: {grid: [5, 6], spacing: [0.55, 0.55]}
    jitter: &any {size: 0.25, angle: 180deg}
    mix: &litter
      - {circle: 0.18}
      - {box: [0.32, 0.32], rounded: 0.03}
      - {regular: {sides: 3, radius: 0.22}, rounded: 0.02}
      - {capsule: [0.42, 0.2]}
  - {at: [4, 0.3], repeat: {grid: [10, 3], spacing: [0.55, 0.55]}, jitter: *any, mix: *litter}

cloths:
  - {name: sheet, from: [-3, 9.2], to: [3, 4.6], columns: 26, rows: 20, pin_every: 5, mass: 3, radius: 0.03,
     k: 120, damping: 0.02, slack: true, snap_strain: 1, color_by_strain: 0.05, ignore: rail}

fields:
  - {name: wind, type: wind, velocity: [3, 0], strength: 0.006}

drives:
  - {target: sweeper.at.x, sine: {amplitude: 5.6, period: 14}}
  - {target: sweeper.angular_velocity, sine: {amplitude: -180deg, period: 14, phase: 20deg}}
  - {target: wind.velocity.x, smooth: true, loop: true, curve: [[0, 2], [2, 6], [3.5, 3], [5, 8], [7.5, -3], [10, 2]]}
  - {target: wind.velocity.y, sine: {amplitude: 1.5, period: 1.7}}

actions:
  - {key: w, label: stronger wind, cycle: {wind.strength: [0.006, 0.015, 0.04]}}
  - {click: true, spawn: {keep: 40, body: {mix: *litter, jitter: *any}}}

controls:
  - {label: wind, target: wind.strength, range: [0.001, 0.05]}
