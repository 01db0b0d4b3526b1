title: Artillery
caption: Shells dig craters in the hill, and what they leave hanging falls. Click to drop one of your own.
background: "#1b2440"
world:
  bounds: {min: [-12, 0], max: [12, 14]}
view: {min: [-12, 0], max: [12, 14]}

bodies:
  - {name: towers, kind: static, box: [2, 3], at: [-11, 1.5], color: "#566079", repeat: {line: 2, to: [11, 1.5]}}
  - {kind: static, capsule: [1.5, 0.36], at: [-10.7, 3.75], angle: 45deg, color: coral}
  - {kind: static, capsule: [1.5, 0.36], at: [10.7, 3.75], angle: -45deg, color: teal}
  - {name: wheels, kind: static, circle: 0.38, at: [-11.05, 3.38], color: brown, repeat: {line: 2, to: [11.05, 3.38]}}
  - {name: fort, box: [0.5, 0.5], at: [0, 7.76], color: [chalk, amber], repeat: {pyramid: 3}}

sand:
  cell: 0.06
  density: 4
  fills:   # each takes the cells that are still free
    - outline: &hill [[-10, 0], [10, 0], [10, 1.6], [8, 1.9], [6.6, 2.8], [5.4, 4.3], [4.4, 4.8], [3.4, 5.6], [2.4, 7], [1.4, 7.5],
                      [-1.4, 7.5], [-2.6, 7.1], [-3.6, 6], [-4.4, 4.4], [-5.6, 3], [-7.4, 2.2], [-10, 1.8]]
      except: {outline: *hill, at: [0, -0.3]}
      above: 1
      color: ["#4f9a4a", "#86cc62"]
      kind: damp
    - outline: *hill
      kind: damp
      color: ["#5b4034", "#7d563c", "#a06e44", "#6e4a37", "#c08d55", "#8a5d3d"]
      stripes: 7

actions:
  - every: 2.3
    key: left
    label: fire red
    spawn:
      keep: 10
      body: &shell
        {circle: 0.13, at: [-9.95, 4.5], velocity: [7.5, 7.5], jitter: {velocity: [2.5, 2]}, color: coral, trail: 0.7, blasts: {radius: 1}}
  - {every: 3.1, key: right, label: fire green, spawn: {keep: 10, body: {<<: *shell, at: [9.95, 4.5], velocity: [-7.5, 7.5], color: teal}}}
  - {click: true, spawn: {keep: 10, body: {circle: 0.18, color: amber, trail: 0.7, blasts: {radius: 1.4}}}}
  - {key: t, label: dig a tunnel, dig: {capsule: [11, 0.9], at: [0, 1.6]}}
