title: Candy cane
caption: Pull the cane until a piece snaps off, and then another. Lift it all by the snow, or toss a peppermint.
background: "#14231f"
floor: {color: "#2f5a4c"}
view: {eye: [2, 4.7, 10.8], target: [0.2, 2.1, 0]}

toy:
  detail: 0.013
  reach: 1.6
  kit:
    - shapes:                                   # a drift of snow
        - {ellipsoid: [1.9, 0.8, 1.7]}
        - {sphere: 0.34, at: [0, 0.14, 0], blend: 0.25}
        - {ellipsoid: [1.1, 0.45, 1], at: [0.7, 0, -0.15], blend: 0.2}
        - {ellipsoid: [1, 0.36, 0.9], at: [-0.65, 0, 0.25], blend: 0.2}
      within: {box: [4, 2, 4], at: [0, 1, 0], blend: 0.04}
      color: "#f2f6fc"
    - shapes: &cane                             # each piece is a length of this
        tube: [[0, 0.2, 0], [0, 3.2, 0], [0.021, 3.36, 0], [0.083, 3.51, 0], [0.182, 3.638, 0], [0.31, 3.737, 0],
               [0.46, 3.799, 0], [0.62, 3.82, 0], [0.78, 3.799, 0], [0.93, 3.737, 0], [1.058, 3.638, 0],
               [1.157, 3.51, 0], [1.219, 3.36, 0], [1.24, 3.2, 0], [1.24, 2.85, 0]]
        radius: 0.2
        follow: true
        finish: glossy
        color:
          stripes: [&red "#d0142c", *red, *red, *red, &white "#fffaf4", *white, *red, *white, *white]
          size: 0.09
          twist: 1
      within: {box: [1, 1, 1], at: [0, 0.6, 0]}
    - shapes:                                   # holly
        - &leaf
          outline: [[0, 0], [0.13, 0.06], [0.19, 0.16], [0.28, 0.1], [0.39, 0.18], [0.45, 0.08], [0.57, 0.11], [0.59, 0.04], [0.7, 0],
                    [0.59, -0.04], [0.57, -0.11], [0.45, -0.08], [0.39, -0.18], [0.28, -0.1], [0.19, -0.16], [0.13, -0.06]]
          thickness: 0.04
          rounded: 0.02
          color: "#1c7a3a"
          paint: {box: [0.6, 0.025, 1], at: [0.3, 0, 0], color: "#7fc470"}
          rotation: [-55deg, 0, 5deg]
        - {<<: *leaf, rotation: [-50deg, 0, 195deg]}
        - {sphere: 0.075, at: [0.07, 0.06, 0], color: "#c80f24", repeat: {ring: 3, radius: 0.07}}
      at: [0.1, 0.4, 0.58]
      finish: glossy
      solid: false

  pieces:
    - name: shaft
      joint: break
      kit: {shapes: *cane, within: {box: [1, 1.1, 1], at: [0, 1.65, 0]}}
    - name: neck
      parent: shaft
      joint: break
      kit:
        - {shapes: *cane, within: {box: [1, 1, 1], at: [0, 2.7, 0]}}
        - shapes:                               # a bow
            - {cylinder: [0.45, 0.2, 0.45], rounded: 0.025}
            - {ellipsoid: [0.2, 0.24, 0.2], at: [0, 0, 0.27]}
            - {ellipsoid: [0.62, 0.42, 0.24], cut: {ellipsoid: [0.38, 0.17, 1], at: [0.04, 0, 0], blend: 0.04},
               rotation: [0, 0, 18deg], at: [0.33, 0.1, 0.26], mirror: x}
            - {outline: [[0, 0], [0.09, 0], [0.24, -0.25], [0.45, -0.58], [0.3, -0.55], [0.25, -0.7], [0.08, -0.33]],
               thickness: 0.02, rotation: {y: -20deg}, at: [0, -0.03, 0.22], mirror: x}
          at: [0, 2.36, 0]
          color: "#eec04c"
          finish: metal
          solid: false
    - name: crook
      parent: neck
      joint: break
      kit: {shapes: *cane, within: {box: [1.2, 1, 1], at: [0.02, 3.7, 0]}}
    - name: tip
      parent: crook
      joint: break
      kit: {shapes: *cane, within: {box: [1, 2, 1], at: [1.12, 3.3, 0]}}
    - name: peppermint
      at: [1.65, 0.1, 0.8]
      kit: &drop {cylinder: [0.66, 0.2, 0.66], rounded: 0.09, finish: glossy, color: {stripes: [*red, *white], twist: 7},
                  paint: {cylinder: [0.2, 1, 0.2], color: *white}}
    - {name: spearmint, at: [-1.35, 0.1, 1.15], kit: {<<: *drop, color: {stripes: ["#1f9a50", *white], twist: 7}}}
