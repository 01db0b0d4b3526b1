title: A picture made of sand
caption: Drag the glass to turn it, and the picture pours into a corner. A tap blasts it.
world: {dimensions: 3}
view: {eye: [1.3, 3, 6], target: [0, 1.8, 0]}
floor: {color: "#2c3245"}

sand:
  at: [0, 1.8, 0]
  container: {box: [2, 2, 2]}
  cells: 46
  fills: [{below: 0.25}]
  caption: Every grain keeps its colour
  front: &dusk |
    <svg viewBox="0 0 96 60">
      <path d="M0 0h96v60H0z" fill="#54439b"/>
      <path d="M0 8h96v52H0z" fill="#a04fa6"/>
      <path d="M0 16h96v44H0z" fill="#ee6a7c"/>
      <path d="M0 24h96v36H0z" fill="#fa9a56"/>
      <circle cx="60" cy="30" r="17" fill="#ffe58a"/>
      <path d="M0 40V28L16 14 30 30 38 25 52 40z" fill="#33286b"/>
      <path d="M0 40h96v20H0z" fill="#17849c"/>
      <path d="M44 42h32v2H44zM48 46h24v2H48zM52 50h16v2H52zM56 54h8v2h-8z" fill="#ffd97a"/>
    </svg>
  back: &name {text: Jostle, font: bold, color: chalk, background: [blue, teal]}

drives:
  # Each quarter turn goes too far and comes back, which leaves the sand level for the next picture.
  - target: sand.rotation.z
    smooth: true
    loop: true
    curve: [[0, 0], [2, 0], [6.5, -135deg], [9, -135deg], [11, -90deg], [14, -90deg], [18.5, -225deg], [21, -225deg], [23, -180deg],
            [26, -180deg], [30.5, -45deg], [33, -45deg], [35, -90deg], [38, -90deg], [42.5, 45deg], [45, 45deg], [47, 0], [48, 0]]
  - {target: sand.rotation.y, sine: {amplitude: 25deg, period: 16}}

actions:
  - {click: true, blast: {radius: 0.4, speed: 4}}
  - every: 12
    key: p
    label: next picture
    repaint:
      - seconds: 1
        caption: until it is given a new one
        front: |
          <svg viewBox="0 0 96 60">
            <path d="M0 0h96v60H0z" fill="#1668b3"/>
            <path d="M0 0h96v20H0z" fill="#2b93d6"/>
            <path d="M62 30 86 13 81 30 86 47z" fill="#ff7a2e"/>
            <ellipse cx="40" cy="30" rx="30" ry="18" fill="#ff8f33"/>
            <path d="M32 13h7q-5 17 0 35h-7q-5-18 0-35zM52 14l6 2q-3 14 0 28l-6 2q-4-16 0-32z" fill="#fff6e8"/>
            <circle cx="21" cy="26" r="3" fill="#1b1f33"/>
          </svg>
        back: *name
      - {caption: Words will do as well, front: *name, back: *dusk, seconds: 1}
      - {caption: Every grain keeps its colour, front: *dusk, back: *name, seconds: 1}
  - {key: t, label: tip it over, turn: {by: {z: 90deg}, seconds: 2}}
