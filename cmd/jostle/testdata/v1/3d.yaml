$schema: scene.schema.json
version: 1
title: Version 1, in 3D
caption: Every key of space
seed: 7
background: slate
view: {eye: [0, 10, 40], target: [0, 4, 0], field_of_view: 40deg}
floor: {height: 0, color: slate, friction: 0.6, static_friction: 0.7, restitution: 0.1, rolling_resistance: 0.01}
world:
  dimensions: 3
  units_per_meter: 1
  gravity: [0, -10, 0]
  bounds: {min: [-20, -1, -10], max: [20, 20, 10]}
  drag: 0.001
  friction: 0.5
  restitution: 0.1
  particle_collisions: true
  sleep: true
  substeps: 4
  iterations: 1
  integrator: euler
  response: accurate
  min_hit_speed: 0.5
  max_frame: 0.2
bodies:
  - {name: hills, kind: static, height_field: {size: [3, 2], heights: [[1, 0.5, 1], [0.5, 0.1, 0.5]]}, at: [-17, 0, 0], color: green}
  - {name: rock, kind: static, mesh: files/wedge.obj, scale: 0.5, up: z, convex: true, at: [-14, 1, 0]}
  - {name: ledge, kind: static, box: [1, 0.1, 1], at: [-12, 2, 0], one_way: [0, 1, 0]}
  - {name: gate, kind: static, box: [1, 1, 1], at: [-10, 1, 0], sensor: true}
  - {name: table, kind: kinematic, cylinder: [2, 0.2, 2], rounded: 0.05, at: [-8, 1, 0], rotation: {x: 0, y: 10deg, z: 0}, finish: matte}
  - {name: ball, sphere: 0.5, at: [-5, 3, 0], velocity: [1, 0, 0], angular_velocity: {y: 2}, density: 500, friction: 0.4, static_friction: 0.5,
     restitution: 0.3, rolling_resistance: 0.02, damping: 0.1, angular_damping: 0.1, gravity_scale: 0.9, never_sleep: true, trail: 1,
     layers: [default, round], ignore: ghosts, color: coral, finish: marked}
  - {name: pill, capsule: [1, 0.3, 0.3], at: [-3, 1, 0], rotation: {axis: [0, 1, 0], angle: 30deg}, mass: 3, fixed_rotation: true, asleep: true, group: kit}
  - {name: gem, hull: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], at: [-1, 1, 0], rotation: [0, 0, 0, 1]}
  - {name: model, mesh: files/wedge.obj, size: 1, at: [2, 1, 0], rotation: [10deg, 0, 0]}
  - name: dumbbell
    at: [4, 1, 0]
    shapes:
      - {capsule: [1, 0.1, 0.1], density: 800, friction: 0.9, static_friction: 1, restitution: 0, rolling_resistance: 0.1, color: mist}
      - {box: [0.2, 0.4, 0.4], rounded: 0.02, at: [0.5, 0, 0], rotation: {x: 45deg}, layers: default, ignore: ghosts, group: kit}
  - {name: beach, material: beach-ball, kit: {sphere: 0.3, color: amber}, detail: 0.1, at: [6, 1, 0]}
  - {name: scan, splats: files/post.ply, size: 1, up: y, at: [8, 1, 0]}
  - name: dart
    sphere: 0.1
    at: [10, 2, 0]
    material: {preset: rugby-ball, mass: 0.4, radius: 0.15, bounce: 0.5, warm_bounce: 0.6, friction: 0.6, rolling: 0.1, drag: 0.2, curve: 0.1, drift: 0.1,
      hook: 0.1, lift: 0.1, vane: 0.1, steady: 0.1, spin: 1, spiral: 1, tumble: 1, twirl: 1, nose: [1, 0, 0], up: [0, 1, 0]}
  - {name: pile, box: [0.4, 0.4, 0.4], at: [14, 0.2, 0], repeat: {pyramid: 2}}
  - name: mixed
    mix: [{sphere: 0.15}, {box: [0.3, 0.2, 0.2]}]
    at: [17, 1, 0]
    repeat: {grid: [2, 2, 1], spacing: [0.6, 0.6, 0.6], stagger: true}
    jitter: {at: [0.01, 0.01, 0], rotation: {y: 10deg}, velocity: [0.1, 0, 0], angular_velocity: {y: 1}, size: 0.2}
  - {name: row, box: [0.6, 0.3, 0.3], mass: 1, at: [-18, 8, 0], repeat: {line: 7, to: [-6, 8, 0]}}
  - {name: lamps, sphere: 0.2, mass: 1, at: [-3, 9, 0], repeat: {ring: 3, radius: 1}}
  - {name: dominoes, box: [0.1, 0.6, 0.3], at: [0, 0.3, 5], repeat: {curve: 3, through: [[1, 0.3, 6], [2, 0.3, 5]]}}
  - {name: floats, sphere: 0.1, mass: 0.1, at: [-1, 5, -5], repeat: {line: 2, to: [1, 5, -5]}}
  - {name: lantern, sphere: 0.15, mass: 0.2, at: [0, 4.4, -5]}
particles:
  - {name: pin, at: [0, 12, 0], pinned: true}
  - {name: bob, at: [1, 12, 0], velocity: [0, 0, 1], mass: 2, radius: 0.1, trail: 0.5, color: amber, layers: ghosts, ignore: round, group: swing}
  - {name: dust, at: [3, 12, 0], repeat: {line: 2, to: [4, 12, 0]}, jitter: {velocity: [1, 1, 1]}}
soft_bodies:
  - {name: pudding, cylinder: [1, 0.8, 1], rounded: 0.1, at: [7, 8, 0], rotation: {z: 5deg}, velocity: [0, 1, 0], angular_velocity: {y: 1}, mass: 2, spacing: 0.35,
     stiffness: 0.4, pressure: 20, shape_memory: 0.2, damping: 0.1, inflation: 1.1, friction: 0.5, trail: 0.5, color: violet, finish: satin,
     layers: default, ignore: ghosts, group: organs}
  - {name: flap, shapes: [{box: [2, 0.5, 0.5]}, {sphere: 0.4}], at: [11, 8, 0], density: 500, spacing: 0.35, pins: [{min: [11.7, 7, -1], max: [13, 9, 1]}]}
chains:
  - {name: links, from: [-3, 13, 0], to: lamps.1, path: [[-4, 12, 0]], links: 6, mass: 1, radius: 0.05, break_force: 900, color: mist, layers: default, ignore: ghosts, group: kit}
cloths:
  - {name: sheet, from: [-18, 18, 0], along: [2, 0, 0], across: [0, 0, 2], columns: 4, rows: 4, pinned: [first_row, corners], mass: 0.5, radius: 0.02, shear: true, bend: 0.1,
     k: 200, damping: 0.1, slack: true, snap_strain: 2, linear_damping: 0.4, inner_damping: 50, air_density: 1, self_collision: true, friction: 0.4,
     color: [coral, chalk], stripes: 1, layers: ghosts, ignore: round, group: linen}
  - {from: [-15, 18, 0], along: [1, 0, 0], across: [0, -1, 0], columns: 3, rows: 3, pin_every: 2, stiffness: 0.9, color: [teal, blue], checks: 1}
  - {from: [-13, 18, 0], along: [1, 0, 0], across: [0, -1, 0], columns: 2, rows: 2, pins: [[-13, 18, 0]], color_by_strain: 0.1}
ropes:
  - {name: cord, from: [7, 12, 0], to: pudding, path: [[7.5, 10, 0]], links: 6, length: 3.8, mass: 0.5, radius: 0.02, stiffness: 1, slack: true, color: [coral, teal],
     layers: ghosts, ignore: round, group: organs}
  - {from: [-2, 5, -5], to: [2, 5, -5], links: 8, bend: 0.3, beads: floats, holds: lantern}
  - {from: pin, to: [2, 14, 0], links: 3, k: 300, damping: 0.1, snap_strain: 3, color_by_strain: 0.3}
springs:
  - {name: tie, a: pin, b: bob, length: 1, k: 100, damping: 0.2, color_by_strain: 0.2, snap_strain: 5}
  - {a: [-2, 11, 0], b: {body: lamps.0, at: [-2, 9.1, 0]}, stiffness: 0.5, slack: true, solid: true, color: chalk}
joints:
  - {name: axle, type: hinge, b: row.first, at: [-18.3, 8, 0], axis: [0, 0, 1], limits: [-30deg, 30deg], motor: {speed: 1, max_force: 5}, color: amber}
  - {type: distance, a: row.0, b: row.1, at: [-18, 8, 0], to: [-16, 8, 0], stiffness: 0.8, collide: true}
  - {type: weld, a: row.2, b: row.3, break_force: 500, break_torque: 500}
  - {name: rail, type: slider, b: row.4, axis: [0, 1, 0], limits: [-1, 1], spring: {hertz: 2, damping_ratio: 0.5, rest: 0.1}}
  - {type: wheel, a: row.4, b: row.5, axis: [0, 1, 0], axle: [0, 0, 1], spring: {hertz: 4}}
  - {type: ball, b: row.last, at: [-6, 9, 0], cone: 30deg}
fields:
  - {name: well, type: attractor, at: [10, 16, 0], strength: 2, radius: 0.5, ignore: ghosts, color: blue}
  - {type: repulsor, at: [14, 16, 0]}
  - {name: gust, type: wind, velocity: [2, 0, 0], strength: 0.1, region: {min: [-20, 14, -3], max: [-10, 20, 3]}}
water:
  - {name: pond, level: 1, region: {min: [13, 0, -3], max: [20, 3, 3]}, density: 1000, drag: 1, angular_drag: 1, current: [0.1, 0, 0], ignore: ghosts, color: blue}
drives:
  - {target: table.rotation.y, sine: {amplitude: 30deg, period: 4, phase: 0.5, center: 10deg}}
  - {target: pond.level, curve: [[0, 1], [2, 1.5], [4, 1]], smooth: true, loop: true}
actions:
  - {key: a, label: kick, kick: {target: pile, pick: random, velocity: [0, 3, 0], angular_velocity: {y: 1}, jitter: {velocity: [1, 0, 0]}}}
  - {key: b, home: true}
  - {key: c, click: true, spawn: {keep: 3, throw: 10, body: {sphere: 0.2, at: [0, 18, 0]}}}
  - {every: 0.1, spawn: {keep: 2, particle: {at: [1, 18, 0]}}}
  - {key: d, spawn: {keep: 1, soft_body: {sphere: 0.3, spacing: 0.25, at: [3, 18, 0]}}}
  - {key: e, set: {tie.length: 1.5, ball.material: rubber, gust.velocity: [3, 0, 0]}}
  - {key: space, cycle: {world.gravity: [[0, -9, 0], [0, -10, 0]]}}
labels:
  - {text: "gravity {world.gravity}", at: [0, 19, 0], color: chalk}
controls:
  - {label: stiffness, target: tie.k, range: [20, 1000], step: 10, unit: N/m}
