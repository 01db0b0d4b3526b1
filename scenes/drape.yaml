title: A cloth over a ball
caption: It lands, folds and keeps clear of itself. Pull it off, or click to throw a ball at it.
world: {dimensions: 3}
view: {eye: [2.7, 2.5, 4.2], target: [0, 1.15, 0]}
floor: 0

bodies:
  - {name: stand, kind: static, cylinder: [0.7, 0.7, 0.7], rounded: 0.04, at: [0, 0.35, 0], color: mist}
  - {name: ball, kind: kinematic, sphere: 0.65, at: [0, 1.3, 0], friction: 1, color: amber}

cloths:
  - name: cloth
    from: [-1.5, 2.5, -1.5]
    along: [3, 0, 0]
    across: [0, 0, 3]
    columns: 16
    rows: 16
    mass: 3
    k: 1300
    shear: true
    bend: 0.02
    linear_damping: 1
    self_collision: true
    color: [coral, chalk]
    checks: 3

actions:
  - {key: s, label: spin the ball, cycle: {ball.angular_velocity.y: [0, 3]}}
  - {click: true, spawn: {keep: 6, throw: 8, body: {sphere: 0.15, mass: 1, rolling_resistance: 0.05, color: teal}}}

controls:
  - {label: spin, target: ball.angular_velocity.y, range: [-360deg, 360deg], unit: °/s}
  - {label: grip, target: ball.friction}
