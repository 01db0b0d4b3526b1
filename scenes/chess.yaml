title: Chess set
caption: Drag a piece to its square, or flick one at the other side.
view: {eye: [5.6, 10, 14.2], target: [-0.2, -0.6, 0.5]}
toy:
  fixed: true
  detail: 0.035
  finish: satin
  kit: # a square is 1 wide
    - box: [9.4, 0.36, 9.4]
      rounded: 0.09
      at: [0, -0.18, 0]
      color: "#4a2617"
      paint:
        - {box: [8.24, 0.2, 8.24], at: [0, 0.18, 0], color: "#d9b25f"}
        - box: [8, 0.2, 8]
          at: [0, 0.18, 0]
          color:
            checks:
              - {wood: ["#e6cc9c", "#d8b984"], size: 0.14, along: [1, 0, 0]}
              - {wood: ["#8f5732", "#784424"], size: 0.14, along: [0, 0, 1]}
            size: [1, 0, 1]
  pieces:
    - &pawn
      name: white_pawn
      at: [-3.5, 0, 2.5]
      repeat: {line: 8, to: [3.5, 0, 2.5]}
      <<: &white {joint: loose, hover: 0.3, detail: 0.03, finish: glossy, color: "#f1e4c6"}
      kit:
        shapes:
          - {shapes: &foot {lathe: [[0.35, 0], [0.36, 0.07], [0.33, 0.13], [0.29, 0.15], [0.29, 0.15], [0.3, 0.19], [0.24, 0.25], [0.17, 0.32]], smooth: true}, scale: 0.84}
          - {lathe: [[0.2, 0.2], [0.115, 0.38], [0.085, 0.62]], smooth: true}
          - {ellipsoid: [0.38, 0.08, 0.38], at: [0, 0.62, 0]}
          - {sphere: 0.17, at: [0, 0.8, 0]}
    - &rook
      name: white_rook
      at: [-3.5, 0, 3.5]
      repeat: {line: 2, to: [3.5, 0, 3.5]}
      <<: *white
      kit:
        shapes:
          - *foot
          - lathe: [[0.25, 0.22], [0.19, 0.45], [0.18, 0.78], [0.26, 0.88], [0.26, 0.88], [0.275, 1.16]]
            smooth: true
            cut:
              - {cylinder: [0.34, 0.24, 0.34], at: [0, 1.16, 0]}
              - {box: [0.3, 0.22, 0.1], at: [0, 1.16, 0], repeat: {ring: 6, radius: 0.2}}
          - {torus: [0.2, 0.035], at: [0, 0.77, 0]}
    - &knight
      name: white_knight
      at: [-2.5, 0, 3.5]
      rotation: {y: 185deg}
      repeat: {line: 2, to: [2.5, 0, 3.5]}
      <<: *white
      kit: # it faces +x
        shapes:
          - *foot
          - outline: [[-0.22, 0.24], [-0.22, 0.24], [0.22, 0.24], [0.22, 0.24], [0.23, 0.46], [0.12, 0.68], [0.04, 0.86], [0.08, 1.1], [-0.05, 1.19], [-0.21, 1.02], [-0.26, 0.68]]
            smooth: true
            thickness: 0.29
            rounded: 0.12
          - tube: [[0.02, 1.04, 0], [0.2, 0.95, 0], [0.37, 0.83, 0]] # the head
            radius: [0.165, 0.115, 0.09]
            blend: 0.05
            cut: {box: [0.2, 0.035, 0.4], at: [0.39, 0.775, 0], rotation: {z: -35deg}}
          - {tube: [[-0.01, 1.16, 0.075], [0, 1.34, 0.095]], radius: [0.055, 0.015], mirror: z, blend: 0.03}
          - {box: [0.15, 0.075, 0.08], rounded: 0.03, at: [-0.11, 1.19, 0], rotation: {z: -55deg}, blend: 0.02} # the mane
          - {box: [0.075, 0.15, 0.09], rounded: 0.03, at: [-0.19, 1.12, 0], rotation: {z: 25deg}, repeat: {line: 2, to: [-0.245, 1.02, 0]}}
          - {box: [0.15, 0.085, 0.09], rounded: 0.03, at: [-0.265, 0.92, 0], repeat: {curve: 5, through: [[-0.29, 0.7, 0], [-0.26, 0.46, 0]]}}
        paint: {sphere: 0.038, at: [0.14, 1.06, 0.118], mirror: z, color: "#8a6030"}
    - &bishop
      name: white_bishop
      at: [-1.5, 0, 3.5]
      repeat: {line: 2, to: [1.5, 0, 3.5]}
      <<: *white
      kit:
        shapes:
          - *foot
          - {lathe: [[0.22, 0.24], [0.125, 0.5], [0.09, 0.92]], smooth: true}
          - {shapes: &collar [{ellipsoid: [0.46, 0.08, 0.46]}, {ellipsoid: [0.32, 0.07, 0.32], at: [0, 0.08, 0]}], at: [0, 0.84, 0], scale: 0.92}
          - lathe: [[0.09, 0.92], [0.18, 1.08], [0.14, 1.26], [0.03, 1.42]]
            smooth: true
            cut: {box: [0.055, 0.3, 0.5], at: [0.11, 1.27, 0], rotation: {z: -35deg}}
          - {sphere: 0.06, at: [0, 1.44, 0]}
    - &queen
      name: white_queen
      at: [-0.5, 0, 3.5]
      <<: *white
      kit:
        shapes:
          - {shapes: *foot, scale: 1.08}
          - &stem {lathe: [[0.24, 0.26], [0.14, 0.58], [0.105, 1.1], [0.14, 1.35], [0.22, 1.55]], smooth: true}
          - {shapes: *collar, at: [0, 1.1, 0], scale: 1.08}
          - {sphere: 0.048, at: [0, 1.57, 0], repeat: {ring: 8, radius: 0.2}, blend: 0.03}
          - {sphere: 0.14, at: [0, 1.53, 0]}
          - {sphere: 0.06, at: [0, 1.71, 0]}
    - &king
      name: white_king
      at: [0.5, 0, 3.5]
      <<: *white
      kit:
        shapes:
          - {shapes: *foot, scale: 1.08}
          - {<<: *stem, scale: 1.03}
          - {shapes: *collar, at: [0, 1.15, 0], scale: 1.12}
          - {ellipsoid: [0.47, 0.17, 0.47], at: [0, 1.6, 0]}
          - {box: [0.09, 0.38, 0.08], rounded: 0.025, at: [0, 1.83, 0]}
          - {box: [0.28, 0.09, 0.08], rounded: 0.025, at: [0, 1.88, 0]}
    - {<<: *pawn, name: black_pawn, color: &black "#33292a", at: [-3.5, 0, -2.5], repeat: {line: 8, to: [3.5, 0, -2.5]}}
    - {<<: *rook, name: black_rook, color: *black, at: [-3.5, 0, -3.5], repeat: {line: 2, to: [3.5, 0, -3.5]}}
    - {<<: *knight, name: black_knight, color: *black, at: [-2.5, 0, -3.5], repeat: {line: 2, to: [2.5, 0, -3.5]}, rotation: {y: -150deg}}
    - {<<: *bishop, name: black_bishop, color: *black, at: [-1.5, 0, -3.5], repeat: {line: 2, to: [1.5, 0, -3.5]}}
    - {<<: *queen, name: black_queen, color: *black, at: [-0.5, 0, -3.5]}
    - {<<: *king, name: black_king, color: *black, at: [0.5, 0, -3.5]}
