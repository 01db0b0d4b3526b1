title: A flag in the wind
caption: Lift and drag act on each of its faces. Catch it by a corner, or change the weather.
world: {dimensions: 3}
view: {eye: [3.6, 3.6, 9.4], target: [1.1, 2.8, 0]}
floor: 0

bodies:
  - name: pole
    kind: static
    color: mist
    shapes:
      - {cylinder: [0.9, 0.16, 0.9], rounded: 0.03, at: [0, 0.08, 0]}
      - {cylinder: [0.08, 5.2, 0.08], at: [0, 2.6, 0]}
      - {sphere: 0.09, at: [0, 5.26, 0], color: amber}

cloths:
  - name: flag
    from: [0.07, 5.1, 0]
    along: [3, 0, 0]
    across: [0, -1.9, 0]
    columns: 22
    rows: 16
    pins: [[0.07, 5.1, 0], [0.07, 4.64, 0], [0.07, 4.15, 0], [0.07, 3.66, 0], [0.07, 3.2, 0]]
    mass: 0.9
    k: 620
    shear: true
    bend: 0.08
    linear_damping: 0.1
    color: [coral, amber, chalk, teal, blue]
    stripes: 3

fields:
  - {name: wind, type: wind, velocity: [11, 0, 0]}

drives:
  - {target: wind.velocity.z, sine: {amplitude: 1.5, period: 9}}

actions:
  - {key: w, label: change the wind, cycle: {wind.velocity.x: [11, 20, 4, 0]}}

controls:
  - {label: wind, target: wind.velocity.x, range: [0, 25], unit: m/s}
