version: 1
world:
  bounds: {min: [-5, 0], max: [5, 6]}
bodies:
  - {name: crate, box: [0.8, 0.8], at: [2, 4], layers: [default, ghosts]}
  - {name: shell, circle: 0.1, at: [0, 1.5], velocity: [0, -5], blasts: {radius: 0.4, speed: 3}}
sand:
  container: {box: [10, 6], rounded: 0.5, at: [0, 3]}
  cell: 0.125
  density: 2
  smoothing: 0.2
  glass: none
  wall_color: slate
  layers: default
  ignore: ghosts
  group: ground
  walls:
    - {segment: [[-4, 3], [-3, 2.5]], rounded: 0.15}
    - {box: [1, 1], at: [4, 4], angle: 10deg, except: {hourglass: {width: 0.8, height: 1.2, neck: 0.3}, at: [4, 4]}}
  fills:
    - {svg: files/kite.svg, size: 1.2, at: [-2, 4], kind: damp}
    - {text: H, font: bold, size: 1.5, at: [0, 4], kind: damp, dye: true, color: violet}
    - {min: [3, 1], max: [4, 2], kind: liquid, speckle: 0.1}
    - {above: 0, below: 1, kind: dry, color: [coral, amber], stripes: 2}
  taps: [{name: tap, at: [-1, 5.5], rate: 100, radius: 0.2, period: 5, kind: dry, color: [coral, teal], speckle: 0.1, dye: false}]
  brushes:
    - {key: 1, label: pour, tool: pour, kind: damp, color: [green, blue], period: 3, radius: 0.3, speckle: 0.1, dye: true}
    - {key: 2, tool: wall}
    - {key: 3, tool: dig}
  front: {image: files/flag.png}
  caption: Sand in the plane
actions:
  - {key: a, pour: {circle: 0.3, at: [1, 5], color: teal}}
  - {key: b, dig: {circle: 0.3, at: [-3, 0.5]}}
  - {key: c, blast: {at: [2, 0.8], radius: 0.4, speed: 2}}
  - {key: d, repaint: [{front: {text: A, color: chalk, background: [violet, coral]}, caption: One, seconds: 1}, {front: files/kite.svg}]}
  - {key: e, set: {tap.rate: 10, sand.angular_velocity: 1}}
