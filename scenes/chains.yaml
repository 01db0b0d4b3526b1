title: Swinging chains
caption: Each chain is a little longer than the last, so they drift in and out of step.
view: {min: [-8.5, 0.4], max: [8.5, 10]}
world:
  substeps: 8

# One group, so that they swing through each other.
bodies:
  - {name: a, at: [0.6, 5.3], color: coral, <<: &weight {circle: 0.38, mass: 2, group: chains, trail: 0.7}}
  - {name: b, at: [2.0, 4.8], color: orange, <<: *weight}
  - {name: c, at: [3.4, 4.4], color: amber, <<: *weight}
  - {name: d, at: [4.8, 3.9], color: teal, <<: *weight}
  - {name: e, at: [6.2, 3.4], color: blue, <<: *weight}
  - {name: f, at: [7.5, 3.0], color: violet, <<: *weight}
  - {kind: static, capsule: [6.4, 0.3], at: [0, 9.2], group: chains}

chains:
  - {from: [-2.5, 9.2], to: a, links: 10, color: [mist, coral], <<: &chain {radius: 0.1, mass: 2, group: chains}}
  - {from: [-1.5, 9.2], to: b, links: 11, color: [mist, orange], <<: *chain}
  - {from: [-0.5, 9.2], to: c, links: 12, color: [mist, amber], <<: *chain}
  - {from: [0.5, 9.2], to: d, links: 13, color: [mist, teal], <<: *chain}
  - {from: [1.5, 9.2], to: e, links: 14, color: [mist, blue], <<: *chain}
  - {from: [2.5, 9.2], to: f, links: 15, color: [mist, violet], <<: *chain}

actions:
  - {click: true, kick: {pick: nearest, velocity: [0, 5], jitter: {velocity: [6, 0]}}}
  - {key: k, label: kick, kick: {velocity: [4, 2]}}

controls:
  - {label: weights, target: [a.mass, b.mass, c.mass, d.mass, e.mass, f.mass], range: [0.2, 20], unit: kg}
