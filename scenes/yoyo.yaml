title: Yo-yo
caption: Lift it and let go, and it spins down and climbs back. Tap it to send it up, or pluck the string.
background: "#22303f"
floor: {color: "#5d6b78"}
view: {eye: [3.2, 3, 8], target: [-0.35, 1.65, 0], field_of_view: 28deg}
toy:
  fixed: true
  detail: 0.014
  kit:
    - lathe: [[0.62, 0], [0.64, 0.03], [0.64, 0.1], [0.6, 0.14], [0.5, 0.15], [0.46, 0.2], [0.2, 0.22]]
      at: [-1.2, 0, 0]
      color: {wood: ["#8a5a32", "#5e391c"], size: 0.06, along: [1, 0, 0]}
    - lathe: [[0.17, 0.2], [0.17, 0.25], [0.09, 0.3], [0.07, 0.42], [0.1, 0.46], [0.05, 0.52]]
      at: [-1.2, 0, 0]
      <<: &brass {color: "#dcae4e", finish: metal}
    - {tube: [[-1.2, 0.4, 0], [-1.2, 2.7, 0]], radius: 0.04, <<: *brass}
    - shapes:
        - {tube: [[-1.2, 2.7, 0], [-1.09, 3.08, 0], [-0.7, 3.33, 0], [-0.25, 3.32, 0], [0, 3.18, 0]], smooth: true, radius: [0.04, 0.03]}
        - {sphere: 0.065, at: [-1.2, 2.7, 0]}
        - {sphere: 0.055, at: [0, 3.18, 0]}
        - {torus: [0.075, 0.017], rotation: [90deg, 0, 0], at: [0, 3.07, 0]}
      solid: false
      <<: *brass
  pieces:
    - name: yoyo
      at: [0, 0.85, 0]
      rotation: [90deg, 0, 0]
      solid: {cylinder: [1.04, 0.46, 1.04], rounded: 0.08}
      detail: 0.008
      kit:
        - lathe: [[0, 0.025], [0.4, 0.03], [0.5, 0.075], [0.52, 0.14], [0.48, 0.215], [0.4, 0.24], [0.36, 0.235], [0.36, 0.235], [0.345, 0.215], [0.345, 0.215], [0, 0.235]]
          smooth: true
          color: "#d81f2a"
          finish: glossy
          paint:
            - {cylinder: [0.69, 0.2, 0.69], at: [0, 0.25, 0], color: {stripes: ["#fff3d6", "#14487f"], twist: 5}}
            - {cylinder: [0.36, 0.2, 0.36], at: [0, 0.25, 0], color: "#ffc531"}
            - {sphere: 0.03, at: [0, 0.235, 0], repeat: {ring: 5, radius: 0.43}, color: "#fff3d6"}
          mirror: y
        - {torus: [0.35, 0.014], at: [0, 0.228, 0], mirror: y, <<: *brass}
        - {ellipsoid: [0.15, 0.07, 0.15], at: [0, 0.24, 0], mirror: y, color: "#d8dde2", finish: metal}
        - {cylinder: [0.22, 0.1, 0.22], color: "#f3ead6", finish: matte}
  ropes:
    - name: string
      kit: {tube: [[0, 3, 0], [0, 0.85, 0]], radius: 0.012, color: "#f7efdc", finish: matte}
      detail: 0.008
      spacing: 0.016
      from: body
      to: yoyo
      spool: {radius: 0.11}
