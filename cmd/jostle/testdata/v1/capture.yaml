version: 1
toy:
  splats: files/post.ply
  up: -z
  size: 2
  upright: true
  softness: 0.5
