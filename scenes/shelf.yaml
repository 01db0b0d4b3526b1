title: Things to throw
caption: Lift one and flick it at the hoop, the cans or the skittles. Hold a ball off centre for spin. Try the disc, the plane and the shuttlecock.
world:
  dimensions: 3
  gravity: [0, -9.81, 0]
  bounds: {min: [-2.25, 0, -1.4], max: [2.25, 2.5, 1]}
  substeps: 8
view: {eye: [0, 2.1, 7.4], target: [0, 1.05, 0], field_of_view: 25deg}
floor: {height: 0, color: "#4a5468"}

# Each ball is drawn with a radius of 1, and then scaled. A material works at any size, so
# the small things are larger than life, to be easy to pick up.
bodies:
  - name: stand
    kind: static
    at: [-1.2, 0, 0]
    color: "#27504f"
    finish: matte
    shapes:
      - {box: [2, 0.06, 0.34], at: [0, 0.03, 0.56]}
      - {box: [2, 0.39, 0.34], at: [0, 0.195, 0.22]}
      - {box: [2, 0.67, 0.36], at: [0, 0.335, -0.13]}
      - {box: [2, 0.99, 0.46], at: [0, 0.495, -0.54]}
      - {box: [2.06, 0.03, 0.36], at: [0, 0.075, 0.57], <<: &oak {rounded: 0.008, color: "#c9975c"}}
      - {box: [2.06, 0.03, 0.36], at: [0, 0.405, 0.23], <<: *oak}
      - {box: [2.06, 0.03, 0.38], at: [0, 0.685, -0.12], <<: *oak}
      - {box: [2.06, 0.03, 0.48], at: [0, 1.005, -0.53], <<: *oak}

  # The top step is in line with the hoop, allowing for the camera's tilt.
  - name: beach-ball
    material: beach-ball
    at: [-1.98, 1.24, -0.53]
    rotation: {x: 50deg, z: -25deg}
    sphere: 0.22
    detail: 0.0045
    kit:
      sphere: 1
      scale: 0.22
      finish: glossy
      color: {stripes: ["#e8392f", &white "#f7f5ef", "#1f74d6", *white, "#ffcb1f", *white], twist: 1}
      paint: {sphere: 0.22, at: [0, 1, 0], mirror: y, color: *white}
  - name: dodgeball
    material: dodgeball
    at: [-1.56, 1.125, -0.53]
    rotation: {x: 25deg, z: 20deg}
    sphere: 0.105
    detail: 0.004
    kit:
      sphere: 1
      scale: 0.105
      finish: matte
      color: {checks: ["#d8322f", "#c22a2a"], size: 0.2}
      paint: {torus: [1, 0.035], color: "#8d1b1f"}
  - name: water-polo-ball
    material: water-polo-ball
    at: [-1.25, 1.13, -0.53]
    rotation: {x: 25deg, y: 30deg, z: 10deg}
    sphere: 0.11
    detail: 0.004
    kit:
      sphere: 1
      scale: 0.11
      color: &yellow "#ffd21f"
      paint:
        - &panels # two of the six, each of three strips
          sphere: 1.1
          within: {sphere: 1.2, wedge: 90deg, rotation: {x: 90deg}}
          wedge: 90deg
          mirror: x
          color: {stripes: ["#17347e", *yellow, *yellow, *yellow, *yellow, "#17347e"], size: 0.235}
        - {shapes: *panels, rotation: &second {axis: [1, 1, 1], angle: 120deg}}
        - {shapes: *panels, rotation: &third {axis: [1, 1, 1], angle: 240deg}}
  - name: volleyball
    material: volleyball
    at: [-0.95, 1.125, -0.53]
    rotation: {x: 35deg, y: -35deg}
    sphere: 0.105
    detail: 0.004
    kit:
      sphere: 1
      scale: 0.105
      color: *white
      paint:
        - &strips {<<: *panels, color: {stripes: [*white, "#8791a6", *white, *white, *white, *white, *white, *white, "#8791a6", *white], size: 0.14}}
        - {shapes: {<<: *panels, color: {stripes: [*white, &green "#1b9560", *green, *green, *green, *white], size: 0.235}}, rotation: *second}
        - {shapes: {<<: *panels, color: {stripes: [*white, &red "#d92b2f", *red, *red, *red, *white], size: 0.235}}, rotation: *third}
  - name: soccer-ball
    material: soccer-ball
    at: [-0.65, 1.13, -0.53]
    rotation: {x: 20deg, y: 20deg}
    sphere: 0.11
    detail: 0.0035
    kit:
      sphere: 1
      scale: 0.11
      color: *white
      paint:
        - &half
          color: &black "#1b1c22"
          shapes:
            - &pentagon {outline: [[0, 0.35], [0.34, 0.11], [0.21, -0.29], [-0.21, -0.29], [-0.34, 0.11]], thickness: 0.3, at: [0, 1, 0], rotation: {x: -90deg, y: -90deg}}
            - {<<: *pentagon, at: [0, 0.447, 0], rotation: {x: -26.6deg, y: 90deg}, repeat: {ring: 5, radius: 0.894}}
            - repeat: {ring: 5, radius: 0}
              color: "#8a8d96"
              shapes:
                - {tube: [[0.35, 0.95, 0], [0.69, 0.73, 0]], radius: 0.024}
                - {tube: [[0.8, 0.52, -0.33], [0.56, 0.52, -0.66]], radius: 0.024}
                - {tube: [[0.97, 0.17, -0.2], [0.91, -0.17, -0.41]], radius: 0.024}
        - {<<: *half, scale: [-1, -1, -1]}
  - name: basketball
    material: basketball
    at: [-0.35, 1.14, -0.53]
    rotation: {x: 20deg, y: -25deg, z: 15deg}
    sphere: 0.12
    detail: 0.004
    kit:
      sphere: 1
      scale: 0.12
      color: "#e4701e"
      paint:
        color: "#26150d"
        shapes:
          - {torus: [1, 0.035]}
          - {torus: [1, 0.035], rotation: {z: 90deg}}
          - {torus: [0.78, 0.035], rotation: {z: 90deg}, at: [0.63, 0, 0], mirror: x}

  # Things that fly in a way of their own. Their noses are towards +x.
  - name: rugby-ball
    material: rugby-ball
    at: [-1.98, 0.795, -0.12]
    rotation: {y: -10deg}
    capsule: [0.28, 0.19, 0.19]
    detail: 0.004
    kit:
      lathe: [[0, -0.15], [0.04, -0.132], [0.078, -0.078], [0.095, 0], [0.078, 0.078], [0.04, 0.132], [0, 0.15]]
      smooth: true
      rotation: {z: 90deg}
      color: *white
      paint:
        - {box: [0.3, 0.035, 0.3], at: [0, 0.095, 0], mirror: y, color: "#1a9a8c"}
        - {box: [0.3, 0.012, 0.3], at: [0, 0.063, 0], mirror: y, color: "#17347e"}
        - {text: XV, font: bold, size: 0.065, thickness: 0.1, rotation: {z: -90deg}, at: [0.01, 0, 0.09], color: "#17347e"}
  - name: american-football
    material: american-football
    at: [-1.62, 0.785, -0.12]
    rotation: {x: 50deg}
    capsule: [0.25, 0.17, 0.17]
    detail: 0.003
    kit:
      - lathe: [[0, -0.145], [0.03, -0.123], [0.068, -0.068], [0.085, 0], [0.068, 0.068], [0.03, 0.123], [0, 0.145]]
        smooth: true
        rotation: {z: 90deg}
        color: "#8a4423"
        paint:
          - {box: [0.3, 0.016, 0.3], at: [0, 0.085, 0], mirror: y, color: *white}
          - {box: [0.3, 0.3, 0.004], repeat: {ring: 4, radius: 0}, color: "#4a2110"}
      - {tube: [[-0.05, 0.076, 0], [0, 0.086, 0], [0.05, 0.076, 0]], smooth: true, radius: 0.003, color: *white}
      - {capsule: [0.007, 0.007, 0.034], at: [0.008, 0.084, 0], repeat: {line: 3, to: [0.04, 0.079, 0]}, mirror: x, color: *white}
  - name: baseball-cap
    material: baseball-cap
    at: [-1.31, 0.7, -0.12]
    rotation: {y: -35deg}
    detail: 0.004
    kit:
      - ellipsoid: [0.18, 0.22, 0.17]
        finish: matte
        color: "#2050b8"
        paint:
          - {box: [0.004, 0.3, 0.3], repeat: {ring: 3, radius: 0}, color: "#143478"}
          - {text: J, font: bold, size: 0.075, thickness: 0.08, rotation: {y: 90deg}, at: [0.08, 0.052, 0], color: *white}
        within: {box: [0.3, 0.2, 0.3], at: [0, 0.1, 0]}
      - {outline: [[0.03, -0.08], [0.12, -0.075], [0.17, 0], [0.12, 0.075], [0.03, 0.08]], smooth: true, thickness: 0.01, rotation: {x: 90deg}, at: [0, 0.005, 0], color: *red, finish: matte}
      - {sphere: 0.01, at: [0, 0.11, 0], color: *red, solid: false}
  - name: shuttlecock
    material: shuttlecock
    at: [-1, 0.81, -0.12]
    rotation: {z: 90deg}
    detail: 0.0025
    hull: [[0.05, 0, 0], [0.03, 0.024, 0], [0.03, -0.024, 0], [0.03, 0, 0.024], [0.03, 0, -0.024],
           [-0.11, 0.06, 0], [-0.11, -0.06, 0], [-0.11, 0, 0.06], [-0.11, 0, -0.06],
           [-0.11, 0.042, 0.042], [-0.11, -0.042, 0.042], [-0.11, 0.042, -0.042], [-0.11, -0.042, -0.042]]
    kit:
      rotation: {z: -90deg}
      color: *white
      finish: matte
      shapes:
        - {lathe: [[0.024, 0.005], [0.024, 0.005], [0.024, 0.028], [0.016, 0.044], [0, 0.05]], smooth: true, paint: {box: [0.1, 0.02, 0.1], at: [0, 0.006, 0], color: *green}}
        - {torus: [0.029, 0.0015], at: [0, -0.018, 0]}
        - repeat: {ring: 12, radius: 0}
          shapes:
            - {tube: [[0.02, 0.006, 0], [0.058, -0.1, 0]], radius: 0.0014}
            - {sheet: [[0.034, -0.034, 0], [0.049, -0.07, 0.012], [0.06, -0.098, 0.012], [0.062, -0.11, 0], [0.055, -0.098, -0.012], [0.045, -0.07, -0.012]], thickness: 0.001}
  - name: paper-plane
    material: paper-plane
    at: [-0.72, 0.724, -0.1]
    rotation: {z: -8.13deg}
    detail: 0.003
    hull: [[0.17, 0, 0], [-0.11, 0.025, 0.1], [-0.11, 0.025, -0.1], [-0.11, -0.04, 0.02], [-0.11, -0.04, -0.02]]
    kit:
      mirror: z
      color: *white
      finish: matte
      shapes:
        - {sheet: [[0.17, 0, 0], [-0.11, 0.005, 0.012], [-0.11, -0.04, 0]], thickness: 0.001}
        - sheet: [[0.17, 0, 0], [-0.11, 0.005, 0.012], [-0.11, 0.025, 0.1]]
          thickness: 0.001
          paint: {box: [0.02, 0.1, 0.3], at: [-0.08, 0, 0], color: *red}
  - name: flying-disc
    material: flying-disc
    at: [-0.36, 0.716, -0.12]
    cylinder: [0.273, 0.032, 0.273]
    rounded: 0.006
    detail: 0.004
    kit:
      lathe: [[0, 0.017], [0.08, 0.016], [0.122, 0.01], [0.136, -0.004], [0.132, -0.016], [0.132, -0.016], [0.125, -0.016], [0.125, -0.016], [0.118, 0.002], [0.08, 0.009], [0, 0.01]]
      smooth: true
      finish: glossy
      color: "#f0367e"
      paint:
        - {torus: [0.092, 0.005], at: [0, 0.016, 0], color: *white}
        - {outline: [[0, 0.07], [0.016, 0.022], [0.067, 0.022], [0.025, -0.008], [0.041, -0.057], [0, -0.027], [-0.041, -0.057], [-0.025, -0.008], [-0.067, 0.022], [-0.016, 0.022]],
           thickness: 0.01, rotation: {x: -90deg}, at: [0, 0.017, 0], color: *yellow}

  # These are in line with the cans.
  - name: ping-pong-ball
    material: ping-pong-ball
    at: [-2.06, 0.465, 0.24]
    sphere: 0.045
    detail: 0.002
    kit: {sphere: 1, scale: 0.045, color: "#ff9a2e", finish: matte, paint: {text: "***", font: bold, size: 0.8, thickness: 1, at: [0, 0.2, 1], color: *black}}
  - name: golf-ball
    material: golf-ball
    at: [-1.85, 0.47, 0.24]
    rotation: {x: 30deg}
    sphere: 0.05
    detail: 0.0028
    kit:
      sphere: 1
      scale: 0.05
      color: *white
      finish: glossy
      cut:
        mirror: y
        shapes:
          - {sphere: 0.2, at: [0, 0.17, 0], repeat: {ring: 20, radius: 1.13}}
          - {sphere: 0.2, at: [0, 0.51, 0], repeat: {ring: 18, radius: 1.02}}
          - {sphere: 0.2, at: [0, 0.8, 0], repeat: {ring: 14, radius: 0.81}}
          - {sphere: 0.2, at: [0, 1.02, 0], repeat: {ring: 9, radius: 0.52}}
          - {sphere: 0.2, at: [0, 1.12, 0], repeat: {ring: 3, radius: 0.2}}
  - name: lacrosse-ball
    material: lacrosse-ball
    at: [-1.63, 0.478, 0.24]
    sphere: 0.058
    detail: 0.0025
    kit: {sphere: 1, scale: 0.058, color: "#38b6e8", finish: matte, paint: {text: LAX, font: bold, size: 0.6, thickness: 1, at: [0, 0.15, 1], color: *white}}
  - name: pickleball
    material: pickleball
    at: [-1.39, 0.485, 0.24]
    rotation: {x: 30deg}
    sphere: 0.065
    detail: 0.003
    kit:
      sphere: 1
      scale: 0.065
      color: "#8ee03a"
      cut:
        mirror: y
        color: "#1d3a12"
        shapes:
          - {sphere: 0.14, at: [0, 0.27, 0], repeat: {ring: 10, radius: 0.96}}
          - {sphere: 0.14, at: [0, 0.72, 0], repeat: {ring: 7, radius: 0.69}}
          - {sphere: 0.14, at: [0, 0.96, 0], repeat: {ring: 3, radius: 0.28}}
  - name: cricket-ball
    material: cricket-ball
    at: [-1.14, 0.485, 0.24]
    rotation: {y: 20deg, z: 65deg}
    sphere: 0.065
    detail: 0.0025
    kit:
      sphere: 1
      scale: 0.065
      color: "#a8161f"
      finish: glossy
      paint:
        - {torus: [1, 0.025], color: "#55090f"}
        - {torus: [1, 0.03], at: [0, 0.09, 0], repeat: {line: 2, to: [0, 0.2, 0]}, mirror: y, color: {stripes: ["#f1e2bd", "#f1e2bd", "#a8161f"], twist: 28}}
  - name: tennis-ball
    material: tennis-ball
    at: [-0.89, 0.482, 0.24]
    rotation: {x: 30deg, y: 50deg}
    sphere: 0.062
    detail: 0.003
    kit:
      sphere: 1
      scale: 0.062
      color: {speckle: ["#d9ec3c", "#c8dc30"], size: 0.2}
      finish: matte
      paint:
        - &seam # half of it: the other half is this, turned and mirrored
          tube: [[0.28, -0.28, -0.92], [0.52, -0.09, -0.85], [0.76, 0.01, -0.65], [0.94, 0.03, -0.35], [1, 0, 0], [0.94, -0.03, 0.35], [0.76, -0.01, 0.65], [0.52, 0.09, 0.85], [0.28, 0.28, 0.92]]
          smooth: true
          radius: 0.06
          repeat: {ring: 2, radius: 0}
          color: *white
        - {shapes: *seam, <<: &across {scale: [1, 1, -1], rotation: {z: 90deg}}}
  - name: baseball
    material: baseball
    at: [-0.63, 0.488, 0.24]
    rotation: {x: 10deg, y: 10deg, z: 20deg}
    sphere: 0.068
    detail: 0.0025
    kit:
      sphere: 1
      scale: 0.068
      color: *white
      paint:
        - &stitches {<<: *seam, radius: 0.1, follow: true, color: {stripes: [*red, *white], size: 0.075}}
        - {shapes: *stitches, <<: *across}
  - name: softball
    material: softball
    at: [-0.35, 0.505, 0.24]
    rotation: {x: 40deg, y: -30deg}
    sphere: 0.085
    detail: 0.003
    kit:
      sphere: 1
      scale: 0.085
      color: &lemon "#f2ee3f"
      paint:
        - &lacing {<<: *stitches, radius: 0.08, color: {stripes: [*red, *lemon], size: 0.07}}
        - {shapes: *lacing, <<: *across}

  # The bottom step is in line with the skittles.
  - name: medicine-ball
    material: medicine-ball
    at: [-2.02, 0.23, 0.58]
    sphere: 0.14
    detail: 0.0045
    kit:
      sphere: 1
      scale: 0.14
      color: {stripes: ["#6b4128", "#3a2a24"], twist: 4}
      paint:
        - {cylinder: [0.95, 0.95, 1], at: [0, 0.15, 1], color: "#e2c48e"}
        - {text: 4 kg, font: bold, size: 0.38, thickness: 1, at: [0, 0.15, 1], color: *black}
  - name: marble
    material: marble
    at: [-1.68, 0.13, 0.6]
    sphere: 0.04
    detail: 0.002
    kit: {sphere: 1, scale: 0.04, finish: glossy, color: {stripes: ["#bfeee6", "#1460d0", "#bfeee6", "#ff7a1f"], size: 0.6, twist: 1, along: [1, 1, 0.4]}}
  - name: bouncy-ball
    material: bouncy-ball
    at: [-1.45, 0.138, 0.6]
    sphere: 0.048
    detail: 0.0025
    kit: {sphere: 1, scale: 0.048, finish: glossy, color: {marble: ["#ff3fa4", "#ffd21f", "#20d6d0"], size: 1}}
  - name: squash-ball
    material: squash-ball
    at: [-1.22, 0.135, 0.6]
    sphere: 0.045
    detail: 0.0025
    kit: {sphere: 1, scale: 0.045, color: "#2b2c33", paint: {sphere: 0.13, at: [0.19, 0.3, 0.93], mirror: x, color: *yellow}}
  - name: pool-ball
    material: pool-ball
    at: [-0.98, 0.148, 0.6]
    rotation: {x: -15deg}
    sphere: 0.058
    detail: 0.002
    kit:
      sphere: 1
      scale: 0.058
      color: *black
      finish: glossy
      paint:
        - {cylinder: [1, 1, 3], color: *white}
        - {text: "8", font: bold, size: 0.9, thickness: 3, color: *black}
  - name: hockey-puck
    material: hockey-puck
    at: [-0.71, 0.114, 0.6]
    cylinder: [0.14, 0.048, 0.14]
    detail: 0.003
    kit:
      cylinder: [0.14, 0.048, 0.14]
      rounded: 0.005
      color: "#24252b"
      paint:
        - {cylinder: [0.1, 0.1, 0.1], color: {stripes: [*white, *red], twist: 3}}
        - {cylinder: [0.2, 0.026, 0.2], color: {stripes: ["#24252b", "#3b3d46"], twist: 20}}
  - name: bowling-ball
    material: bowling-ball
    at: [-0.38, 0.199, 0.58]
    rotation: {x: -25deg}
    sphere: 0.109
    detail: 0.004
    kit:
      sphere: 1
      scale: 0.109
      color: {marble: ["#3a2396", "#6b45d6", "#b79cff"], size: 1.1}
      finish: glossy
      cut:
        - {cylinder: [0.22, 0.22, 0.5], at: [0.18, 0.28, 0.9], mirror: x, color: "#0c0818"}
        - {cylinder: [0.27, 0.27, 0.5], at: [0, -0.22, 0.95], color: "#0c0818"}

  # Things to throw them at.
  - name: hoop
    kind: static
    at: [1.45, 1.55, -0.85]
    rotation: {y: 40deg}
    detail: 0.008
    kit:
      - {torus: [0.21, 0.012], color: &orange "#f2541b", finish: glossy, solid: false}
      - {capsule: [0.02, 0.02, 0.125], repeat: {ring: 12, radius: 0.207}, color: *orange}
      - {box: [0.08, 0.03, 0.1], at: [0.255, -0.005, 0], color: *orange}
      - box: [0.025, 0.58, 0.84]
        rounded: 0.01
        at: [0.3, 0.2, 0]
        color: *white
        paint:
          - {box: [1, 0.7, 0.9], cut: {box: [2, 0.52, 0.78]}, color: *red}
          - {box: [1, 0.24, 0.32], at: [0, -0.05, 0], cut: {box: [2, 0.19, 0.27]}, color: *red}
      - tube: [[0.205, -0.01, 0], [0.164, -0.1, 0.053], [0.117, -0.19, 0.085], [0.076, -0.27, 0.105], [0.039, -0.34, 0.12]]
        radius: 0.0035
        repeat: {ring: 10, radius: 0}
        mirror: z
        color: *white
        solid: false
  - {name: post, kind: static, cylinder: [0.06, 1.8, 0.06], at: [1.715, 0.9, -1.072], color: "#8d97ad"}
  - name: table
    kind: static
    at: [1.85, 0, 0.16]
    color: "#27504f"
    shapes:
      - {box: [0.56, 0.03, 0.3], at: [0, 0.585, 0], <<: *oak}
      - {cylinder: [0.06, 0.57, 0.06], at: [0, 0.285, 0]}
      - {cylinder: [0.3, 0.03, 0.3], rounded: 0.01, at: [0, 0.015, 0]}
  - &can
    name: cans
    material: {mass: 0.05, radius: 0.04, bounce: 0.2, friction: 0.4, rolling: 0.02, spin: 0.5, drag: 0.8}
    at: [1.73, 0.675, 0.16]
    repeat: {line: 3, to: [1.97, 0.675, 0.16]}
    cylinder: [0.11, 0.15, 0.11]
    detail: 0.005
    kit:
      cylinder: [0.11, 0.15, 0.11]
      rounded: 0.005
      color: "#c9ced8"
      finish: metal
      paint:
        - {box: [1, 0.115, 1], color: *red, finish: satin}
        - {box: [1, 0.04, 1], color: *white, finish: satin}
  - {<<: *can, name: middle-cans, at: [1.79, 0.825, 0.16], repeat: {line: 2, to: [1.91, 0.825, 0.16]}}
  - {<<: *can, name: top-can, at: [1.85, 0.975, 0.16], repeat: {line: 1, to: [1.85, 0.975, 0.16]}}
  - &skittle
    name: skittles
    material: {mass: 0.6, radius: 0.1, bounce: 0.4, friction: 0.25, rolling: 0.03, spin: 0.5}
    at: [1.4, 0, 0.42]
    repeat: {line: 3, to: [1.52, 0, 0.86]}
    shapes:
      - {cylinder: [0.06, 0.04, 0.06], at: [0, 0.02, 0]}
      - {capsule: [0.1, 0.17, 0.1], at: [0, 0.105, 0]}
      - {capsule: [0.05, 0.16, 0.05], at: [0, 0.24, 0]}
    detail: 0.005
    kit:
      lathe: [[0.028, 0], [0.045, 0.05], [0.051, 0.1], [0.04, 0.16], [0.02, 0.22], [0.027, 0.28], [0.02, 0.31], [0, 0.32]]
      smooth: true
      color: *white
      finish: glossy
      paint: {box: [1, 0.013, 1], at: [0, 0.21, 0], repeat: {line: 2, to: [0, 0.237, 0]}, color: *red}
  - {<<: *skittle, name: second-skittles, at: [1.2, 0, 0.52], repeat: {line: 2, to: [1.26, 0, 0.74]}}
  - {<<: *skittle, name: head-skittle, at: [1, 0, 0.6], repeat: {line: 1, to: [1, 0, 0.6]}}

actions:
  - {key: b, label: put them back, home: true}
