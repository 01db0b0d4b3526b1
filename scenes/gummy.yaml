title: Gummy bear
caption: Pull an ear or a paw and let it go. Pull farther to pick it up, and drop it to see it squash.
background: "#1f3a44"
floor: {color: "#4f7f86"}
toy:
  softness: 1
  stretch: 0.7
  upright: true
  reach: 1.7
  solid: {box: [1.1, 2.1, 0.6], rounded: 0.06, at: [0, 1.05, 0.02]}
  detail: 0.014
  spacing: 0.022                         # close, so that no gaps open as it stretches
  color: {gradient: ["#c4061f", "#de1420", "#f0401a"], from: [0, 0.1, 0], to: [0, 2.2, 0]}
  finish: glossy
  opacity: 0.7
  kit:
    shapes:
      - {ellipsoid: [1.04, 1.3, 0.72], at: [0, 0.8, 0]}                                   # body
      - {ellipsoid: [0.66, 0.72, 0.4], at: [0, 0.74, 0.22], blend: 0.03}                  # tummy
      - {ellipsoid: [0.98, 0.8, 0.72], at: [0, 1.62, 0.02], blend: 0.06}                  # head
      - ellipsoid: [0.36, 0.36, 0.26]                                                     # ears
        cut: {sphere: 0.1, at: [0, 0.01, 0.14], blend: 0.04}
        at: [0.36, 1.96, 0]
        mirror: x
        blend: 0.05
      - {ellipsoid: [0.42, 0.3, 0.34], at: [0, 1.5, 0.32], blend: 0.04}                   # muzzle
      - {tube: [[0.36, 1.1, 0.05], [0.54, 1.04, 0.28]], radius: [0.19, 0.165], mirror: x, blend: 0.05}
      - {tube: [[0.28, 0.27, 0], [0.4, 0.22, 0.28]], radius: [0.25, 0.22], mirror: x, blend: 0.05}
      - {ellipsoid: [0.2, 0.23, 0.1], at: [0.43, 0.22, 0.47], rotation: [0, 18deg, 0], mirror: x, blend: 0.02}   # soles
      - {ellipsoid: [0.15, 0.1, 0.1], at: [0, 1.57, 0.48], color: &dark "#70061a", opacity: 0.9}
      - {sphere: 0.055, at: [0.2, 1.73, 0.32], mirror: x, color: *dark, opacity: 0.9}
    cut:
      tube: [[0, 1.53, 0.495], [0, 1.47, 0.495], [0, 1.47, 0.495], [0.05, 1.435, 0.475], [0.11, 1.46, 0.465]]
      smooth: true
      radius: 0.016
      mirror: x
      color: *dark
      opacity: 0.9
