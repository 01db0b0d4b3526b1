title: An orbit, four ways
caption: A true orbit retraces its ellipse; the drift is numerical error. Switch the integrator, and watch.
view: {min: [-8.8, -5.5], max: [8.8, 5.5]}
world:
  gravity: [0, 0]
  substeps: 1   # coarse on purpose, so that the integrators differ

fields:
  - {name: sun, type: attractor, strength: 160, radius: 0.35, color: amber}

particles:
  - {name: comet, at: [-4.6, 0], velocity: [0, -2.9], radius: 0.13, color: teal, trail: 12}
  - {name: planet, at: [7.4, 0], velocity: [0, 3.3], radius: 0.2, color: coral, trail: 6}

actions:
  - {key: i, label: next integrator, cycle: {world.integrator: [euler, verlet, midpoint, rk4]}}
  - {key: s, label: substeps, cycle: {world.substeps: [1, 4, 16]}}
  - {click: true, spawn: {keep: 12, particle: {radius: 0.1, velocity: [0, -3], trail: 3}}}

labels:
  - {text: "integrator: {world.integrator}   substeps: {world.substeps}", at: [0, 5], color: chalk}

controls:
  - {label: sun, target: sun.strength, range: [40, 400]}
  - {label: integrator, target: world.integrator}
