title: An orbit, four ways
caption: A true orbit retraces its ellipse. Switch the integrator, and watch the trail.
view: {min: [-9, -5], max: [7, 5]}
world:
  gravity: [0, 0]
  substeps: 1   # coarse on purpose, so that the integrators differ

fields:
  - {name: sun, type: attractor, at: [2, 0], strength: 200, radius: 0.45, color: amber}

particles:
  - {name: comet, at: [-7, 0], velocity: [0, -2.3], radius: 0.14, color: teal, trail: 30}
  - {name: planet, at: [5.6, 0], velocity: [0, 7.45], radius: 0.2, color: coral, trail: 2}

actions:
  - {key: i, label: next integrator, cycle: {world.integrator: [euler, verlet, midpoint, rk4]}}
  - {key: s, label: substeps, cycle: {world.substeps: [1, 4, 16]}}
  - {click: true, spawn: {keep: 12, particle: {radius: 0.1, velocity: [0, -3], trail: 3}}}

labels:
  - {text: "integrator: {world.integrator}   substeps: {world.substeps}", at: [-1, 4.6], color: chalk}
