title: Nine blobs
caption: Gravity swings from side to side, and they slosh over each other. Pull one out of the heap.
world:
  bounds: {min: [-7, 0], max: [7, 8.5]}
  friction: 0.1

soft_bodies:
  - name: blobs
    circle: 1.15
    at: [0, 1.6]
    repeat: {grid: [3, 3], spacing: [3, 2.7], stagger: true}
    jitter: {size: 0.15}
    spacing: 0.12
    stiffness: 0.6
    shape_memory: 0.06
    color: [coral, amber, green, teal, blue, violet, pink]

drives:
  - {target: world.gravity.x, sine: {amplitude: 9, period: 7}}

actions:
  - {click: true, kick: {pick: nearest, velocity: [0, 12]}}
  - {key: k, label: toss them, kick: {velocity: [0, 7], jitter: {velocity: [3, 2]}}}
  - {key: s, label: firm or runny, cycle: {blobs.shape_memory: [0.06, 0.4, 0]}}

controls:
  - {label: pressure, target: blobs.pressure, range: [0.5, 200]}
  - {label: inflation, target: blobs.inflation, range: [0.4, 1.6]}
  - {label: stiffness, target: blobs.stiffness}
  - {label: shape memory, target: blobs.shape_memory}
