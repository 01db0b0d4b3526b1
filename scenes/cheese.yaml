title: Cheese string
caption: Peel a strand down from the top. Keep pulling, and it stretches until it snaps.
background: "#26323d"
floor: {color: "#5b7083"}
view: {min: [-1.8, 0, -0.6], max: [1.8, 3.1, 0.6]}
toy:
  fixed: true
  reach: 1.8
  detail: 0.012
  kit:
    - cylinder: [0.46, 2.3, 0.46]                 # the heart, which is paler
      rounded: 0.12
      at: [0, 1.4, 0]
      color: {wood: ["#fff8dc", "#ffe9ae"], size: 0.03, along: [0, 1, 0]}
    - lathe: [[0.33, 0.02], [0.37, 0.1], [0.375, 0.5], [0.37, 0.86]]       # the wrapper, turned down
      color: "#1f62c4"
      finish: glossy
      paint:
        - {cylinder: [1, 0.34, 1], at: [0, 0.42, 0], color: "#fffaf0"}
        - {cylinder: [1, 0.04, 1], at: [0, 0.2, 0], repeat: {line: 2, to: [0, 0.64, 0]}, color: "#e23a2e"}
        - {text: PEEL, font: bold, size: 0.22, thickness: 0.4, at: [0, 0.42, 0.3], rotation: [0, 12deg, 0], color: "#e23a2e"}
    - {torus: [0.375, 0.04], at: [0, 0.86, 0], rough: {depth: 0.012, size: 0.1}, color: "#d5dae0", finish: metal, solid: false}
    - cone: [1.1, 0.1, 0.66]                    # and its crimped foot
      at: [0, 0.05, 0]
      color: {stripes: ["#1f62c4", "#174c9c"], twist: 20}
      finish: glossy
  ropes:
    - name: strands
      at: [0, 0, 0]
      repeat: {ring: 7, radius: 0}
      kit:
        tube: [[0.22, 0.8, 0], [0.22, 1.4, 0], [0.22, 2, 0], [0.25, 2.4, 0], [0.37, 2.68, 0], [0.54, 2.76, 0]]
        smooth: true
        radius: [0.11, 0.11, 0.11, 0.105, 0.085, 0.04]
        follow: true
        color: {wood: ["#ffeaa0", "#ffd062"], size: 0.025, along: [0, 1, 0]}
      detail: 0.014
      spacing: 0.016                            # close, so that no gaps open as it stretches
      from: body
      links: 14
      peel: 0.35
      stretch: 0.5
      snap: 0.6
      bend: 0.7
