$schema: scene.schema.json
version: 1
title: Version 1, a toy
caption: Every key of a toy
seed: 7
background: slate
floor: {color: mist}
view: {eye: [0, 4, 14], target: [0, 1, 0], field_of_view: 30deg}
toy:
  kit: {box: [6, 0.5, 4], rounded: 0.1}
  solid: {box: [6, 0.5, 4], rounded: 0.1, at: [0, 0, 0], rotation: 0}
  at: [0, 0, 0]
  rotation: 0
  color: brown
  finish: matte
  opacity: 1
  detail: 0.25
  spacing: 0.5
  material: beach-ball
  fixed: true
  reach: 2
  wind: [1, 0, 0]
  controls: [light, {name: breeze, min: 0, max: 2, value: 0.5, rate: 10}]
  pieces:
    - name: corner
      region: [{min: [2.4, -1, 1.4], max: [4, 1, 3], except: {below: -0.2}}, {sphere: 0.4, at: [2.5, 0.2, 1.5], above: 0}]
      joint: {type: break, at: [2.5, 0, 1.5]}
    - name: lid
      kit: {box: [1, 0.2, 1]}
      detail: 0.2
      at: [-2, 0.4, 1]
      color: coral
      joint: {type: hinge, at: [0, 0, -0.5], axis: [-1, 0, 0], limits: [0, 80deg], start: 10deg, spring: {hertz: 3, damping_ratio: 0.3, rest: 10deg}}
    - {name: knob, parent: lid, kit: {sphere: 0.2}, detail: 0.2, solid: {sphere: 0.2}, at: [-2, 0.7, 1], pivot: [0, 0, 0], joint: weld, finish: glowing, opacity: 0.8}
    - name: drawer
      mesh: files/wedge.obj
      size: 0.8
      up: z
      detail: 0.15
      spacing: 0.3
      at: [-0.5, 0.6, 1]
      joint: {type: slider, axis: [0, 0, 1], limits: [0, 0.7], friction: 2, drag: 0.5, stick: 0.05, comes_out: true}
    - name: crank
      kit: {cylinder: [0.6, 0.3, 0.6]}
      solid: {cylinder: [0.6, 0.3, 0.6]}
      detail: 0.2
      at: [1, 0.4, 1]
      joint: {type: dial, detents: 8}
      tune: {every: 45deg, notes: "C5 F#5 | Bb4 G5+C5 -"}
    - {name: post, splats: files/post.ply, up: y, size: 1, at: [2, 0.4, 0], rotation: {y: 20deg}, joint: socket, hover: 0.2, upright: true, material: {bounce: 0.2}}
    - {name: blocks, kit: {box: [0.5, 0.5, 0.5]}, detail: 0.2, at: [0, 0.6, -1], repeat: {grid: [2, 1, 2], spacing: [0.5, 0.5, 0.5]}, joint: weld}
    - {name: yoyo, kit: {capsule: [0.5, 0.3, 0.3]}, solid: {capsule: [0.5, 0.3, 0.3]}, detail: 0.15, at: [-2, 2, -1]}
    - name: sampler
      joint: weld
      at: [0, 3, 0]
      detail: 0.2
      solid: {hull: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}
      kit:
        - {ellipsoid: [1, 0.6, 0.6], grow: 0.05, hollow: 0.2, wedge: 270deg, color: {gradient: [coral, teal], from: [0, -1, 0], to: [0, 1, 0]}}
        - {cone: [0.6, 0.6, 0], at: [1, 0, 0], mirror: x, blend: 0.1, rough: {depth: 0.05, size: 0.3}, color: {stripes: [coral, chalk], size: 0.3, along: [0, 1, 0], twist: 1}}
        - {torus: [0.4, 0.15], at: [0, 1, 0], rotation: {x: 90deg}, scale: 0.8, finish: metal, color: {checks: [blue, chalk], size: 0.3}}
        - {lathe: [[0.3, 0], [0.4, 0.3], [0.1, 0.6]], smooth: true, at: [0, -1, 0], opacity: 0.7, color: {spots: [green, amber], size: 0.2, spacing: 0.3}}
        - {tube: [[0, 0, 1], [0.5, 0.3, 1], [1, 0, 1]], radius: [0.1, 0.2], follow: true, color: {wood: [brown, amber], size: 0.2}}
        - {sheet: [[0, 0, -1], [1, 0, -1], [0, 1, -1]], thickness: 0.1, solid: false, color: {marble: [chalk, slate], size: 0.4}}
        - {outline: [[0, 0], [0.6, 0], [0, 0.6]], thickness: 0.2, at: [-1, 1, 0], color: {speckle: [pink, violet], size: 0.2}}
        - {text: T, font: bold, size: 1, thickness: 0.2, at: [1, 1, 0]}
        - {mesh: files/wedge.obj, size: 0.6, up: y, at: [-1, -1, 0]}
        - shapes: {sphere: 0.2, repeat: {ring: 3, radius: 0.2}}
          at: [1, -1, 0]
          paint: {sphere: 0.2, at: [0.3, 0, 0], color: blue}
          cut: {sphere: 0.1}
          within: {box: [1, 0.3, 1]}
  layers:
    - {name: U, at: [0, 0.6, -1], axis: [0, -1, 0], thickness: 0.5, region: {cylinder: [1.6, 1, 1.6], at: [0, 0.6, -1]}, detents: 4, handles: blocks}
  cloths:
    - name: flag
      corners: [[2, 3, -1], [3, 3, -1], [3, 2, -1], [2, 2, -1]]
      columns: 3
      rows: 3
      ties: [{to: air, along: [[2, 3, -1], [2, 2, -1]]}, {to: body, at: [3, 2, -1]}]
      kit: {sheet: [[2, 3, -1], [3, 3, -1], [3, 2, -1], [2, 2, -1]], thickness: 0.02}
      detail: 0.2
      color: teal
      bend: 0.1
      memory: 0.1
      stretch: 0.1
      snap: 5
      peel: 3
  ropes:
    - {name: string, from: air, to: yoyo, path: [[-2, 3.5, -1], [-2, 2.8, -1], [-2, 2, -1]], smooth: true, links: 4, radius: 0.03, spool: {radius: 0.05, axis: [0, 0, 1]}}
    - {name: tassels, from: air, kit: {tube: [[0, 0, 0], [0, -0.6, 0]], radius: 0.06}, detail: 0.1, color: amber, links: 3, at: [-3, 3, 1], rotation: {z: 5deg},
       repeat: {line: 2, to: [-2.5, 3, 1]}, bend: 0.1, memory: 0.1, stretch: 0.1, snap: 5, peel: 3}
drives:
  - {target: knob.rotation.y, by: crank, ratio: 0.25}
  - {target: knob.visibility, by: light, curve: [[0, 0.2], [1, 1]], smooth: true, loop: false}
  - {target: sampler.offset.y, sine: {amplitude: 0.1, period: 1}, gain: breeze}
actions:
  - {key: a, label: open, tap: [lid, knob], toggle: lid}
  - {key: b, turn: "U U' U2"}
  - {key: c, click: true, set: {drawer.travel: 0.3}}
  - {key: d, every: 5, cycle: {light.value: [1, 0]}}
  - {key: e, home: true}
labels:
  - {text: "open by {lid.travel}", at: [0, 5, 0], color: chalk}
