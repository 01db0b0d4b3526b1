// The one place on the page that knows where a splat is in a pose. splat/place.go is its twin.

import { ROW } from "./splats.js";

/** Finds the texel of a splat, or of a vector of the pose. */
export const texels = `
precision highp int;
precision highp sampler2DArray;
precision highp isampler2DArray;
precision highp usampler2DArray;

ivec3 texel(int i, int layer) { return ivec3(i & ${ROW - 1}, i >> ${Math.log2(ROW)}, layer); }
`;

/** Moves a splat as splat.Pose says. */
export const posing = `${texels}
uniform sampler2DArray centers, skin, pose;
uniform isampler2DArray traits;
uniform int parts, pulls, rigid; // the first so many splats are not tied to nodes

const int CAPTURED = 0, MATTE = 1, SATIN = 2, POLISHED = 3, METAL = 4, GLOWING = 5; // as splat.Finish

struct Splat {
  vec3 center;   // from the eye
  mat3 axes;     // each as long as a standard deviation, and askew if it is stretched
  vec3 normal;
  vec4 turn;     // how far its part or its nodes have turned
  vec3 color;
  float opacity; // its own
  float shown;   // its part's
  int finish;
};

vec4 posed(int i) { return texelFetch(pose, texel(i, 0), 0); }

mat3 matrix(vec4 q) { return mat3(rotate(q, vec3(1, 0, 0)), rotate(q, vec3(0, 1, 0)), rotate(q, vec3(0, 0, 1))); }

// A pull moves p by w By, where w = (1 - |p - At|² / Reach²)³, and so its Jacobian is 1 + By ⊗ ∇w.
void pull(inout vec3 p, inout mat3 frame) {
  vec3 rest = p;
  mat3 jacobian = mat3(1);
  for (int k = 0; k < pulls; k++) {
    vec4 at = posed(2 + 3 * parts + 2 * k);
    if (at.w <= 0.0) continue;
    vec3 by = posed(3 + 3 * parts + 2 * k).xyz, d = (rest - at.xyz) / at.w;
    float within = max(1.0 - dot(d, d), 0.0);
    p += by * within * within * within;
    jacobian += outerProduct(by, -6.0 * within * within * d / at.w);
  }
  frame = jacobian * frame;
}

// Carries p with the nodes of the ith skin, whose blend is at home when at rest. It returns their rotation.
vec4 follow(int i, vec3 home, inout vec3 p) {
  vec4 tie = texelFetch(skin, texel(i, 0), 0), turn = vec4(0), lead;
  vec3 anchor = vec3(0);
  for (int k = 0; k < 4; k++) {
    vec2 corner = vec2(k & 1, k >> 1), shares = mix(1.0 - tie.zw, tie.zw, corner);
    int node = 2 + 3 * parts + 2 * pulls + 2 * int(tie.x + corner.x + corner.y * tie.y);
    vec4 q = posed(node);
    if (k == 0) lead = q;
    turn += shares.x * shares.y * (dot(q, lead) < 0.0 ? -q : q);
    anchor += shares.x * shares.y * posed(node + 1).xyz;
  }
  turn = normalize(turn);
  p = anchor + rotate(turn, p - home);
  return turn;
}

Splat place(int i) {
  vec3 p = texelFetch(centers, texel(i, 0), 0).xyz;
  mat3 frame = matrix(normalize(vec4(texelFetch(traits, texel(i, 0), 0)) + vec4(0, 0, 0, 1e-3)));
  ivec4 build = texelFetch(traits, texel(i, 1), 0);
  vec4 paint = vec4(texelFetch(traits, texel(i, 2), 0)) / 4096.0;
  if (pulls > 0) pull(p, frame);

  int part = build.w & 63;
  vec4 turn = vec4(0, 0, 0, 1), pivot = vec4(0), offset = vec4(0, 0, 0, 1);
  if (part < parts) {
    turn = posed(2 + 3 * part);
    pivot = posed(3 + 3 * part);
    offset = posed(4 + 3 * part);
  }
  vec3 size = exp2(vec3(build.xyz) / 512.0);
  vec4 home = i < rigid ? vec4(0) : texelFetch(skin, texel(i - rigid, 1), 0);
  if (home.w > 0.0) {
    turn = follow(i - rigid, home.xyz, p);
  } else {
    p = pivot.xyz + rotate(turn, p - pivot.xyz) * (1.0 + pivot.w) + offset.xyz;
    size *= 1.0 + pivot.w;
  }

  vec3 about = posed(0).xyz, squash = posed(1).xyz;
  frame = mat3(squash * rotate(turn, frame[0]), squash * rotate(turn, frame[1]), squash * rotate(turn, frame[2]));
  return Splat(
    about - eye + squash * (p - about), mat3(frame[0] * size.x, frame[1] * size.y, frame[2] * size.z),
    normalize(cross(frame[0], frame[1])), turn, paint.rgb, min(paint.a, 1.0), clamp(offset.w, 0.0, 1.0), build.w >> 6);
}
`;
