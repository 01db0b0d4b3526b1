title: A puzzle cube
caption: Drag along a row to turn it, or drag a centre to roll the whole cube. Going home solves it.
view: {eye: [7.2, 5.4, 11], target: [0, -0.45, 0]}
floor: {color: "#7b7f88"}

toy:
  fixed: true
  detail: 0.055
  kit:  # a plinth, over which it floats with room to turn
    - {lathe: [[1.75, -2.75], [1.75, -2.66], [1.55, -2.48], [1.3, -2.48], [1.25, -2.53], [0, -2.53]], color: "#23252b", finish: glossy}
    - {torus: [1.2, 0.06], at: [0, -2.3, 0], color: "#8fe3ff", finish: glowing, solid: false}
    - {sphere: 0.7, color: "#131316", solid: false}  # the core

  pieces:
    # The centres, each of which defines its face's sticker.
    - name: U
      at: [0, 1, 0]
      joint: weld
      kit:
        <<: &block {box: [0.985, 0.985, 0.985], rounded: 0.08, color: "#131316"}
        paint: &U {box: [0.82, 0.5, 0.82], rounded: 0.12, at: [0, 0.55, 0], color: "#f4f4f0", finish: glossy}
    - name: D
      at: [0, -1, 0]
      joint: weld
      kit:
        <<: *block
        paint: &D {box: [0.82, 0.5, 0.82], rounded: 0.12, at: [0, -0.55, 0], color: "#ffd21f", finish: glossy}
    - name: F
      at: [0, 0, 1]
      joint: weld
      kit:
        <<: *block
        paint: &F {box: [0.82, 0.82, 0.5], rounded: 0.12, at: [0, 0, 0.55], color: "#12a549", finish: glossy}
    - name: B
      at: [0, 0, -1]
      joint: weld
      kit:
        <<: *block
        paint: &B {box: [0.82, 0.82, 0.5], rounded: 0.12, at: [0, 0, -0.55], color: "#1659d6", finish: glossy}
    - name: R
      at: [1, 0, 0]
      joint: weld
      kit:
        <<: *block
        paint: &R {box: [0.5, 0.82, 0.82], rounded: 0.12, at: [0.55, 0, 0], color: "#d81e2c", finish: glossy}
    - name: L
      at: [-1, 0, 0]
      joint: weld
      kit:
        <<: *block
        paint: &L {box: [0.5, 0.82, 0.82], rounded: 0.12, at: [-0.55, 0, 0], color: "#ff7614", finish: glossy}
    # The edges.
    - {name: UF, at: [0, 1, 1], joint: weld, kit: {<<: *block, paint: [*U, *F]}}
    - {name: UR, at: [1, 1, 0], joint: weld, kit: {<<: *block, paint: [*U, *R]}}
    - {name: UB, at: [0, 1, -1], joint: weld, kit: {<<: *block, paint: [*U, *B]}}
    - {name: UL, at: [-1, 1, 0], joint: weld, kit: {<<: *block, paint: [*U, *L]}}
    - {name: DF, at: [0, -1, 1], joint: weld, kit: {<<: *block, paint: [*D, *F]}}
    - {name: DR, at: [1, -1, 0], joint: weld, kit: {<<: *block, paint: [*D, *R]}}
    - {name: DB, at: [0, -1, -1], joint: weld, kit: {<<: *block, paint: [*D, *B]}}
    - {name: DL, at: [-1, -1, 0], joint: weld, kit: {<<: *block, paint: [*D, *L]}}
    - {name: FR, at: [1, 0, 1], joint: weld, kit: {<<: *block, paint: [*F, *R]}}
    - {name: FL, at: [-1, 0, 1], joint: weld, kit: {<<: *block, paint: [*F, *L]}}
    - {name: BR, at: [1, 0, -1], joint: weld, kit: {<<: *block, paint: [*B, *R]}}
    - {name: BL, at: [-1, 0, -1], joint: weld, kit: {<<: *block, paint: [*B, *L]}}
    # The corners.
    - {name: UFR, at: [1, 1, 1], joint: weld, kit: {<<: *block, paint: [*U, *F, *R]}}
    - {name: UFL, at: [-1, 1, 1], joint: weld, kit: {<<: *block, paint: [*U, *F, *L]}}
    - {name: UBR, at: [1, 1, -1], joint: weld, kit: {<<: *block, paint: [*U, *B, *R]}}
    - {name: UBL, at: [-1, 1, -1], joint: weld, kit: {<<: *block, paint: [*U, *B, *L]}}
    - {name: DFR, at: [1, -1, 1], joint: weld, kit: {<<: *block, paint: [*D, *F, *R]}}
    - {name: DFL, at: [-1, -1, 1], joint: weld, kit: {<<: *block, paint: [*D, *F, *L]}}
    - {name: DBR, at: [1, -1, -1], joint: weld, kit: {<<: *block, paint: [*D, *B, *R]}}
    - {name: DBL, at: [-1, -1, -1], joint: weld, kit: {<<: *block, paint: [*D, *B, *L]}}

  # Each axis points into its face, so that a turn is clockwise, as cubers count.
  layers:
    - {name: x, axis: [-1, 0, 0], handles: &centres [U, D, F, B, R, L]}
    - {name: y, axis: [0, -1, 0], handles: *centres}
    - {name: z, axis: [0, 0, -1], handles: *centres}
    - {name: R, at: [1, 0, 0], axis: [-1, 0, 0], thickness: 1}
    - {name: M, at: [0, 0, 0], axis: [1, 0, 0], thickness: 1}
    - {name: L, at: [-1, 0, 0], axis: [1, 0, 0], thickness: 1}
    - {name: U, at: [0, 1, 0], axis: [0, -1, 0], thickness: 1}
    - {name: E, at: [0, 0, 0], axis: [0, 1, 0], thickness: 1}
    - {name: D, at: [0, -1, 0], axis: [0, 1, 0], thickness: 1}
    - {name: F, at: [0, 0, 1], axis: [0, 0, -1], thickness: 1}
    - {name: S, at: [0, 0, 0], axis: [0, 0, -1], thickness: 1}
    - {name: B, at: [0, 0, -1], axis: [0, 0, 1], thickness: 1}

actions:
  - {key: s, label: scramble, turn: "F R' D2 B U' L2 F' D R2 U B' L D' F2 R U2 L' B2 D F'"}
  - {key: c, label: chequers, turn: M2 E2 S2}
  - {key: i, label: cube in a cube, turn: "F L F U' R U F2 L2 U' L' B D' B' L2 U"}
