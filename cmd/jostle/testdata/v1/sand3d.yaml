version: 1
world: {dimensions: 3}
view: {min: [-2, -1, -2], max: [2, 4, 2]}
bodies:
  - {name: lid, kind: static, box: [2, 0.1, 2], at: [0, 2.55, 0]}
sand:
  container: {hourglass: {width: 2, height: 3, neck: 0.5}}
  cells: 24
  at: [0, 1, 0]
  rotation: {z: 5deg}
  angular_velocity: {y: 0.5}
  upright: true
  holds: lid
  smoothing: 0.2
  glass: "#5ab4ff40"
  wall_color: slate
  walls:
    - {box: [0.6, 0.2, 0.6], at: [0, -0.8, 0], rotation: {y: 20deg}}
    - {mesh: files/wedge.obj, size: 0.6, up: z, at: [0.4, -1.2, 0]}
  fills:
    - {text: I, font: bold, size: 1, thickness: 0.3, at: [0, 1, 0], kind: damp, dye: true, color: violet}
    - {min: [-1, -1.5, -1], max: [0, -1.2, 1], kind: liquid, speckle: 0.1}
    - {above: 0.2, below: 0.8, except: [{sphere: 0.2, at: [0, 0.5, 0]}], color: [coral, amber], stripes: 2}
  taps: [{name: tap, at: [0.3, 1.2, 0], rate: 60, radius: 0.15, period: 5, kind: dry, color: [coral, teal], speckle: 0.1, dye: false}]
  front: {text: "A\nB", font: regular, align: right, line_height: 1, color: chalk, background: blue}
  back: {outline: [[0, 0], [1, 0], [0, 1]], fill_rule: nonzero}
  caption: Sand in space
actions:
  - {key: a, pour: {cylinder: [0.4, 0.3, 0.4], at: [-0.3, 1.2, 0], color: teal}}
  - {key: b, dig: {capsule: [0.3, 0.6, 0.3], at: [0.3, 0.5, 0]}}
  - {key: c, blast: {at: [0, 0.6, 0], radius: 0.3, speed: 2}}
  - {key: d, repaint: {front: files/flag.png, back: {svg: files/kite.svg}, seconds: 0.5}}
  - {key: e, turn: {by: {z: 180deg}, seconds: 2}}
