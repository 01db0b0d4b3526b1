title: Digger
caption: It digs by itself. Take over with the arrows and Z and X, and then you can drag the bucket too.
background: "#1b2440"
world:
  bounds: {min: [0, 0], max: [15, 9]}
  substeps: 8
view: {min: [0, 0], max: [15, 9]}

bodies:
  - {name: quay, kind: static, box: [5.6, 2], at: [2.8, 1], color: slate}
  - {name: boom, at: [4.3, 3.5], mass: 30, gravity_scale: 0, angular_damping: 6, group: digger, layers: arm, color: &paint "#f5b82e",
     outline: [[-0.25, -0.05], [0.15, -0.22], [1.4, 1.85], [3.2, 2.6], [3.12, 2.98], [0.95, 2.4]]}
  - {name: stick, at: [7.443, 6.285], mass: 15, gravity_scale: 0, angular_damping: 6, group: digger, layers: arm, color: "#e09c1f",
     polygon: [[-0.55, 0.42], [-0.2, -0.2], [2.04, -2.2], [2.28, -1.98], [0.22, 0.22], [-0.42, 0.56]]}
  - name: bucket
    at: [9.6, 4.2]
    mass: 12
    gravity_scale: 0
    angular_damping: 6
    group: digger
    color: mist
    outline: [[-0.5, 0.08], [0.35, 0.08], [0.68, -0.3], [0.68, -0.8], [0.3, -1.25], [-0.85, -1.45],
              [-0.5, -1.23], [0.2, -1.09], [0.52, -0.74], [0.52, -0.36], [0.28, -0.08], [-0.5, -0.08]]
  - name: cab
    kind: static
    at: [3.2, 2]
    group: digger
    color: *paint
    shapes:
      - {capsule: [3.6, 0.8], at: [0, 0.4], color: "#2a2f3f"}
      - {circle: 0.27, at: [-1.38, 0.4], color: mist}
      - {circle: 0.27, at: [1.38, 0.4], color: mist}
      - {capsule: [1.9, 0.3], at: [0, 0.4], color: "#566079"}
      - {box: [0.12, 0.6], at: [-1.2, 2], color: "#566079"}
      - {box: [3.2, 0.95], rounded: 0.15, at: [-0.2, 1.32]}
      - {polygon: [[-0.5, 1.6], [0.95, 1.6], [0.6, 2.9], [-0.5, 2.9]], rounded: 0.08}
      - {polygon: [[-0.33, 1.85], [0.7, 1.85], [0.46, 2.74], [-0.33, 2.74]], color: "#9fd4f5"}
  - {name: boulders, regular: {sides: 7, radius: 0.24}, at: [6.4, 2.3], density: 2, color: [coral, violet], repeat: {line: 3, to: [7.8, 2.3]}}

joints:   # each spring is a servo, and each motor the friction that holds the arm when that is off
  - {name: shoulder, type: hinge, b: boom, limits: [-50deg, 50deg], spring: &servo {hertz: 4, damping_ratio: 2}, motor: {max_force: 100}}
  - {name: elbow, type: hinge, a: boom, b: stick, limits: [-55deg, 80deg], spring: *servo, motor: {max_force: 50}}
  - {name: wrist, type: hinge, a: stick, b: bucket, limits: [-150deg, 80deg], spring: *servo, motor: {max_force: 20}}

sand:
  cell: 0.05
  ignore: arm
  fills:
    - {below: 2, color: ["#b9854e", "#e2bd7a", "#cf9f60", "#f0d59a"], stripes: 5}

drives:
  - {target: shoulder.spring.rest, loop: true, curve: [[0, 0], [1.2, -13deg], [2.6, -18deg], [4.2, -24deg], [5.2, -19deg], [7.2, 8deg], [8.8, -11deg], [10.4, -11deg], [11.4, -12deg], [12.8, 0]]}
  - {target: elbow.spring.rest, loop: true, curve: [[0, 0], [1.2, -3deg], [2.6, -14deg], [4.2, -24deg], [5.2, -28deg], [7.2, -8deg], [8.8, 47deg], [10.4, 47deg], [11.4, 46deg], [12.8, 0]]}
  - {target: wrist.spring.rest, loop: true, curve: [[0, 0], [1.2, 56deg], [2.6, 31deg], [4.2, -7deg], [5.2, -42deg], [7.2, -95deg], [8.8, -126deg], [10.4, 19deg], [11.4, 30deg], [12.8, 0]]}

actions:
  - {key: left, label: in, kick: {target: bucket, velocity: [-4, 0]}}
  - {key: right, label: out, kick: {target: bucket, velocity: [4, 0]}}
  - {key: up, label: up, kick: {target: bucket, velocity: [0, 4]}}
  - {key: down, label: down, kick: {target: bucket, velocity: [0, -4]}}
  - {key: z, label: scoop, kick: {target: bucket, angular_velocity: -6}}
  - {key: x, label: tip, kick: {target: bucket, angular_velocity: 6}}
  - {key: left, set: &by_hand {shoulder.spring.hertz: 0, elbow.spring.hertz: 0, wrist.spring.hertz: 0}}
  - {key: right, set: *by_hand}
  - {key: up, set: *by_hand}
  - {key: down, set: *by_hand}
  - {key: z, set: *by_hand}
  - {key: x, set: *by_hand}
  - {key: a, label: by itself, set: {shoulder.spring.hertz: 4, elbow.spring.hertz: 4, wrist.spring.hertz: 4}}
