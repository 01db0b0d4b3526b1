title: Jelly cubes
caption: Drag one and throw it. Click to drop another.
world: {dimensions: 3, bounds: {min: [-5, 0, -4], max: [5, 12, 4]}}
view: {eye: [3.4, 4.2, 9.2], target: [0, 0.9, 0]}

soft_bodies:
  - name: cubes
    box: [1, 1, 1]
    rounded: 0.1
    at: [-1.2, 0.6, 0]
    spacing: 0.34
    stiffness: 0.45
    color: [coral, amber, green]
    repeat: {grid: [1, 3, 1], spacing: [1.15, 1.3, 1.15]}
    jitter: {rotation: [0, 5deg, 0]}
  - {name: tumbler, box: [1, 1, 1], rounded: 0.1, at: [1.2, 3, 1.4], rotation: [25deg, 20deg, 30deg], spacing: 0.34, stiffness: 0.35, color: violet}
  - {name: pudding, cylinder: [1.7, 1, 1.7], rounded: 0.2, at: [2.4, 0.7, -1.2], spacing: 0.36, stiffness: 0.2, shape_memory: 0.15, color: teal}

bodies:
  - {name: cherry, sphere: 0.22, at: [2.4, 3.5, -1.2], rolling_resistance: 0.1, finish: glossy, color: pink}

actions:
  - click: true
    spawn:
      keep: 5
      soft_body: {box: [0.9, 0.9, 0.9], rounded: 0.1, at: [0, 3, 0], spacing: 0.3, jitter: {rotation: [30deg, 180deg, 30deg]}}
  - {key: k, label: toss them, kick: {velocity: [0, 5, 0], jitter: {velocity: [1, 1, 1], angular_velocity: [3, 3, 3]}}}
  - {key: s, label: softer or firmer, cycle: {cubes.stiffness: [0.45, 0.15, 0.8]}}
  - {key: b, label: throw a ball, spawn: {keep: 5, throw: 14, body: {sphere: 0.3, at: [-1.2, 1.2, 0], mass: 250, rolling_resistance: 0.05, color: chalk}}}

controls:
  - {label: stiffness, target: [cubes.stiffness, tumbler.stiffness, pudding.stiffness]}
  - {label: damping, target: [cubes.damping, tumbler.damping, pudding.damping]}
  - {label: pressure, target: [cubes.pressure, tumbler.pressure, pudding.pressure], range: [0.5, 200]}
