title: The word "soft"
caption: Each letter is a jelly. Drag one, or click to drop a weight on them.
world:
  bounds: {min: [-6, 0], max: [6, 8]}

soft_bodies:
  - {name: word, text: soft, font: bold, size: 6.6, rounded: 0.08, at: [0, 4.8], split: pieces,
     density: 1, shape_memory: 0.22, color: [coral, amber, teal, violet]}

actions:
  - {click: true, spawn: {keep: 8, body: {box: [1.3, 1.3], rounded: 0.1, mass: 8, color: mist, jitter: {angle: 20deg}}}}
  - {key: k, label: toss them, kick: {target: word, velocity: [0, 7], jitter: {velocity: [1, 2], angular_velocity: 1}}}
  - {key: m, label: melt or set, cycle: {word.shape_memory: [0.22, 0.02]}}

controls:
  - {label: shape memory, target: word.shape_memory}
  - {label: stiffness, target: word.stiffness}
  - {label: pressure, target: word.pressure, range: [0.5, 200]}
