title: Dominoes
caption: One ball, and two hundred dominoes wind in to the middle. Pull a few out to stop them, and click to throw a ball.
world: {dimensions: 3}
view: {eye: [1.6, 11, 16.6], target: [0, -1, 1.4]}
floor: {height: 0, friction: 0.9}

bodies:
  - {name: ball, sphere: 0.45, at: [-7.5, 0.45, 7.4], velocity: [3.5, 0, 0], angular_velocity: {z: -7.8}, density: 200, rolling_resistance: 0.05, color: chalk}
  - name: dominoes
    box: [0.13, 0.9, 0.48]
    at: [-5, 0.45, 7.4]
    friction: 0.2
    asleep: true
    color: [coral, orange, amber, green, teal, blue, violet, pink]
    repeat:
      curve: 200
      through: [[0, 0.45, 7.4], [5, 0.45, 5], [6.8, 0.45, 0], [4.6, 0.45, -4.6], [0, 0.45, -6.3],
                [-4.2, 0.45, -4.2], [-5.7, 0.45, 0], [-3.8, 0.45, 3.8], [0, 0.45, 5.2], [3.4, 0.45, 3.4],
                [4.6, 0.45, 0], [3, 0.45, -3], [0, 0.45, -4], [-2.6, 0.45, -2.6], [-3.5, 0.45, 0],
                [-2.2, 0.45, 2.2], [0, 0.45, 2.9], [1.9, 0.45, 1.9], [2.3, 0.45, 0], [1.5, 0.45, -1.5],
                [0, 0.45, -1.8]]

actions:
  - {click: true, spawn: {keep: 8, throw: 18, body: {sphere: 0.25, density: 400, rolling_resistance: 0.05, color: chalk}}}
