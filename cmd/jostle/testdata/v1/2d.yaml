$schema: scene.schema.json
version: 1
title: Version 1, in 2D
caption: Every key of the plane
seed: 7
background: "#102030"
view: {min: [-20, 0], max: [20, 20], y_down: false}
world:
  dimensions: 2
  units_per_meter: 1
  gravity: [0, -10]
  bounds: {min: [-20, 0], max: [20, 20]}
  drag: 0.001
  friction: 0.5
  restitution: 0.1
  particle_collisions: true
  sleep: true
  substeps: 4
  iterations: 1
  integrator: verlet
  response: accurate
  min_hit_speed: 0.5
  max_frame: 0.2
bodies:
  - {name: ground, kind: static, chain: [[-19, 1], [-17, 0.5], [-15, 1]], color: slate}
  - {name: island, kind: static, loop: [[-14, 1], [-13, 2], [-12, 1]]}
  - {name: ledge, kind: static, segment: [[-11, 2], [-9, 2]], one_way: [0, 1]}
  - {name: gate, kind: static, box: [1, 1], at: [-8, 1], sensor: true}
  - {name: paddle, kind: kinematic, capsule: [2, 0.3], at: [-6, 2], angle: 15deg}
  - &ball {name: ball, circle: 0.5, at: [-4, 4], velocity: [1, 0], angular_velocity: 2, density: 2, friction: 0.4, static_friction: 0.5,
     restitution: 0.3, rolling_resistance: 0.02, damping: 0.1, angular_damping: 0.1, gravity_scale: 0.9, never_sleep: true, trail: 1,
     layers: [default, round], ignore: ghosts, color: coral}
  - {<<: *ball, name: twin, at: [-2.5, 4]}
  - {name: nut, regular: {sides: 6, radius: 0.4}, rounded: 0.05, at: [-1, 1], mass: 3, fixed_rotation: true, asleep: true, group: kit}
  - {name: wedge, polygon: [[0, 0], [1, 0], [0, 0.6]], at: [0, 0.1]}
  - name: cup
    at: [3, 1]
    shapes:
      - {box: [2, 0.1], density: 3, friction: 0.9, static_friction: 1, restitution: 0, rolling_resistance: 0.1, color: teal}
      - {box: [1, 0.1], at: [-1, 0.5], angle: 90deg, layers: default, ignore: [ghosts], group: kit}
      - {circle: 0.2, at: [1, 0.5], sensor: true}
  - {name: washer, outline: [[[0, 0], [1, 0], [1, 1], [0, 1]], [[0.3, 0.3], [0.7, 0.3], [0.7, 0.7], [0.3, 0.7]]], fill_rule: evenodd, at: [5, 1]}
  - {name: word, text: "Hi\nL", font: bold, size: 1, align: center, line_height: 1.1, split: pieces, at: [8, 2], color: [coral, amber]}
  - {name: kite, svg: files/kite.svg, size: 1.2, split: elements, at: [10, 2]}
  - {name: pane, kind: static, box: [1, 2], at: [12, 2], color: "#5ab4ff68", breaks: {speed: 5, shards: 6, crowding: 0.5, seed: 3}}
  - {name: pile, box: [0.4, 0.4], at: [14, 0.2], repeat: {pyramid: 2}}
  - name: mixed
    mix: [{circle: 0.15}, {box: [0.3, 0.2]}]
    at: [17, 1]
    repeat: {grid: [2, 2], spacing: [0.6, 0.6], stagger: true}
    jitter: {at: [0.01, 0.01], angle: 10deg, velocity: [0.1, 0], angular_velocity: 1, size: 0.2}
  - {name: row, box: [0.6, 0.3], at: [-18, 8], repeat: {line: 6, to: [-8, 8]}}
  - {name: lamps, circle: 0.2, at: [-4, 9], repeat: {ring: 3, radius: 1}}
particles:
  - {name: pin, at: [0, 12], pinned: true}
  - {name: bob, at: [1, 12], velocity: [0, 1], mass: 2, radius: 0.1, trail: 0.5, color: amber, layers: ghosts, ignore: round, group: swing}
  - {name: dust, at: [3, 12], repeat: {line: 2, to: [4, 12]}, jitter: {velocity: [1, 1]}}
soft_bodies:
  - {name: lung, circle: 0.6, at: [7, 8], velocity: [0, 1], angle: 0.2, angular_velocity: 1, mass: 2, spacing: 0.2, stiffness: 0.7, bend: 0.3,
     pressure: 20, shape_memory: 0.2, inflation: 1.1, friction: 0.5, trail: 0.5, color: violet, layers: default, ignore: ghosts, group: organs}
  - {name: flap, shapes: [{box: [2, 0.5]}, {circle: 0.4, color: pink}], at: [11, 8], density: 1, spacing: 0.25, pins: [[10, 8], {min: [11.9, 7], max: [12.5, 9]}]}
  - {name: letters, text: lo, size: 2, split: pieces, at: [15, 8], spacing: 0.15}
chains:
  - {name: links, from: [-4, 13], to: lamps.1, path: [[-5, 12]], links: 6, mass: 1, radius: 0.05, break_force: 900, color: mist, layers: default, ignore: ghosts, group: kit}
cloths:
  - {name: sheet, from: [-18, 18], to: [-16, 16], columns: 4, rows: 3, pin_every: 3, mass: 0.5, radius: 0.02, shear: true, net: true, k: 200, damping: 0.1,
     slack: true, snap_strain: 2, color_by_strain: 0.2, layers: ghosts, ignore: round, group: linen}
  - {from: [-15, 18], to: [-14, 17], columns: 2, rows: 2, stiffness: 0.9, color: [teal, blue]}
lattices:
  - {name: block, from: [-12, 16], to: [-11, 17], columns: 3, rows: 3, mass: 2, velocity: [1, 0], k: 100, damping: 0.2, radius: 0.05,
     color_by_strain: 0.2, layers: default, ignore: ghosts, group: springy}
  - {from: [-10, 16], to: [-9, 17], columns: 2, rows: 2, color: green}
ropes:
  - {name: cord, from: [7, 12], to: lung, path: [[7.5, 10]], links: 6, length: 3.6, mass: 0.5, radius: 0.02, stiffness: 1, slack: true, color: [coral, teal],
     layers: ghosts, ignore: round, group: organs}
  - {from: pin, to: [2, 14], links: 3, k: 300, damping: 0.1, snap_strain: 3, color_by_strain: 0.3}
springs:
  - {name: tie, a: pin, b: bob, length: 1, k: 100, damping: 0.2, color_by_strain: 0.2, snap_strain: 5}
  - {a: [-3, 11], b: {body: lamps.0, at: [-3, 9.1]}, stiffness: 0.5, slack: true, solid: true, color: chalk}
joints:
  - {name: axle, type: hinge, b: row.first, at: [-18.3, 8], limits: [-30deg, 30deg], motor: {speed: 1, max_force: 5}, color: amber}
  - {type: distance, a: row.0, b: row.1, at: [-18, 8], to: [-16, 8], stiffness: 0.8, collide: true}
  - {type: weld, a: row.2, b: row.3, break_force: 500, break_torque: 500}
  - {name: rail, type: slider, b: row.4, axis: [0, 1], limits: [-1, 1], spring: {hertz: 2, damping_ratio: 0.5, rest: 0.1}}
  - {type: wheel, a: row.4, b: row.last, axis: [0, 1], spring: {hertz: 4}}
fields:
  - {name: well, type: attractor, at: [10, 16], strength: 2, radius: 0.5, ignore: ghosts, color: blue}
  - {type: repulsor, at: [14, 16]}
  - {name: gust, type: wind, velocity: [2, 0], strength: 0.1, region: {min: [-20, 14], max: [-10, 20]}}
water:
  - {name: pond, level: 1, region: {min: [13, 0], max: [20, 3]}, density: 2, drag: 1, angular_drag: 1, current: [0.1, 0], ignore: ghosts, color: blue}
drives:
  - {target: paddle.angle, sine: {amplitude: 30deg, period: 4, phase: 0.5, center: 15deg}}
  - {target: pond.level, curve: [[0, 1], [2, 1.5], [4, 1]], smooth: true, loop: true}
actions:
  - {key: a, label: kick, kick: {target: pile, pick: random, velocity: [0, 3], angular_velocity: 1, jitter: {velocity: [1, 0]}}}
  - {key: b, break: {target: pane, pick: all, shards: 5, crowding: 0.2, seed: 1, burst: 2}}
  - {key: c, click: true, spawn: {keep: 3, body: {circle: 0.2, at: [0, 18]}}}
  - {every: 0.1, spawn: {keep: 2, particle: {at: [1, 18]}}}
  - {key: d, spawn: {keep: 1, soft_body: {circle: 0.3, at: [3, 18]}}}
  - {key: e, set: {tie.length: 1.5, ball.material: rubber, gust.velocity: [3, 0]}}
  - {key: space, cycle: {world.gravity: [[0, -9], [0, -10]]}}
labels:
  - {text: "gravity {world.gravity}", at: [0, 19], color: chalk}
controls:
  - {label: stiffness, target: tie.k, range: [20, 1000], step: 10, unit: N/m}
  - {target: [block.columns, block.rows], range: [2, 6]}
