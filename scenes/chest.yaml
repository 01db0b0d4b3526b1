title: A treasure chest
caption: Lift the lid, or tap it, and help yourself to the coins and the gems. Or throw the whole chest.
view: {eye: [3.1, 4.5, 7.4], target: [0, 0.85, 0]}
floor: {color: "#8a7f70"}

toy:
  detail: 0.02
  material: {mass: 6, radius: 0.3, bounce: 0.15, friction: 0.7}
  solid:  # the gold, and four walls
    - {box: [2, 0.8, 1.3], at: [0, 0.4, 0]}
    - {box: [2, 0.4, 0.1], at: [0, 0.8, 0.6]}
    - {box: [2, 0.4, 0.1], at: [0, 0.8, -0.6]}
    - {box: [0.1, 0.4, 1.3], at: [0.95, 0.8, 0]}
    - {box: [0.1, 0.4, 1.3], at: [-0.95, 0.8, 0]}
  kit:
    - shapes: {box: [2, 0.24, 1.3], rounded: 0.03, at: [0, 0.17, 0], repeat: {line: 4, to: [0, 0.87, 0]}}  # planks
      color: &oak {wood: ["#7d4c24", "#57321a"], size: 0.07, along: [1, 0, 0]}
      cut: &inside {box: [1.8, 1, 1.1], at: [0, 1.1, 0]}
    - shapes:  # straps, corners and rims
        - {box: [0.17, 0.95, 1.35], rounded: 0.015, at: [0.52, 0.515, 0], mirror: x}
        - {box: [0.17, 0.99, 0.17], rounded: 0.025, at: [0.945, 0.495, 0.595], mirror: [x, z]}
        - {box: [2.05, 0.1, 1.35], rounded: 0.015, at: [0, 0.95, 0]}
        - {box: [2.05, 0.1, 1.35], rounded: 0.015, at: [0, 0.09, 0]}
      color: &iron "#34353b"
      finish: satin
      cut: *inside
    - shapes:  # rivets, the lock and the handles
        - {sphere: 0.033, at: [0.52, 0.22, 0.67], repeat: {line: 4, to: [0.52, 0.82, 0.67]}, mirror: [x, z]}
        - {sphere: 0.033, at: [0.945, 0.22, 0.675], repeat: {line: 4, to: [0.945, 0.82, 0.675]}, mirror: [x, z]}
        - {sphere: 0.033, at: [1.025, 0.22, 0.595], repeat: {line: 4, to: [1.025, 0.82, 0.595]}, mirror: [x, z]}
        - outline: [[-0.18, 0.88], [-0.18, 0.88], [0.18, 0.88], [0.18, 0.88], [0.17, 0.6], [0, 0.42], [0, 0.42], [-0.17, 0.6]]
          smooth: true
          thickness: 0.07
          rounded: 0.02
          at: [0, 0, 0.66]
          cut:
            - {cylinder: [0.08, 0.08, 0.06], at: [0, 0.68, 0.03], color: "#0c0a08", finish: matte}
            - {outline: [[0, 0.72], [-0.04, 0.55], [0.04, 0.55]], thickness: 0.06, at: [0, 0, 0.03], color: "#0c0a08", finish: matte}
        - {torus: [0.15, 0.025], rotation: {z: 98deg}, at: [1.06, 0.52, 0], mirror: x}
        - {sphere: 0.06, at: [1.02, 0.67, 0], mirror: x}
      color: &brass "#d6a542"
      finish: metal
    - shapes:  # the hoard
        - {box: [1.82, 0.2, 1.12], at: [0, 0.66, 0], color: "#9a6a14"}
        - {cylinder: [0.2, 0.03, 0.2], rotation: {z: 11deg, x: 7deg}, at: [0, 0.77, 0], repeat: {ring: 5, radius: 0.15}}
        - {cylinder: [0.2, 0.03, 0.2], rotation: {z: -9deg, x: 14deg}, at: [0.02, 0.77, 0], repeat: {ring: 11, radius: 0.4}}
        - {cylinder: [0.2, 0.03, 0.2], rotation: {z: 15deg, x: -10deg}, at: [0.56, 0.775, 0.2], repeat: {ring: 7, radius: 0.23}, mirror: x}
        - {cylinder: [0.2, 0.03, 0.2], rotation: {z: -6deg, x: 16deg}, at: [0.58, 0.775, -0.22], repeat: {ring: 6, radius: 0.21}, mirror: x}
        - {cylinder: [0.2, 0.03, 0.2], rounded: 0.012, at: [-0.76, 0.8, -0.41], repeat: {line: 6, to: [-0.74, 0.96, -0.43]}}
        - {cylinder: [0.2, 0.03, 0.2], rounded: 0.012, at: [0.77, 0.8, -0.42], repeat: {line: 4, to: [0.75, 0.9, -0.41]}}
      color: &gold "#ffc83a"
      finish: metal
    - sphere: 0.034  # a string of pearls
      at: [-0.55, 0.84, -0.48]
      repeat: {curve: 22, through: [[-0.2, 0.83, -0.4], [0.15, 0.83, -0.49], [0.5, 0.83, -0.44], [0.8, 0.84, -0.15]]}
      color: "#f6efe6"
      finish: glossy

  pieces:
    - name: lid
      at: [0, 1, 0]
      joint: {type: hinge, at: [0, 0, -0.675], limits: [0, 105deg]}
      kit:
        - shapes:  # a barrel, laid on its side and halved
            - cylinder: [1.3, 2, 1.3]
              color: {wood: ["#7d4c24", "#57321a"], size: 0.07, along: [0, 1, 0]}
              cut: {box: [0.05, 2.2, 0.025], repeat: {ring: 14, radius: 0.65}, color: "#2a170b"}
            - {cylinder: [1.35, 0.17, 1.35], rounded: 0.015, at: [0, 0.52, 0], mirror: y, color: *iron}
            - {cylinder: [1.36, 0.17, 1.36], rounded: 0.025, at: [0, 0.945, 0], mirror: y, color: *iron, cut: {cylinder: [1.12, 1, 1.12]}}
            - {box: [0.24, 2.05, 1.35], rounded: 0.015, color: *iron}
            - {sphere: 0.033, at: [0, 0.52, 0], repeat: {ring: 18, radius: 0.67}, mirror: y, color: *brass, finish: metal}
            - {sphere: 0.033, at: [0, 0.945, 0], repeat: {ring: 18, radius: 0.675}, mirror: y, color: *brass, finish: metal}
          cut:
            - {cylinder: [1.12, 1.8, 1.12], color: "#7a1220", finish: matte}
            - {box: [1, 3, 2], at: [-0.5, 0, 0]}
          rotation: {z: 90deg}
          scale: [0.8, 1, 1]
        - {box: [0.14, 0.3, 0.05], rounded: 0.02, at: [0, -0.01, 0.705], color: *brass, finish: metal, solid: false}  # the hasp

    - name: coins
      at: [-0.55, 0.82, 0.02]
      repeat: {curve: 5, through: [[-0.25, 0.82, 0.3], [0.1, 0.82, 0.22], [0.62, 0.82, 0.1]]}
      material: &coin {mass: 0.1, radius: 0.02, bounce: 0.3, friction: 0.5}
      kit:
        - cylinder: [0.25, 0.04, 0.25]
          color: "#ffd75a"
          finish: metal
          paint: {torus: [0.085, 0.012], at: [0, 0.02, 0], mirror: y, color: "#a8741a"}
    - name: ruby
      at: [-0.02, 0.8, -0.14]
      material: *coin
      kit: &gem
        box: [0.3, 0.17, 0.3]
        at: [0, 0.085, 0]
        color: "#e0143c"
        finish: glossy
        cut:  # the facets
          - {box: [0.2, 0.5, 0.4], rotation: {z: 38deg}, at: [0, 0.08, 0], repeat: {ring: 8, radius: 0.215}}
          - {box: [0.2, 0.5, 0.4], rotation: {z: -30deg}, at: [0, -0.08, 0], repeat: {ring: 8, radius: 0.23}}
    - {name: emerald, at: [-0.42, 0.8, -0.24], rotation: {y: 20deg}, material: *coin, kit: {<<: *gem, color: "#10b464"}}
    - {name: sapphire, at: [0.38, 0.8, -0.18], rotation: {y: 10deg}, material: *coin, kit: {<<: *gem, color: "#2458f0"}}

actions:
  - {key: o, label: open or shut, tap: lid, toggle: lid}
