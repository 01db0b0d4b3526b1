// The shaders that shadow, project and blend splats. The projection is that of Zwicker and others,
// "EWA Splatting" (2002), and the harmonics are those of Kerbl and others, "3D Gaussian Splatting" (2023).

import { flakeLight } from "./flakes.js";
import { posing, texels } from "./posing.js";
import { air, common } from "./shaders3.js";
import { ROW } from "./splats.js";

/** How a spot is packed. */
const packing = `
// Shares from 0 to 1, with so many bits each, as many as fit in a word.
uint pack(vec4 shares, uint bits) {
  uvec4 n = uvec4(round(clamp(shares, 0.0, 1.0) * float((1u << bits) - 1u))) << bits * uvec4(0, 1, 2, 3);
  return n.x | n.y | n.z | n.w;
}
vec4 unpack(uint word, uint bits) { return vec4(uvec4(word) >> bits * uvec4(0, 1, 2, 3) & (1u << bits) - 1u) / float((1u << bits) - 1u); }

// The farthest towards the sun that a flake asks from, in texels of the shadow map: see flakeSunshine.
const float MOST_LIFT = 64.0;
`;

/**
 * Fills the shadow map. A captured splat is solid over the ellipse that stops as much light as it
 * does, whose area is 2π σ₁ σ₂ opacity, and a little more to close gaps. A flake, like a shape,
 * casts a whole shadow unless it is nearly clear.
 */
const splatShadow = {
  vertex: `${common}${posing}
flat out vec2 middle;
flat out vec4 ellipse; // the factors of x², xy and y², and their sum at its edge
flat out vec3 plane;   // likewise of x, y and 1, for its depth

void main() {
  Splat s = place(gl_VertexID);
  float solid = s.finish == CAPTURED ? s.opacity : smoothstep(0.03, 0.09, s.opacity);
  float radius = 0.5 / mapTexel, reach = sqrt(2.6 * solid * s.shown);
  mat3 axes = transpose(s.axes) * mat3(toShadow) * reach;
  vec3 x = axes[0] * radius, y = axes[1] * radius, z = axes[2] / 2.0, across = cross(x, y);
  gl_Position = vec4(vec4(s.center, 1) * toShadow, 1);
  gl_PointSize = max(2.0 * sqrt(max(dot(x, x), dot(y, y))), 1.0);
  middle = (gl_Position.xy + 1.0) * radius;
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
  fragment: `${air}${posing}${packing}${flakeLight}
uniform sampler2DArray harmonics;
uniform int coefficients;
layout(location = 0) out vec4 key;    // the bytes of the depth that it is sorted by, or 0 if it is not seen
layout(location = 1) out uvec4 where; // its centre in the picture; how near it is; how that slopes along its axes
layout(location = 2) out uvec4 look;  // its longer axis; the other's share and its opacity; its colours in sun and shade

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
  vertex: `${air}${texels}${packing}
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
