// The shaders that pose, project and blend splats. The projection is that of Zwicker and others,
// "EWA Splatting" (2002), and the harmonics are those of Kerbl and others, "3D Gaussian Splatting" (2023).

import { flakeLight } from "./flakes.js";
import { air, common } from "./shaders3.js";
import { ROW } from "./splats.js";

const texels = `
precision highp int;
precision highp sampler2DArray;
precision highp isampler2DArray;
precision highp usampler2DArray;

ivec3 texel(int i, int layer) { return ivec3(i & ${ROW - 1}, i >> ${Math.log2(ROW)}, layer); }

// Shares from 0 to 1, with so many bits each, as many as fit in a word.
uint pack(vec4 shares, uint bits) {
  uvec4 n = uvec4(round(clamp(shares, 0.0, 1.0) * float((1u << bits) - 1u))) << bits * uvec4(0, 1, 2, 3);
  return n.x | n.y | n.z | n.w;
}
vec4 unpack(uint word, uint bits) { return vec4(uvec4(word) >> bits * uvec4(0, 1, 2, 3) & (1u << bits) - 1u) / float((1u << bits) - 1u); }

const float MOST_LIFT = 64.0; // towards the sun, in texels of the shadow map
`;

/** Moves a splat as splat.Pose says. */
const posing = `${texels}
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

/**
 * Fills the shadow map. A captured splat is solid over the ellipse that stops as much light as it
 * does, whose area is 2π σ₁ σ₂ opacity. A flake, like a shape, casts a whole shadow unless it is nearly clear.
 */
const splatShadow = {
  vertex: `${common}${posing}
flat out vec2 middle;
flat out vec4 ellipse;
flat out vec3 plane;

void main() {
  Splat s = place(gl_VertexID);
  float solid = s.finish == CAPTURED ? s.opacity : smoothstep(0.03, 0.09, s.opacity);
  float texels = 0.5 / mapTexel, reach = sqrt(2.6 * solid * s.shown);
  mat3 axes = transpose(s.axes) * mat3(toShadow) * reach;
  vec3 x = axes[0] * texels, y = axes[1] * texels, z = axes[2] / 2.0, across = cross(x, y);
  gl_Position = vec4(vec4(s.center, 1) * toShadow, 1);
  gl_PointSize = max(2.0 * sqrt(max(dot(x, x), dot(y, y))), 1.0);
  middle = (gl_Position.xy + 1.0) * texels;
  ellipse = vec4(dot(y, y), -2.0 * dot(x, y), dot(x, x), dot(across, across));
  plane = vec3(vec2(dot(cross(z, y), across), dot(cross(x, z), across)) / ellipse.w, 0.5 + 0.5 * gl_Position.z);
  if (!(ellipse.w > 0.0)) gl_Position = vec4(2, 2, 2, 1);
}
`,
  fragment: `precision highp float;
flat in vec2 middle;
flat in vec4 ellipse;
flat in vec3 plane;

void main() {
  vec2 d = gl_FragCoord.xy - middle;
  if (dot(ellipse.xyz, d.xxy * d.xyy) > ellipse.w) discard;
  gl_FragDepth = dot(plane, vec3(d, 1));
}
`,
};

/** Gives each splat's texel its depth, and its spot: where it is on the screen, its shape there, and its colour. */
const splatSpots = {
  vertex: `void main() { gl_Position = vec4(4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0, 0, 1); }`,
  fragment: `${air}${posing}${flakeLight}
uniform sampler2DArray harmonics;
uniform int coefficients;
layout(location = 0) out vec4 key;
layout(location = 1) out uvec4 where;
layout(location = 2) out uvec4 look;

// The variance, in square pixels, of the filter that keeps a small splat from slipping between them.
const float BLUR = 0.3;

vec3 harmonic(int i, int k) { return texelFetch(harmonics, texel(i, k), 0).rgb * (1023.0 / 128.0) - 4.0; }

// What a splat's colour gains when it is seen along d, in the model at rest.
vec3 sheen(int i, vec3 d) {
  float x = d.x, y = d.y, z = d.z, xx = x * x, yy = y * y, zz = z * z;
  vec3 sum = vec3(0);
  if (coefficients >= 3) sum += 0.4886025 * (z * harmonic(i, 1) - y * harmonic(i, 0) - x * harmonic(i, 2));
  if (coefficients >= 8) {
    sum += 1.0925484 * (x * y * harmonic(i, 3) - y * z * harmonic(i, 4) - x * z * harmonic(i, 6));
    sum += 0.3153916 * (3.0 * zz - 1.0) * harmonic(i, 5) + 0.5462742 * (xx - yy) * harmonic(i, 7);
  }
  if (coefficients >= 15) {
    sum -= 0.5900436 * (y * (3.0 * xx - yy) * harmonic(i, 8) + x * (xx - 3.0 * yy) * harmonic(i, 14));
    sum += 1.4453057 * z * (2.0 * x * y * harmonic(i, 9) + (xx - yy) * harmonic(i, 13));
    sum -= 0.4570458 * (5.0 * zz - 1.0) * (y * harmonic(i, 10) + x * harmonic(i, 12));
    sum += 0.3731763 * z * (5.0 * zz - 3.0) * harmonic(i, 11);
  }
  return sum;
}

void main() {
  int i = int(gl_FragCoord.y) * ${ROW} + int(gl_FragCoord.x);
  Splat s = place(i);
  key = vec4(0);
  where = look = uvec4(0);

  // How far each of its axes goes across the picture and up it, in pixels, and into it.
  float depth = dot(s.center, forward);
  vec2 slopes = vec2(slopeX, slopeY), at = s.center * mat2x3(right, top) / depth;
  vec2 lean = clamp(at, -1.3 * slopes, 1.3 * slopes);
  vec3 z = forward * s.axes / depth;
  vec3 x = (right * s.axes / depth - lean.x * z) / pixel, y = (top * s.axes / depth - lean.y * z) / pixel;

  // The covariance is [a b; b c]. The filter widens it, and takes as much from its opacity.
  float a = dot(x, x), b = dot(x, y), c = dot(y, y), sharp = square(length(cross(x, y)));
  float blurred = sharp + BLUR * (a + c + BLUR), kept = sqrt(sharp / blurred) * s.shown;
  float major = (a + c) / 2.0 + length(vec2((a - c) / 2.0, b));
  vec2 along = normalize(a >= c ? vec2(major - c + 1e-9, b) : vec2(b, major - a + 1e-9));
  vec2 sigma = sqrt(vec2(major + BLUR, blurred / (major + BLUR)));
  vec2 outside = (abs(at) - slopes) / pixel - 3.0 * sqrt(vec2(a, c) + BLUR);
  if (!(depth > near && kept * s.opacity > 1.0 / 255.0 && outside.x < 0.0 && outside.y < 0.0 && sigma.x < 6e4)) return;

  // The spot slopes in depth as the splat does, so that shapes and the ground cut it in the right place.
  vec2 covariance = vec2(dot(x, z), dot(y, z));
  vec2 tilt = vec2(dot(covariance, along), dot(covariance, vec2(-along.y, along.x))) / sigma;

  float far = length(s.center), rank = depth, opacity = s.opacity, lift = 0.0;
  vec3 ray = s.center / far, sunny, shaded = vec3(0);
  if (s.finish == CAPTURED) {
    vec3 color = max(s.color + sheen(i, rotate(vec4(-s.turn.xyz, s.turn.w), ray)), 0.0);
    sunny = develop(color * color, ray, far);
  } else {
    // A flake is sorted by its far side, so that what lies on it is drawn over it. One that shows its
    // back goes behind its neighbours, so as not to bleed through a thin wall.
    rank += 1.8 * depth * length(z);
    if (dot(s.normal, ray) > 0.0) {
      rank += 4.0 * max(length(s.axes[0]), length(s.axes[1]));
      s.normal = -s.normal;
    }
    float lit = flakeSunshine(s, lift), hidden = haze(s.center, 0.8);
    vec4 light = shadeFlake(s, ray, lit);
    sunny = develop(mix(light.rgb, sky(ray), hidden), ray, far);
    if (lift > 0.0) shaded = develop(mix(shadeFlake(s, ray, 0.0).rgb, sky(ray), hidden), ray, far);
    opacity = light.a;
  }

  key = vec4(uvec4(floatBitsToUint(rank)) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  where = uvec4(floatBitsToUint(vec3(at / slopes, 2.0 * near / depth)), packHalf2x16(tilt));
  look = uvec4(
    packHalf2x16(along * sigma.x), packHalf2x16(vec2(sigma.y / sigma.x, opacity * kept)),
    pack(vec4(sunny / 2.0, 0), 10u), pack(vec4(shaded, lift / (MOST_LIFT * sunTexel)), 8u));
}
`,
};

/** Blends each spot over a quad that ends where it is too faint to see, or at three standard deviations. */
const splatBlend = {
  vertex: `${air}${texels}
uniform usampler2DArray spots, order;
uniform int first;
out vec2 offset; // in standard deviations
out vec3 inMap;
flat out vec4 sunny, shaded;

void main() {
  int i = int(texelFetch(order, texel(first + (gl_VertexID >> 2), 0), 0).r);
  uvec4 where = texelFetch(spots, texel(i, 0), 0), look = texelFetch(spots, texel(i, 1), 0);
  vec2 major = unpackHalf2x16(look.x), rest = unpackHalf2x16(look.y);
  sunny = vec4(2.0 * unpack(look.z, 10u).rgb, rest.y);
  shaded = unpack(look.w, 8u);
  offset = (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 1.0) * sqrt(clamp(2.0 * log(255.0 * sunny.a), 0.0, 9.0));

  vec3 center = uintBitsToFloat(where.xyz);
  vec2 slopes = vec2(slopeX, slopeY), at = center.xy * slopes + pixel * mat2(major, rest.x * vec2(-major.y, major.x)) * offset;
  float nearness = center.z * (1.0 - dot(offset, clamp(unpackHalf2x16(where.w), -0.15, 0.15)));
  gl_Position = vec4(at / slopes, 1.0 - nearness, 1);
  vec3 p = (forward + mat2x3(right, top) * at) * 2.0 * near / nearness;
  inMap = inShadowMap(p, sun * shaded.a * MOST_LIFT / 2.0);
}
`,
  fragment: `${air}
in vec2 offset;
in vec3 inMap;
flat in vec4 sunny, shaded;
out vec4 color;

void main() {
  vec3 paint = sunny.rgb;
  if (shaded.a > 0.0) {
    float lit = probe(inMap, -1.0, -0.4) + probe(inMap, 0.4, -1.0) + probe(inMap, 1.0, 0.4) + probe(inMap, -0.4, 1.0);
    paint = mix(shaded.rgb, paint, lit / 4.0);
  }
  color = vec4(paint, 1) * sunny.a * exp(-0.5 * dot(offset, offset));
}
`,
};

export const splatShaders = { splatShadow, splatSpots, splatBlend };
