title: Swinging chains
caption: Each chain is a little longer than the last, so they drift in and out of step.
view: {min: [-8, 0], max: [8, 10]}
world:
  substeps: 8

# One group, so that they swing through each other.
bodies:
  - {name: a, at: [-0.22, 6.79], color: coral, <<: &weight {circle: 0.32, mass: 3, group: chains, trail: 0.7}}
  - {name: b, at: [1.28, 6.45], color: orange, <<: *weight}
  - {name: c, at: [2.78, 6.1], color: amber, <<: *weight}
  - {name: d, at: [4.27, 5.76], color: teal, <<: *weight}
  - {name: e, at: [5.77, 5.41], color: blue, <<: *weight}
  - {name: f, at: [7.26, 5.07], color: violet, <<: *weight}
  - {kind: static, capsule: [7, 0.2], at: [-1, 9.2], group: chains}

chains:
  - {from: [-3.5, 9.2], to: a, links: 12, color: [mist, coral], <<: &chain {radius: 0.07, group: chains}}
  - {from: [-2.5, 9.2], to: b, links: 14, color: [mist, orange], <<: *chain}
  - {from: [-1.5, 9.2], to: c, links: 16, color: [mist, amber], <<: *chain}
  - {from: [-0.5, 9.2], to: d, links: 18, color: [mist, teal], <<: *chain}
  - {from: [0.5, 9.2], to: e, links: 20, color: [mist, blue], <<: *chain}
  - {from: [1.5, 9.2], to: f, links: 22, color: [mist, violet], <<: *chain}

actions:
  - {click: true, kick: {pick: nearest, velocity: [0, 5], jitter: {velocity: [6, 0]}}}
  - {key: k, label: kick, kick: {velocity: [4, 2]}}
