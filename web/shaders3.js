// The shaders for 3D scenes. A film is painted without a graphics card, where a
// pixel pays for both sides of every branch, so what a frame or a pass does not
// need is compiled out: WATERS is the number of waters, and GROUND is 0 or 1.

import { settingBlock } from "./setting.js";

export const common = `
precision highp float;
precision highp sampler2DShadow;
${settingBlock}
const float MARKED = 1.0, GLOSSY = 2.0, WOVEN = 3.0, FLAT = 4.0;

vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

// There is no far plane: the horizon is at a depth of 1.
vec4 project(vec3 p) {
  float depth = dot(p, forward);
  return vec4(dot(p, right) / slopeX, dot(p, top) / slopeY, depth - 2.0 * near, depth);
}
`;

/** Places a vertex as display.Instance says. */
export const placing = `${common}
layout(location = 0) in vec3 core;
layout(location = 1) in vec4 outward; // and the vertex's finish
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec4 center;  // and the radius
layout(location = 4) in vec4 size;    // and the instance's finish
layout(location = 5) in vec4 rotation;
layout(location = 6) in vec4 instanceColor;

float finishOf() { return max(size.w, round(32767.0 * outward.w)); }

vec3 place() {
  vec3 p = center.xyz - eye + rotate(rotation, core * size.xyz);
  float least = size.w == FLAT ? 0.55 * pixel * dot(p, forward) : 0.0;
  return p + rotate(rotation, outward.xyz) * max(center.w, least);
}
`;

/** Sunlight, and all that lies between a surface and the eye. */
export const air = `${common}
uniform sampler2DShadow shadowMap;

const vec3 SUNLIGHT = vec3(0.86, 0.79, 0.68), SKYLIGHT = vec3(0.36, 0.41, 0.52), BOUNCE = vec3(0.17, 0.16, 0.19);

float square(float x) { return x * x; }

// Where a point of a surface is in the shadow map, lifted so that it does not shade itself.
vec3 inShadowMap(vec3 p, vec3 normal) { return 0.5 + 0.5 * (vec4(p + 2.0 * sunTexel * normal, 1) * toShadow); }

// Shadows fade at the edge of the map.
float mapped(vec3 s) { return clamp(12.0 - 24.0 * max(abs(s.x - 0.5), abs(s.y - 0.5)), 0.0, 1.0); }

float probe(vec3 s, float x, float y) { return textureLod(shadowMap, s + mapTexel * vec3(x, y, 0), 0.0); }

// How much of the sun a surface sees. Each probe blends four texels, and only the edge of a shadow needs many.
float sunshine(vec3 p, vec3 normal) {
  vec3 s = inShadowMap(p, normal);
  float within = mapped(s), lit = 1.0;
  if (within > 0.0) lit = (probe(s, -1.0, -1.0) + probe(s, 1.0, -1.0) + probe(s, -1.0, 1.0) + probe(s, 1.0, 1.0)) / 4.0;
  if (lit > 0.0 && lit < 1.0) {
    float rim = probe(s, -1.6, 0.0) + probe(s, 1.6, 0.0) + probe(s, 0.0, -1.6) + probe(s, 0.0, 1.6);
    lit = clamp(0.52 * lit + 0.1 * rim + 0.16 * probe(s, 0.0, 0.0) - 0.04, 0.0, 1.0);
  }
  return mix(1.0, lit, within);
}

// Leaves the palette's colours alone, and rolls brighter ones off towards white.
vec3 toneMap(vec3 light) {
  const float knee = 0.72;
  float peak = max(light.r, max(light.g, light.b)), over = max(peak - knee, 0.0);
  float rolled = peak - over + (1.0 - knee) * over / (over + 1.0 - knee);
  return mix(light * rolled / max(peak, 1e-6), vec3(rolled), 1.0 - 1.0 / (1.0 + 0.2 * (peak - rolled)));
}

vec3 sky(vec3 ray) { return mix(horizon, zenith, smoothstep(0.0, 0.3, dot(ray, up))); }

// How much of a point the haze hides. It begins so far from the target, in haze ranges.
float haze(vec3 p, float clear) {
  vec3 aside = p - target;
  float far = max(length(aside - up * dot(aside, up)) / hazeRange - clear, 0.0);
  return 1.0 - 1.0 / square(1.0 + 1.1 * far * far);
}

// Where a point is on a level map, in scopes.
vec2 onMap(vec3 p) { return (p + eye) * mat2x3(east, south) / scope; }

// The slope of four trains of small waves, which bend each other.
vec2 ripples(vec2 at) {
  const mat4x2 ways = mat4x2(61, 19, -43, 71, 101, -79, -29, -151);
  vec4 phase = at * ways + time * vec4(1.3, 1.6, 2.1, 2.4);
  return ways * (cos(phase + 1.2 * sin(0.43 * phase.yzwx)) * vec4(1.0, 0.8, 0.45, 0.3)) / 1100.0;
}

// The light that leaves a water's surface at p, given what comes up from below.
vec3 waterSurface(Water water, vec3 below, vec3 p, vec3 ray) {
  vec3 s = inShadowMap(p, water.surface.xyz);
  float lit = mix(1.0, probe(s, 0.0, 0.0), mapped(s));
  vec2 slope = ripples(onMap(p)) / (1.0 + 0.5 * dot(p, p) / square(scope));
  vec3 normal = normalize(water.surface.xyz + east * slope.x + south * slope.y);
  float glancing = 1.0 - abs(dot(normal, ray)), mirror = 0.02 + 0.7 * square(square(glancing));
  vec3 body = water.color.rgb * (0.4 + 0.7 * lit * max(dot(normal, sun), 0.0));
  return mix(mix(below, body, 0.3 * water.color.a), mix(vec3(0.6, 0.66, 0.75), water.color.rgb, 0.4), mirror);
}

// Water has no triangles. Each pixel finds the stretch of its ray, up to far, that is in it.
vec3 throughWater(Water water, vec3 light, vec3 ray, float far) {
  vec3 inverse = 1.0 / (ray + 1e-9), a = water.low * inverse, b = water.high * inverse;
  vec3 nearer = min(a, b), farther = max(a, b);
  float wall = max(max(nearer.x, nearer.y), max(nearer.z, 0.0));
  float leave = min(min(farther.x, farther.y), min(farther.z, far));
  float rise = dot(ray, water.surface.xyz) + 1e-9, level = water.surface.w / rise;
  float enter = rise < 0.0 ? max(wall, level) : wall;
  if (rise > 0.0) leave = min(leave, level);
  if (leave <= enter) return light;

  // Red goes first, and the deeper the darker.
  vec3 entry = ray * enter;
  float wet = leave - enter, grain = pixel * enter + 1e-6 * scope;
  float murk = water.color.a * wet / scope, depth = (water.surface.w - rise * enter) / scope;
  vec3 passed = 0.74 / (1.0 + murk * (13.0 - 8.0 * water.color.rgb + 40.0 * murk));
  vec3 seen = mix(water.color.rgb * 0.36 / (1.0 + 6.0 * depth), light, passed);

  if (rise < 0.0 && level > wall) {
    seen = mix(seen, waterSurface(water, seen, entry, ray), min((level - wall) / grain, 1.0));
    // A pale line runs round the surface, and round whatever breaks it.
    float shore = min(wet, wall > 0.0 ? level - wall : wet) * -rise / max(grain, 1e-3 * scope);
    seen = mix(seen, mix(water.color.rgb, vec3(0.9), 0.4), 0.4 * smoothstep(0.0, 0.8, shore) * (1.0 - smoothstep(0.8, 2.6, shore)));
  }
  return mix(light, mix(seen, sky(ray), haze(entry, 0.4)), min(wet / grain, 1.0));
}

// What the eye sees of the light from a distance along a ray.
vec3 develop(vec3 light, vec3 ray, float far) {
#if WATERS == 1
  light = throughWater(waters[0], light, ray, far);
#elif WATERS > 1
  for (int i = 0; i < WATERS; i++) light = throughWater(waters[i], light, ray, far);
#endif
  return sqrt(light);
}
`;

/** Fills the shadow map. */
const shadow = {
  vertex: `${placing}
void main() {
  bool casts = size.w != FLAT && vertexColor.a * instanceColor.a >= 0.5;
  gl_Position = casts ? vec4(vec4(place(), 1) * toShadow, 1) : vec4(2, 2, 2, 1);
}
`,
  fragment: "void main() {}",
};

/** Paints models. */
const solid = {
  vertex: `${placing}
centroid out vec3 position, facing;
centroid out vec4 paint;
out vec2 quarter;
flat out float finish;

void main() {
  position = place();
  facing = rotate(rotation, outward.xyz);
  paint = vertexColor * instanceColor;
  paint.rgb *= paint.rgb;
  quarter = core.xz + outward.xz;
  finish = finishOf();
  gl_Position = project(position);
}
`,
  fragment: `${air}
centroid in vec3 position, facing;
centroid in vec4 paint;
in vec2 quarter;
flat in float finish;
out vec4 color;

vec3 shade(vec3 albedo, vec3 normal, vec3 ray) {
  float glossy = float(finish == GLOSSY), woven = float(finish == WOVEN);
  float sunward = dot(normal, sun), glancing = 1.0 - abs(dot(normal, ray));
  float lit = sunshine(position, sunward < 0.0 && woven > 0.0 ? -normal : normal);

  // The sky is above, and less of it reaches what is close to the ground.
  float upward = dot(normal, up), height = (dot(position, up) - groundHeight) / scope;
  float open = 1.0 - 0.4 * (1.0 - max(upward, 0.0)) / (1.0 + 60.0 * max(height, 0.0));
  vec3 ambient = mix(BOUNCE, SKYLIGHT, 0.5 + 0.5 * upward) * open + 0.1 * (1.0 - glancing);

  // Cloth lets sun through to its back. Jelly glows with its own colour, deepened.
  vec3 light = albedo * (ambient + SUNLIGHT * lit * max(sunward, -0.4 * woven * sunward));
  light = mix(light, albedo * (0.35 + 0.6 * albedo) * (1.15 - 0.5 * glancing + 0.25 * sunward), 0.45 * glossy);

  float rim = glancing * square(glancing), halfway = max(dot(normal, normalize(sun - ray)), 0.0);
  float shine = lit * smoothstep(0.0, 0.2, sunward) * pow(halfway, mix(36.0, 150.0, glossy));
  light += SUNLIGHT * shine * mix(0.16 - 0.14 * woven, 1.3, glossy);
  light += mix(SKYLIGHT, albedo, 0.6) * rim * open * (0.16 + 0.2 * woven + 0.5 * glossy) * (1.0 - 0.8 * abs(upward));
  // Jelly mirrors a window behind the camera, so that it looks wet in the shade too.
  float window = dot(reflect(ray, normal), normalize(top + 0.7 * right - 0.5 * forward));
  return toneMap(light + 0.22 * glossy * smoothstep(0.88, 0.95, window));
}

void main() {
  float far = length(position), side = quarter.x * quarter.y;
  float marked = float(finish == MARKED) * clamp(0.5 + side / max(fwidth(side), 1e-6), 0.0, 1.0);
  bool whitish = min(paint.r, min(paint.g, paint.b)) > 0.5;
  vec3 ray = position / far, light = mix(paint.rgb, whitish ? vec3(0.05, 0.07, 0.16) : vec3(0.9, 0.88, 0.81), 0.42 * marked);
  if (finish != FLAT) {
    // Across a bevel the blended normal is short. Darkening it there parts bricks of one colour.
    float straight = length(facing) + 1e-6;
    light *= 0.7 + 0.3 * smoothstep(0.7, 0.92, straight);
    light = shade(light, facing / (gl_FrontFacing ? straight : -straight), ray);
  }
  color = vec4(develop(mix(light, sky(ray), haze(position, 0.8)), ray, far), 1) * paint.a;
}
`,
};

/** Paints the sky, or the ground: a plane's depth is linear across the screen, so either is one triangle. */
const backdrop = {
  vertex: `${common}
out vec3 sight;

void main() {
  vec2 corner = 4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
  sight = forward + corner.x * slopeX * right + corner.y * slopeY * top;
  gl_Position = vec4(corner, 1.0 - float(GROUND) * 2.0 * near * dot(sight, up) / groundHeight, 1);
}
`,
  fragment: `${air}
in vec3 sight;
out vec4 color;

// How much of a pixel the lines of a grid cover, ruled at a round number of world units.
float grid(vec2 at) {
  at *= scope / exp2(round(log2(scope / 14.0)));
  vec2 blur = fwidth(at), cover = max(1.0 - abs(fract(at + 0.5) - 0.5) / blur, 0.0) * max(1.0 - 4.0 * blur, 0.0);
  return max(cover.x, cover.y);
}

void main() {
  vec3 ray = normalize(sight), light = sky(ray);
  float far = 1e5 * scope;
#if GROUND
  far = groundHeight / min(dot(ray, up), -1e-6);
  vec3 p = ray * far, shine = 1.15 * SKYLIGHT + 1.5 * SUNLIGHT * dot(up, sun) * sunshine(p, up);
  light = mix(toneMap(soil * shine * (1.0 + 0.22 * grid(onMap(p)))), light, haze(p, 0.0));
#endif
  color = vec4(develop(light, ray, far), 1);
}
`,
};

export const shaders = { shadow, solid, ground: backdrop, sky: backdrop };
