title: Shattering glass
caption: Click a window to break it, or throw a stone. Whatever is dropped from high enough breaks too.
world:
  bounds: {min: [-8, 0], max: [8, 10]}
  friction: 0.25
  restitution: 0.1
  substeps: 8

bodies:
  - {name: window, kind: static, at: [2.6, 6.6], color: "#5ab4ff68", density: 0.5,
     breaks: {speed: 5, shards: 110, crowding: 1},
     outline: [[-1.6, -2.2], [1.6, -2.2], [1.6, 0.7], [1.55, 1.1], [1.39, 1.5], [1.13, 1.83], [0.8, 2.09], [0.41, 2.25],
       [0, 2.3], [-0.41, 2.25], [-0.8, 2.09], [-1.13, 1.83], [-1.39, 1.5], [-1.55, 1.1], [-1.6, 0.7]]}
  - {name: rose, kind: static, at: [-4.4, 7.9], density: 0.5, breaks: {speed: 5, shards: 70},
     shapes: [{circle: 1.5, color: "#9b8af2"}, {regular: {sides: 8, radius: 1.3}, color: "#5aa9f0"},
       {box: [1.6, 1.6], color: "#45c4b0"}, {box: [1.6, 1.6], angle: 45deg, color: "#45c4b0"}, {circle: 0.5, color: amber}]}

  - {name: shelf, kind: static, box: [6.4, 0.16], rounded: 0.05, at: [-4.4, 2.2]}
  - {name: word, text: GLASS, font: bold, size: 1.7, at: [-4.4, 2.92], split: pieces, asleep: true,
     color: ["#45c4b090", "#5aa9f090", "#ee86b790"], breaks: {speed: 5, shards: 14}}

  - {name: stone, circle: 0.35, at: [-7.4, 4.6], velocity: [14, 6], mass: 4, color: chalk, trail: 0.35}

actions:
  - {click: true, break: {pick: nearest, burst: 4}}
  - key: s
    label: throw a stone
    spawn: {keep: 4, body: {circle: 0.35, at: [7, 7], velocity: [-15, 1.5], mass: 4, color: chalk, trail: 0.35,
      jitter: {velocity: [2, 4.5]}}}
  - key: g
    label: drop a goblet
    spawn: {keep: 4, body: {at: [-0.3, 8.6], angle: 20deg, angular_velocity: -2, color: ["#f6c85f90", "#f4726390"],
      jitter: {at: [0.2, 0], angle: 30deg}, breaks: {speed: 5, shards: 24},
      outline: [[-0.45, -0.9], [0.45, -0.9], [0.45, -0.84], [0.07, -0.72], [0.07, -0.15], [0.38, 0.02], [0.56, 0.35],
        [0.56, 0.9], [0.46, 0.9], [0.45, 0.38], [0.3, 0.11], [0, 0], [-0.3, 0.11], [-0.45, 0.38], [-0.46, 0.9],
        [-0.56, 0.9], [-0.56, 0.35], [-0.38, 0.02], [-0.07, -0.15], [-0.07, -0.72], [-0.45, -0.84]]}}
