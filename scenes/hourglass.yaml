title: Hourglass
caption: It is turned over every half a minute. Drag it to turn it sooner.
world: {dimensions: 3}
view: {eye: [0.6, 3.9, 9], target: [0, 2.5, 0]}
floor: {color: "#2c3245"}

bodies:
  - {name: ends, kind: static, cylinder: [2.3, 0.18, 2.3], rounded: 0.06, at: [0, 0.5, 0], color: "#8a5a35", repeat: {line: 2, to: [0, 4.7, 0]}}
  - name: posts
    kind: static
    at: [0, 2.6, 0]
    color: "#d9ab52"
    repeat: {grid: [2, 1, 2], spacing: [1.7, 4, 1]}
    shapes:
      - {cylinder: [0.06, 4.1, 0.06]}
      - {sphere: 0.07}
      - {sphere: 0.08, at: [0, 1.96, 0]}
      - {sphere: 0.08, at: [0, -1.96, 0]}

sand:
  at: [0, 2.6, 0]
  container: {hourglass: {width: 1.5, height: 4, neck: 0.22}}
  cell: 0.04
  fills:
    - {above: 0, below: 1.35, color: [coral, orange, amber], stripes: 4}
  holds: [ends, posts]
  upright: true

actions:
  - {every: 30, key: t, label: turn it over, turn: {by: {z: 180deg}, seconds: 2}}
