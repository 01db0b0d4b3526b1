title: The harbour
caption: Load the barge until it lists, heel the yacht over, or hold the ball under and let go. Click for a crate.
world:
  bounds: {min: [-10, 0], max: [10, 12]}
  substeps: 8

water:
  - {name: sea, level: 4.6, region: {min: [-7, 0], max: [10, 12]}, density: 10}

bodies:
  - name: quay
    kind: static
    shapes:
      - {box: [3, 5.5], at: [-8.5, 2.75]}
      - {box: [3.15, 0.2], at: [-8.425, 5.6], color: "#566079"}
  - name: bed
    kind: static
    color: "#80683f"
    outline: [[-7, 0], [10, 0], [10, 1.1], [8.6, 0.8], [7, 0.45], [4, 0.3], [1, 0.4], [-2, 0.3], [-5, 0.55], [-7, 1]]
  - name: crane
    kind: static
    color: amber
    layers: scenery
    ignore: default
    shapes:
      - {capsule: [0.24, 5.4], at: [-9.4, 8.35]}
      - {polygon: [[-9.7, 10.05], [-4.4, 10.3], [-4.4, 10.4], [-9.7, 10.4]], rounded: 0.02}
      - {segment: [[-9.4, 11], [-5.6, 10.4]]}
      - {box: [0.8, 0.65], at: [-9.2, 9.6], rounded: 0.08}
      - {box: [0.32, 0.28], at: [-9.05, 9.66], rounded: 0.04, color: night}
  - {name: hoist, box: [1.1, 0.55], rounded: 0.03, at: [-4.6, 8.2], density: 3, color: violet}
  - {name: stock, box: [0.6, 0.6], rounded: 0.04, at: [-8.1, 6], density: 1.8, color: [brown, orange],
     repeat: {pyramid: 3, spacing: [0.63, 0.6]}}

  - name: barge
    at: [-3.9, 4.65]
    density: 2
    friction: 0.9
    color: coral
    shapes:
      - outline: [[-2.55, 0.53], [-2.35, -0.3], [-2, -0.53], [1.8, -0.53], [2.3, -0.25], [2.95, 0.85], [2.15, 0.85], [2, 0.53]]
      - {box: [0.26, 0.5], at: [-2.1, 1.65], rounded: 0.03, density: 1, color: amber}
      - {box: [0.9, 0.95], at: [-1.95, 0.98], rounded: 0.08, density: 1.9, color: chalk}
      - {box: [0.5, 0.26], at: [-1.87, 1.13], rounded: 0.05, density: 0.01, color: slate}
  - {name: cargo, box: [1.05, 0.52], rounded: 0.03, at: [-3.65, 5.45], density: 2, friction: 0.9,
     color: [teal, blue, green, amber], repeat: {grid: [3, 2], spacing: [1.08, 0.52]}}

  - {name: pontoon, box: [2.2, 0.6], rounded: 0.05, at: [1, 4.65], density: 1.5, friction: 0.9, color: brown}
  - {name: crates, box: [0.6, 0.6], rounded: 0.04, at: [1, 5.25], density: 1.5, friction: 0.9, color: [orange, amber],
     repeat: {pyramid: 3, spacing: [0.63, 0.6]}}

  - name: yacht
    at: [5.6, 4.65]
    angle: -15deg
    density: 0.1
    color: chalk
    shapes:
      - {polygon: [[0.2, 0.9], [1.5, 0.9], [0.2, 3.6]], color: pink, layers: sail, ignore: default}
      - {polygon: [[-1.5, 0.9], [0, 0.9], [0, 4.2], [-0.9, 2.7]], layers: sail, ignore: default}
      - {capsule: [0.08, 4.1], at: [0.1, 2.35], color: mist}
      - {polygon: [[-0.4, -0.4], [0.4, -0.4], [0.05, -1.5], [-0.25, -1.5]], density: 4, color: mist}
      - {capsule: [0.9, 0.26], at: [-0.1, -1.55], density: 30, color: mist}
      - {polygon: [[-1.6, 0.35], [-1.4, -0.15], [-0.7, -0.45], [0.6, -0.45], [1.3, -0.1], [1.8, 0.45]], rounded: 0.03,
         density: 2.6, color: teal}

  - name: buoy
    at: [8.8, 4.7]
    density: 0.5
    color: coral
    shapes:
      - {polygon: [[-0.26, 0.1], [0.26, 0.1], [0.07, 1], [-0.07, 1]], color: chalk}
      - {circle: 0.11, at: [0, 1.08], color: amber}
      - {capsule: [0.16, 0.5], at: [0, -0.4], density: 16, color: mist}
      - {capsule: [1, 0.56]}
  - {name: ball, circle: 0.4, at: [3, 2], density: 0.9, restitution: 0.6, color: amber}
  - {name: stones, at: [-0.5, 2.5], repeat: {line: 3, to: [0.9, 1.5]}, density: 25, color: [mist, "#6d7790"],
     regular: {sides: 6, radius: 0.3}, rounded: 0.06, jitter: {size: 0.3, angle: 60deg}}

ropes:
  - {name: cable, from: [-4.6, 10.3], to: hoist, links: 8, mass: 0.1, radius: 0.025}
  - {name: mooring, from: [8.9, 0.9], path: [[8.1, 2.4]], to: {body: buoy, at: [8.8, 4.1]}, links: 18, mass: 0.7, radius: 0.03}
  - &weed {from: [-5.9, 0.7], path: [[-5.6, 2.9]], links: 10, mass: 1, radius: 0.06, ignore: default, color: ["#2f7d5b", green]}
  - {<<: *weed, from: [-5.5, 0.6], path: [[-4.9, 2.1]]}
  - {<<: *weed, from: [-2.4, 0.3], path: [[-2.8, 1.9]]}
  - {<<: *weed, from: [3.6, 0.3], path: [[3.2, 2.4]]}
  - {<<: *weed, from: [3.95, 0.3], path: [[4.2, 1.7]]}

drives:
  - {target: sea.level, sine: {amplitude: 0.4, period: 24}}
  - {target: sea.current.x, sine: {amplitude: 0.35, period: 7, phase: 90deg}}

actions:
  - {click: true, spawn: {keep: 40, body: {box: [0.7, 0.6], rounded: 0.04, density: 3, friction: 0.9, jitter: {angle: 20deg, size: 0.25}}}}
  - {key: s, label: drop a stone, spawn: {keep: 10, body: {regular: {sides: 7, radius: 0.35}, at: [0, 11], density: 25, color: mist, jitter: {at: [6, 0]}}}}
  - {key: d, label: change the water's density, cycle: {sea.density: [10, 25, 5]}}

controls:
  - {label: water density, target: sea.density, range: [3, 30]}
  - {label: water drag, target: sea.drag}
