title: Centrifuge
caption: The sand tumbles in a slow drum, and a fast one pins it to the wall. Drag the drum to tip it.
world: {dimensions: 3}
view: {eye: [2.2, 2.9, 6.4], target: [0, 1.9, 0]}
floor: {color: "#2c3245"}

bodies:
  - name: rotor
    kind: static
    at: [0, 2, -0.26]
    color: "#566079"
    shapes:
      - {cylinder: [3.3, 3.3, 0.12], rounded: 0.04}
      - {box: [3, 0.1, 0.14], color: mist}
      - {box: [0.1, 3, 0.14], color: mist}
      - {cylinder: [0.5, 0.5, 0.18], rounded: 0.03, color: "#d9ab52"}

sand:
  at: [0, 2, 0]
  container: {cylinder: [3, 3, 0.3]}
  cells: 60
  fills:
    - {below: -0.3, color: [violet, blue, teal, amber, coral], stripes: 5}
  holds: rotor

drives:
  - target: sand.angular_velocity.z
    smooth: true
    loop: true
    curve: [[0, 0], [1, 0], [2, -0.7], [5, -0.9], [10, -4.5], [13, -9], [15, -9], [18, 0], [21, 0]]

actions:
  - {click: true, blast: {radius: 0.4, speed: 4}}
  - {key: w, label: add water, pour: {sphere: 0.3, kind: liquid}}
