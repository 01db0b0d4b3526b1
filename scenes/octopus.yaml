title: Octopus
caption: Pull an arm, or dangle it by one. Pick it up by the head and give it a shake.
background: "#0f4560"
floor: {color: "#3f8a9c"}
view: {eye: [3, 3.4, 8], target: [0, 1.1, 0], field_of_view: 28deg}
toy:
  rotation: [0, 22.5deg, 0]
  softness: 0.45
  upright: true
  reach: 1.7
  detail: 0.016
  solid: [{sphere: 0.64, at: [0, 1.1, -0.05]}, {cylinder: [1, 0.6, 1], rounded: 0.1, at: [0, 0.3, 0]}]
  color: {spots: [{gradient: ["#f2643f", "#e0405a"], from: [0, 0.5, 0], to: [0, 1.8, 0]}, "#fb9a72"], size: 0.11, spacing: 0.22}
  finish: glossy
  kit:
    - shapes:
        - {ellipsoid: [1.36, 1.3, 1.36], at: [0, 1.22, -0.1]}
        - {ellipsoid: [1.1, 0.9, 1.1], at: [0, 0.5, 0], blend: 0.2, color: "#f2643f"}
        - {sphere: 0.2, at: [0.27, 0.92, 0.41], mirror: x, blend: 0.08, color: "#f2643f"}
      paint:
        - {ellipsoid: [0.2, 0.12, 0.3], at: [0.4, 0.66, 0.42], mirror: x, color: "#ff9d9a", blend: 0.05}
        - {cylinder: [1.4, 0.2, 1.4], at: [0, 0.08, 0], color: "#ffd9b8", blend: 0.08}
        - outline: [[-0.17, 0.73], [-0.17, 0.73], [0, 0.69], [0.17, 0.73], [0.17, 0.73], [0.1, 0.61], [0, 0.575], [-0.1, 0.61]]   # a smile
          smooth: true
          thickness: 0.5
          at: [0, 0, 0.55]
          color: "#5c1020"
    - sphere: 0.155                             # eyes
      color: white
      paint:
        - {sphere: 0.105, at: [-0.005, -0.005, 0.13], color: "#1a1626"}
        - {sphere: 0.032, at: [0.03, 0.045, 0.145], color: white, finish: glowing}
      at: [0.28, 0.92, 0.5]
      mirror: x
  ropes:
    - name: arms
      at: [0, 0.31, 0]
      repeat: {ring: 8, radius: 0.36}
      from: body
      links: 12
      memory: 0.25
      spacing: 0.04
      finish: glossy
      kit:
        - tube: [[0, 0, 0], [0.38, -0.14, 0], [0.8, -0.18, 0], [1.16, -0.08, 0], [1.36, 0.17, 0], [1.3, 0.42, 0], [1.12, 0.47, 0], [1.03, 0.34, 0]]
          smooth: true
          radius: [0.2, 0.15, 0.115, 0.085, 0.06, 0.03]
          color: "#f2643f"
          paint:
            tube: [[0, -0.2, 0], [0.36, -0.3, 0], [0.82, -0.31, 0], [1.22, -0.16, 0], [1.44, 0.16, 0], [1.35, 0.47, 0], [1.1, 0.52, 0], [0.99, 0.33, 0]]
            smooth: true
            radius: [0.2, 0.16, 0.125, 0.09, 0.06, 0.03]
            color: "#ffd2ae"
            blend: 0.03
        - shapes:                               # two rows of suckers, smaller towards the tip
            - {torus: [0.032, 0.018], rotation: [125deg, 0, 0], at: [0.36, -0.22, 0.125], repeat: {line: 5, to: [0.88, -0.235, 0.095]}}
            - {torus: [0.03, 0.017], rotation: [-40deg, 0, 20deg], at: [1.01, -0.215, 0.07]}
            - {torus: [0.028, 0.016], rotation: [-40deg, 0, 30deg], at: [1.13, -0.175, 0.065]}
            - {torus: [0.027, 0.016], rotation: [-35deg, 0, 42deg], at: [1.24, -0.115, 0.055]}
            - {torus: [0.025, 0.015], rotation: [-35deg, 0, 52deg], at: [1.325, -0.03, 0.05]}
            - {torus: [0.023, 0.014], rotation: [-35deg, 0, 65deg], at: [1.39, 0.06, 0.047]}
            - {torus: [0.021, 0.013], rotation: [-35deg, 0, 82deg], at: [1.422, 0.16, 0.042]}
            - {torus: [0.019, 0.012], rotation: [-35deg, 0, 98deg], at: [1.422, 0.26, 0.038]}
            - {torus: [0.017, 0.011], rotation: [-35deg, 0, 115deg], at: [1.395, 0.36, 0.034]}
            - {sphere: 0.022, at: [1.335, 0.45, 0.028]}
            - {sphere: 0.019, at: [1.26, 0.5, 0.024]}
            - {sphere: 0.016, at: [1.18, 0.515, 0.02]}
          mirror: z
          color: "#fff0dc"
