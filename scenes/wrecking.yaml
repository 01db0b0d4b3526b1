title: A wrecking ball
caption: Two tonnes on a rope that weighs next to nothing. Drag the ball back, and let it go.
world: {dimensions: 3}
view: {eye: [10, 6.4, 15], target: [-0.6, 3.9, 0]}
floor: {height: 0, friction: 0.9}

bodies:
  - name: wall
    box: [0.8, 0.36, 0.4]
    at: [0, 0.18, -0.9]
    density: 300
    friction: 0.7
    asleep: true
    color: [coral, orange, amber]
    repeat: {grid: [11, 12, 1], spacing: [0.82, 0.36, 0.4], stagger: true}

  - name: crane
    kind: static
    at: [-7, 0, 0.6]
    rotation: {y: 180deg}
    color: teal
    shapes:
      - {box: [1.6, 0.4, 1.6], rounded: 0.05, at: [0, 0.2, 0]}
      - {box: [0.36, 9, 0.36], at: [0, 4.5, 0]}
      - {box: [9, 0.3, 0.3], at: [-2.8, 8.4, 0]}
      - {box: [0.9, 0.7, 0.7], rounded: 0.05, at: [1.3, 8.1, 0], color: mist}
      - {capsule: [4.6, 0.1, 0.1], at: [-2.25, 8.75, 0], rotation: {z: 5.5deg}, color: mist}

  - {name: ball, sphere: 0.75, at: [-1.6, 5.6, 6.1], mass: 2000, color: violet, finish: glossy}

ropes:
  - {name: cable, from: [0, 8.25, 0.6], to: ball, links: 24, mass: 5, radius: 0.045, color: chalk}

actions:
  - {key: k, label: swing the ball, kick: {target: ball, velocity: [1, 0, -6]}}
  - {click: true, spawn: {keep: 20, throw: 18, body: {sphere: 0.25, color: blue}}}

controls:
  - {label: ball, target: ball.mass, range: [100, 10000], unit: kg}
  - {label: bricks, target: wall.material}
