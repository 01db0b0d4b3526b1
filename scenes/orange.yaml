title: Orange
caption: Pull the wedges out, and bring them near to snap them back in. The leaf breaks off.
background: "#1d2a30"
floor: {color: "#6f8a8c"}
view: {eye: [1.5, 6.3, 8.5], target: [0, 0.7, 0.2]}

toy:
  fixed: true
  material: {mass: 0.25, radius: 0.04, bounce: 0.15, friction: 0.8, rolling: 0.2}
  kit:
    - lathe: [[0, 0], [0.8, 0], [0.8, 0], [1.2, 0.07], [1.62, 0.25], [1.63, 0.29], [1.58, 0.29], [1.18, 0.14], [0.8, 0.09], [0, 0.09]] # a saucer
      smooth: true
      color: "#f3f1ea"
      finish: glossy
      paint:
        - {torus: [1.53, 0.035], at: [0, 0.27, 0], color: "#27508f"}
        - {torus: [1.41, 0.014], at: [0, 0.215, 0], color: "#27508f"}
    - {lathe: [[0.22, 0.09], [0.09, 0.25], [0.06, 0.9], [0.08, 1.65], [0.2, 1.82], [0, 1.84]], smooth: true, color: "#f8edd2", finish: matte} # the core
    - {ellipsoid: [0.5, 0.11, 0.5], at: [0, 1.83, 0], color: "#f58a10", solid: false}
    - {ellipsoid: [0.17, 0.04, 0.07], at: [0, 1.88, 0], repeat: {ring: 5, radius: 0.06}, color: "#5b7d2a", solid: false}
  solid:
    - {cylinder: [3.1, 0.1, 3.1], at: [0, 0.05, 0]}
    - {capsule: [0.12, 1.8, 0.12], at: [0, 0.98, 0]}

  pieces:
    - name: wedges # each leans out on its foot
      at: [0, 0.25, 0]
      rotation: {z: -27deg}
      repeat: {ring: 7, radius: 0.1}
      joint: socket
      kit:
        lathe: &skin [[0, -0.9], [0.25, -0.9], [0.72, -0.66], [1, 0], [0.72, 0.66], [0.25, 0.9], [0, 0.89]]
        smooth: true
        wedge: 50deg
        at: [0, 0.9, 0]
        color: {spots: [{speckle: ["#fb8c0c", "#f68308", "#fd9816"], size: 0.25}, "#ec7706"], size: 0.04, spacing: 0.075}
        paint:
          - {lathe: *skin, smooth: true, scale: 0.965, color: "#fdf3d6", finish: matte, blend: 0.02} # pith
          - ellipsoid: [1.8, 1.62, 1.8] # flesh, parted by thin skins
            color: {wood: ["#ffa01a", "#ffc04a", "#fb8c0c"], size: 0.035, along: [1, 0, 0]}
            finish: glossy
          - shapes: {box: [0.9, 2, 0.022], repeat: {ring: 10, radius: 0.45}}
            rotation: {x: 90deg}
            within: {ellipsoid: [1.84, 1.66, 1.84]}
            color: "#ffe6b0"
          - {ellipsoid: [0.24, 1.7, 0.24], color: "#fdf3d6", finish: matte, blend: 0.04}
          - {ellipsoid: [0.17, 0.08, 0.2], at: [0.3, 0.1, 0.14], rotation: {z: 18deg}, color: "#fbeec2"} # a pip

    - name: leaf
      at: [0, 1.88, 0]
      rotation: {y: -25deg}
      joint: {type: break, at: [0, 0, 0]}
      detail: 0.01
      kit:
        - {tube: [[0, 0, 0], [0.01, 0.14, 0], [0.07, 0.28, 0]], radius: [0.04, 0.03], smooth: true, color: "#6d6330"}
        - shapes:
            outline: [[0, 0], [0, 0], [0.2, 0.17], [0.5, 0.22], [0.82, 0.12], [1.05, 0], [1.05, 0], [0.82, -0.12], [0.5, -0.22], [0.2, -0.17], [0, 0]]
            smooth: true
            thickness: 0.025
            color: {gradient: ["#2b6e27", "#4c9a34"], from: [0, 0, 0], to: [1, 0, 0]}
            finish: glossy
            paint:
              - {tube: [[0, 0, 0], [1, 0, 0]], radius: [0.024, 0.014], color: &vein "#a5cc62"}
              - {box: [0.22, 0.02, 0.1], at: [0.22, 0.08, 0], rotation: {z: 42deg}, repeat: {line: 4, to: [0.76, 0.08, 0]}, mirror: y, color: *vein}
          rotation: [-55deg, 0, 20deg]
          at: [0.03, 0.2, 0]
