title: A music box
caption: Wind the crank clockwise, or give it a flick, to hear Für Elise. The dancer lies down as the lid shuts.
view: {eye: [2.1, 4.1, 6.6], target: [0, 0.95, 0]}
floor: {color: "#857a7c"}

toy:
  fixed: true
  detail: 0.015
  kit:
    - box: [2, 0.74, 1.4]
      rounded: 0.03
      at: [0, 0.48, 0]
      color: &walnut {wood: ["#5e2c18", "#4a2011"], size: 0.12, along: [1, 0, 0]}
      finish: glossy
      paint:  # the inlay
        - {box: [1.76, 0.5, 0.1], at: [0, 0.02, 0.7], mirror: z, cut: {box: [1.7, 0.44, 1]}, color: &maple "#e6c48a"}
        - {box: [0.1, 0.5, 1.16], at: [1, 0.02, 0], mirror: x, cut: {box: [1, 0.44, 1.1]}, color: *maple}
        - {outline: &lozenge [[-0.2, 0], [0, -0.12], [0.2, 0], [0, 0.12]], thickness: 0.1, at: [0.58, 0.02, 0.7], mirror: [x, z], color: *maple}
        - {outline: *lozenge, thickness: 0.1, rotation: {y: 90deg}, at: [1, 0.02, 0], mirror: x, color: *maple}
      cut: {box: [1.82, 0.6, 1.22], at: [0, 0.37, 0], color: &velvet "#8c1630", finish: matte}
    - {box: [2.1, 0.08, 1.5], rounded: 0.03, at: [0, 0.12, 0], color: "#2b140b", finish: glossy}
    - shapes:  # feet, hinges, and the bed of the works
        - {ellipsoid: [0.2, 0.12, 0.2], at: [0.88, 0.06, 0.58], mirror: [x, z]}
        - {capsule: [0.3, 0.06, 0.06], at: [0.55, 0.85, -0.7], mirror: x}
        - {cylinder: [0.26, 0.26, 0.04], rounded: 0.015, at: [0, 0.5, 0.7]}
        - {box: [0.98, 0.04, 0.98], rounded: 0.015, at: [0.35, 0.56, -0.05]}
        - {box: [0.04, 0.22, 0.12], rounded: 0.015, at: [-0.08, 0.66, -0.3], repeat: {line: 2, to: [0.8, 0.66, -0.3]}}
        - {sphere: 0.03, at: [0.1, 0.72, 0.26], repeat: {line: 3, to: [0.56, 0.72, 0.26]}}
        - {lathe: [[0.2, 0.55], [0.18, 0.59], [0.06, 0.61], [0.04, 0.68]], at: [-0.52, 0, -0.3]}
      color: &brass "#dcae4e"
      finish: metal
      solid: false
    - shapes:  # the comb
        - {box: [0.7, 0.14, 0.2], rounded: 0.015, at: [0.33, 0.65, 0.26]}
        - {box: [0.032, 0.025, 0.3], at: [0.01, 0.705, 0.03], repeat: {line: 12, to: [0.65, 0.705, 0.03]}}
      color: "#d3d9e0"
      finish: metal
      solid: false

  pieces:
    - name: lid
      at: [0, 0.85, 0]
      joint: {type: hinge, at: [0, 0, -0.7], limits: [0, 104deg], start: 104deg}
      kit:
        - box: [2, 0.2, 1.4]
          rounded: 0.03
          at: [0, 0.1, 0]
          color: *walnut
          finish: glossy
          paint:
            - {box: [1.76, 0.1, 1.16], at: [0, 0.1, 0], cut: {box: [1.7, 1, 1.1]}, color: *maple}
            - {outline: *lozenge, thickness: 0.1, scale: [1, 0.6, 1], rotation: {x: 90deg}, at: [0, 0.1, 0], repeat: {ring: 8, radius: 0.24}, color: *maple}
          cut: {box: [1.82, 0.28, 1.22], at: [0, -0.1, 0], color: *velvet, finish: matte}
        - shapes:  # a looking glass, in a frame
            - {ellipsoid: [1.3, 0.1, 1.3], color: {gradient: ["#8fb0c8", "#f4fbff", "#a9c6da", "#e4f1f8", "#7f9fb8"], from: [-0.5, 0, 0.4], to: [0.5, 0, -0.4]}, finish: glossy}
            - {torus: [0.64, 0.045], at: [0, -0.03, 0], color: *brass, finish: metal}
          scale: [1, 1, 0.68]
          at: [0, 0.135, 0]
          solid: false

    - name: crank
      at: [0, 0.5, 0.78]
      joint: {type: dial, at: [0, 0, 0], axis: [0, 0, -1], drag: 0.3}
      tune:  # Beethoven, at a bar to each turn
        every: 60deg
        notes: >
          E6 D#6 | E6 D#6 E6 B5 D6 C6 | A5+A3 E4 A4 C5 E5 A5 | B5+E3 E4 G#4 E5 G#5 B5 | C6+A3 E4 A4 E5 E6 D#6 |
          E6 D#6 E6 B5 D6 C6 | A5+A3 E4 A4 C5 E5 A5 | B5+E3 E4 G#4 E5 C6 B5 | A5+A3 E4 A4 -
      kit:
        - {tube: [[0, 0, -0.08], [0, 0, 0.04], [0.3, -0.1, 0.04], [0.3, -0.1, 0.12]], radius: 0.032, color: *brass, finish: metal}
        - {ellipsoid: [0.17, 0.17, 0.22], at: [0.3, -0.1, 0.2], color: "#f5ecd9", finish: glossy}

    - name: drum
      at: [0.36, 0.74, -0.3]
      pivot: [0, 0, 0]
      joint: weld
      kit:
        rotation: {z: 90deg}
        color: *brass
        finish: metal
        shapes:
          - {cylinder: [0.3, 0.72, 0.3], rounded: 0.015, at: [0, 0.03, 0]}
          - {cylinder: [0.04, 0.88, 0.04]}
          - {cylinder: [0.28, 0.04, 0.28], at: [0, -0.37, 0]}
          - {box: [0.05, 0.04, 0.026], at: [0, -0.37, 0], repeat: {ring: 18, radius: 0.15}}
          - color: "#4a4038"  # the pins
            shapes:
              - {sphere: &pin 0.017, at: [0, 0.32, 0], repeat: {ring: 5, radius: 0.155}}
              - {sphere: *pin, at: [0, 0.2, 0], repeat: {ring: 7, radius: 0.155}}
              - {sphere: *pin, at: [0, 0.09, 0], repeat: {ring: 4, radius: 0.155}}
              - {sphere: *pin, at: [0, -0.03, 0], repeat: {ring: 9, radius: 0.155}}
              - {sphere: *pin, at: [0, -0.14, 0], repeat: {ring: 6, radius: 0.155}}
              - {sphere: *pin, at: [0, -0.26, 0], repeat: {ring: 11, radius: 0.155}}

    - name: stand
      at: [-0.52, 0.72, -0.3]
      pivot: [0, 0, 0]
      joint: weld
      kit: {sphere: 0.055, color: *brass, finish: metal}
    - name: dancer
      parent: stand
      at: [-0.52, 0.76, -0.3]
      pivot: [0, 0, 0]
      joint: weld
      kit:
        - shapes:
            - {tube: [[0, 0.02, 0], [0.005, 0.2, 0], [0.02, 0.39, 0]], radius: [0.013, 0.023, 0.034]}
            - {tube: [[-0.025, 0.38, 0], [-0.15, 0.25, 0.03], [-0.025, 0.19, 0.02]], radius: [0.032, 0.022, 0.013]}
            - {tube: [[0.055, 0.575, 0], [0.13, 0.66, 0.01], [0.11, 0.77, 0.02], [0.03, 0.82, 0.02]], smooth: true, radius: [0.018, 0.011], mirror: x}
            - {capsule: [0.034, 0.1, 0.034], at: [0, 0.61, 0]}
            - {ellipsoid: [0.14, 0.06, 0.07], at: [0, 0.57, 0]}
            - ellipsoid: [0.095, 0.115, 0.1]
              at: [0, 0.685, 0.005]
              paint:
                - {sphere: 0.065, at: [0, 0.028, -0.025], color: &hair "#4a2a18"}
                - {sphere: 0.009, at: [0.018, 0, 0.046], mirror: x, color: *hair}
            - {sphere: 0.03, at: [0, 0.745, -0.03], color: *hair}
          color: "#f6d5bf"
          paint: {box: [0.1, 0.07, 0.1], at: [0, 0.03, 0], color: &pink "#f48fb1"}
        - {lathe: [[0.055, 0.38], [0.038, 0.46], [0.058, 0.55], [0, 0.56]], smooth: true, scale: [1, 1, 0.8], color: *pink}
        - {ellipsoid: [0.17, 0.025, 0.08], rotation: {z: -10deg}, at: [0, 0.385, 0], repeat: {ring: 12, radius: 0.115}, color: "#ffe9f0"}
        - {ellipsoid: [0.13, 0.025, 0.07], rotation: {z: -8deg}, at: [0, 0.41, 0], repeat: {ring: 9, radius: 0.08}, color: *pink}

drives:
  - {target: drum.rotation.x, by: crank, ratio: -0.125}
  - {target: dancer.rotation.y, by: crank, ratio: 0.3}
  - {target: stand.rotation.x, by: lid, curve: [[0, 90deg], [85deg, 0]]}
actions:
  - {key: o, label: open or shut, tap: lid, toggle: lid}
