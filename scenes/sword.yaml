title: The sword in the stone
caption: Take the hilt and pull. It sticks fast at first, so pull harder, and then draw it right out.
view: {eye: [2.4, 4.2, 9.9], target: [0, 1.85, 0]}
floor: {color: "#66735c"}

toy:
  fixed: true
  detail: 0.022
  kit:
    - shapes:  # the stone
        - {box: [1.6, 1.15, 1.25], rounded: 0.08, rotation: {y: 20deg, z: 5deg}, at: [0, 0.6, 0],
           cut: {box: [0.6, 2, 2], rotation: {z: 33deg, x: 12deg}, at: [0, 0.45, 0], repeat: {ring: 7, radius: 0.95}, blend: 0.03}}
        - {box: [0.9, 0.8, 0.9], rounded: 0.12, rotation: {x: 20deg, y: 50deg, z: -15deg}, at: [-0.65, 0.2, 0.2], blend: 0.05}
        - {box: [0.8, 0.7, 0.7], rounded: 0.1, rotation: {x: -15deg, y: 25deg, z: 30deg}, at: [0.75, 0.12, 0.1], blend: 0.05}
      rough: {depth: 0.035, size: 0.2}
      color: {speckle: ["#9a9a96", "#6f7278"], size: 0.13}
      finish: matte
      paint:
        - {ellipsoid: [1.2, 0.8, 1.3], at: [-0.65, 0.85, 0.2], rough: &ragged {depth: 0.1, size: 0.2}, color: &moss {speckle: ["#4c7326", "#6d9232"], size: 0.14}, blend: 0.04}
        - {ellipsoid: [1.1, 0.7, 1], at: [0.7, 0.15, 0.4], rough: *ragged, color: *moss, blend: 0.04}
      cut:
        - {box: [0.3, 0.4, 0.07], at: [0, 1.15, 0], color: "#1d1e20"}
        - {box: [4, 1, 4], at: [0, -0.5, 0]}
    - {lathe: [[1.65, 0], [1.5, 0.05], [1, 0.09], [0, 0.1]], color: {speckle: ["#456629", "#5f8434"], size: 0.22}, finish: matte}  # turf
    - shapes:  # tufts of grass
        - &tuft
          shapes: {tube: [[0, 0, 0], [0.03, 0.16, 0], [0.12, 0.29, 0]], radius: [0.018, 0.004], repeat: {ring: 6, radius: 0.03}}
          at: [-0.95, 0.05, 0.85]
        - {<<: *tuft, at: [0.15, 0.07, 0.9], scale: 0.8}
        - {<<: *tuft, at: [1.32, 0.05, 0.2]}
        - {<<: *tuft, at: [-1.35, 0.05, -0.2], scale: 1.2}
      color: "#7fae3c"
      solid: false
    - &toadstool
      shapes:
        - {cone: [0.09, 0.2, 0.06], at: [0, 0.1, 0], color: "#f1e8d4"}
        - {lathe: [[0.15, 0.18], [0.12, 0.25], [0, 0.3]], smooth: true, color: {spots: ["#cf2a1c", "#fff6e6"], size: 0.05, spacing: 0.07}, finish: glossy}
      at: [0.72, 0.06, 0.95]
      solid: false
    - {<<: *toadstool, at: [0.95, 0.05, 0.9], scale: 0.65, rotation: {z: -15deg}}

  pieces:
    - name: sword
      at: [0, 2.35, 0]
      detail: 0.009
      joint: {type: slider, limits: [0, 0.7], stick: 0.22, comes_out: true}
      material: {mass: 1.5, radius: 0.5, bounce: 0.2, friction: 0.6}
      solid:
        # Its point is a little askew, or it would stand on it.
        - hull: [[0.03, -1.75, 0.02], [0.1, -1.5, 0], [-0.1, -1.5, 0], [0.12, 0, 0], [-0.12, 0, 0], [0, 0, 0.04], [0, 0, -0.04]]
        - {box: [0.95, 0.14, 0.14], at: [0, 0.03, 0]}
        - {capsule: [0.16, 0.8, 0.16], at: [0, 0.42, 0]}
      kit:
        - outline: [[0, -1.75], [0.095, -1.5], [0.125, 0], [-0.125, 0], [-0.095, -1.5]]  # the blade
          thickness: 0.07
          color: "#dde4ec"
          finish: metal
          cut:  # its bevels
            - {box: [0.3, 2, 0.1], rotation: {y: 15deg}, at: [0.1, -0.9, 0.06], mirror: [x, z]}
          paint: {text: "EXCALIBUR", font: bold, size: 0.135, thickness: 0.2, rotation: {z: -90deg}, at: [0, -0.62, 0], color: "#2b4a8c", finish: satin}
        - shapes:  # the guard and the pommel
            - {tube: [[0, 0.05, 0], [0.22, 0.05, 0], [0.44, -0.04, 0]], smooth: true, radius: [0.06, 0.032], mirror: x}
            - {sphere: 0.058, at: [0.45, -0.045, 0], mirror: x}
            - {box: [0.21, 0.21, 0.13], rounded: 0.025, rotation: {z: 45deg}, at: [0, 0.03, 0]}
            - {torus: [0.05, 0.02], at: [0, 0.18, 0], repeat: {line: 2, to: [0, 0.6, 0]}}
            - {cylinder: [0.23, 0.23, 0.1], rounded: 0.03, at: [0, 0.72, 0]}
          color: "#e8b93c"
          finish: metal
        - capsule: [0.11, 0.56, 0.11]  # the grip
          at: [0, 0.39, 0]
          color: {stripes: ["#1d2a66", "#1d2a66", "#c9a040"], size: 0.025, twist: 1}
        - {ellipsoid: [0.12, 0.14, 0.19], at: [0, 0.03, 0], color: "#e0143c", finish: glossy}
        - {ellipsoid: [0.125, 0.125, 0.16], at: [0, 0.72, 0], color: "#2458f0", finish: glossy}
        - {sphere: 0.032, at: [0.45, -0.045, 0.04], mirror: [x, z], color: "#10b464", finish: glossy}
