title: Kite
caption: Tug the string, catch the tail, or drag the kite down and let the wind take it up again.
background: "#8fc7f0"
floor: {color: "#5f9a52"}
view: {eye: [4.6, 0.9, 6.3], target: [0, 1.65, -0.9], field_of_view: 28deg}
toy:
  fixed: true
  reach: 1.6
  wind: [0, 0, -19]
  detail: 0.012
  kit:
    - {cone: [0.07, 0.5, 0.1], at: [0, 0.25, 1.6], color: {wood: ["#a87643", "#7a5029"], size: 0.03}}
    - shapes:                                   # the reel
        - {cylinder: [0.24, 0.18, 0.24], color: {stripes: ["#fffaf0", "#ddd3bd"], size: 0.02}, finish: matte}
        - {cylinder: [0.38, 0.035, 0.38], rounded: 0.015, at: [0, 0.1, 0], mirror: y, color: "#e2382c", finish: glossy}
      at: [0, 0.5, 1.6]
  pieces:
    - name: spars
      <<: &aloft {at: [0, 2.5, -1], rotation: [40deg, 0, 0]}
      solid: {hull: [[0, 0.75, -0.05], [0.7, 0.25, -0.05], [0, -1.05, -0.05], [-0.7, 0.25, -0.05], [0, 0.25, 0.03]]}
      material: {mass: 0.08}
      upright: true                             # so that it takes off again
      color: "#ecd0a0"
      detail: 0.008
      kit:
        - {tube: [[0, 0.8, 0.025], [0, -1.1, 0.025]], radius: 0.012}
        - {tube: [[-0.75, 0.25, 0.025], [0.75, 0.25, 0.025]], radius: 0.012}
        - {sphere: 0.035, at: [0, 0.25, 0.025], color: "#fffaf0"}
  cloths:
    - name: sail
      <<: *aloft
      corners: &diamond [[0, 0.75, 0], [0.7, 0.25, 0], [0, -1.05, 0], [-0.7, 0.25, 0]]
      columns: 7
      rows: 7
      ties:
        - {to: spars, along: [[0, 0.75, 0], [0, -1.05, 0]]}
        - {to: spars, at: [0.7, 0.25, 0]}
        - {to: spars, at: [-0.7, 0.25, 0]}
      spacing: 0.025
      finish: glowing                           # with the sun behind it
      kit:
        sheet: *diamond
        thickness: 0.004
        color: "#fffaf0"
        paint:
          - {outline: [[0, 0.25], [0, 0.69], [0.62, 0.25]], thickness: 1, color: "#e8332c"}
          - {outline: [[0, 0.25], [0, 0.69], [-0.62, 0.25]], thickness: 1, color: "#ffc22e"}
          - {outline: [[0, 0.25], [0, -0.95], [0.64, 0.25]], thickness: 1, color: "#ff8a1e"}
          - {outline: [[0, 0.25], [0, -0.95], [-0.64, 0.25]], thickness: 1, color: "#1f6fd0"}
          - {outline: [[0, 0.49], [0.24, 0.25], [0, -0.2], [-0.24, 0.25]], thickness: 1, color: "#fffaf0"}
          - {outline: [[0, 0.44], [0.19, 0.25], [0, -0.1], [-0.19, 0.25]], thickness: 1, color: "#7a2fb5"}
  ropes:
    - {name: line, path: [[0, 0.5, 1.5], [0, 2.17, -0.3]], from: body, links: 12, radius: 0.007}
    - {name: nose, <<: *aloft, path: [[0, 0.2, 0.75], [0, 0.75, 0.03]], from: line, to: spars, links: 2, radius: 0.006}
    - {name: foot, <<: *aloft, path: [[0, 0.2, 0.75], [0, -0.7, 0.03]], from: line, to: spars, links: 2, radius: 0.006}
    - name: tail
      at: [0, 1.66, -1.71]
      from: spars
      links: 18
      radius: 0.02
      detail: 0.008
      kit:
        - {tube: [[0, 0, 0], [0, 0, -2]], radius: 0.008, color: "#fffaf0"}
        - &bows
          shapes:
            - {cone: [0.17, 0.15, 0.01], scale: [0.3, 1, 1], at: [0, -0.08, 0], mirror: y}
            - {sphere: 0.025}
          rotation: [0, 0, 25deg]
          at: [0, 0, -0.3]
          repeat: {line: 3, to: [0, 0, -1.96]}
          color: "#f0392f"
          finish: glowing
        - {<<: *bows, rotation: [0, 0, -25deg], at: [0, 0, -0.715], repeat: {line: 2, to: [0, 0, -1.545]}, color: "#ffc22e"}
