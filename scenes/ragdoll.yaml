title: A rag doll
caption: Ball joints with cones, hinges with stops, and a little friction in each. Pick it up by anything.
world: {dimensions: 3}
view: {eye: [9, 4.8, 8], target: [2.3, 1.75, 0]}
floor: 0

bodies:
  - {name: landing, kind: static, box: [1.6, 3, 3], at: [-0.64, 1.5, 0], color: "#707b9c"}
  - {name: stairs, kind: static, box: [0.32, 2.75, 3], at: [0.32, 1.375, 0], friction: 0.15, color: "#707b9c", repeat: {line: 11, to: [3.52, -1.125, 0]}}
  - {name: skittles, cylinder: [0.2, 0.6, 0.2], rounded: 0.03, at: [4.4, 0.3, -0.9], density: 100, color: [amber, teal], repeat: {line: 5, to: [4.4, 0.3, 0.9]}}

  # It faces +x, with its arms out, and has just been shoved.
  - name: head
    at: [0, 4.68, 0]
    velocity: [3.4, 0, 0.3]
    rolling_resistance: 0.05
    shapes:
      - {sphere: 0.13, color: amber}
      - {sphere: 0.022, at: [0.112, 0.03, -0.045], color: black}
      - {sphere: 0.022, at: [0.112, 0.03, 0.045], color: black}
      - {sphere: 0.03, at: [0.125, -0.015, 0], color: coral}
  - {name: chest, box: [0.22, 0.4, 0.36], rounded: 0.09, at: [0, 4.33, 0], velocity: [2.9, 0, 0.2], color: coral}
  - {name: hips, box: [0.2, 0.26, 0.32], rounded: 0.09, at: [0, 4.02, 0], velocity: [2.4, 0, 0], color: blue}
  - {name: left_arm, capsule: [0.11, 0.11, 0.38], at: [0, 4.44, -0.33], velocity: [2.9, 1, 0], color: coral}
  - {name: right_arm, capsule: [0.11, 0.11, 0.38], at: [0, 4.44, 0.33], velocity: [2.9, 0, 0], color: coral}
  - {name: left_forearm, capsule: [0.09, 0.09, 0.38], at: [0, 4.44, -0.63], velocity: [2.9, 3, 0], color: amber}
  - {name: right_forearm, capsule: [0.09, 0.09, 0.38], at: [0, 4.44, 0.63], velocity: [2.9, 1, 0], color: amber}
  - {name: left_thigh, capsule: [0.15, 0.54, 0.15], at: [0, 3.72, -0.09], velocity: [2, 0, 0], color: blue}
  - {name: right_thigh, capsule: [0.15, 0.54, 0.15], at: [0, 3.72, 0.09], velocity: [2, 0, 0], color: blue}
  - name: left_shin
    at: [0, 3.29, -0.09]
    shapes: &shin
      - {capsule: [0.12, 0.52, 0.12], color: blue}
      - {capsule: [0.25, 0.1, 0.1], at: [0.06, -0.24, 0], color: chalk}
  - {name: right_shin, at: [0, 3.29, 0.09], shapes: *shin}

joints:
  - {type: ball, a: chest, b: head, at: [0, 4.55, 0], cone: 40deg, limits: [-60deg, 60deg], motor: {max_force: 0.5}, color: amber}
  - {type: ball, a: hips, b: chest, at: [0, 4.14, 0], cone: 30deg, limits: [-30deg, 30deg], motor: {max_force: 2}, color: coral}
  - {type: ball, a: chest, b: left_arm, at: [0, 4.44, -0.19], cone: 90deg, limits: [-45deg, 45deg], motor: {max_force: 0.4}, color: coral}
  - {type: ball, a: chest, b: right_arm, at: [0, 4.44, 0.19], cone: 90deg, limits: [-45deg, 45deg], motor: {max_force: 0.4}, color: coral}
  - {type: hinge, a: left_arm, b: left_forearm, at: [0, 4.44, -0.48], axis: [0, -1, 0], limits: [0, 135deg], motor: {max_force: 0.2}, color: "#00000000"}
  - {type: hinge, a: right_arm, b: right_forearm, at: [0, 4.44, 0.48], axis: [0, 1, 0], limits: [0, 135deg], motor: {max_force: 0.2}, color: "#00000000"}
  - {type: ball, a: hips, b: left_thigh, at: [0, 3.92, -0.09], cone: 65deg, limits: [-25deg, 25deg], motor: {max_force: 1}, color: blue}
  - {type: ball, a: hips, b: right_thigh, at: [0, 3.92, 0.09], cone: 65deg, limits: [-25deg, 25deg], motor: {max_force: 1}, color: blue}
  - {type: hinge, a: left_thigh, b: left_shin, at: [0, 3.5, -0.09], limits: [-130deg, 0], motor: {max_force: 0.5}, color: "#00000000"}
  - {type: hinge, a: right_thigh, b: right_shin, at: [0, 3.5, 0.09], limits: [-130deg, 0], motor: {max_force: 0.5}, color: "#00000000"}

actions:
  - {key: k, label: toss it, kick: {target: chest, velocity: [-7, 22, 0], jitter: {velocity: [2, 0, 2]}}}
  - {click: true, spawn: {keep: 10, throw: 14, body: {sphere: 0.15, color: violet}}}
