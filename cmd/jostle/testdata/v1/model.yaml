version: 1
toy:
  mesh: files/wedge.obj
  up: z
  detail: 0.2
  stretch: 0.5
