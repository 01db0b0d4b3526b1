/** Lights a flake of the kit by the scene's sun and sky. It follows `air` and the splat's pose in a shader. */
export const flakeLight = `
// What a mirror shows along a ray. The scene's own sky is dark and plain, and metal that showed it would
// look like tar, so this is a bright room that turns with the camera. Its door shines on what stands upright.
// Nothing in it is sharp, because the normals of neighbouring flakes differ by many degrees.
vec3 room(vec3 ray) {
  float rise = dot(ray, up);
  vec3 ground = mix(vec3(0.14), vec3(0.66, 0.62, 0.58), smoothstep(0.0, 0.5, -rise)) + 0.4 * soil;
  vec3 walls = mix(vec3(0.9, 0.88, 0.84), 1.3 * SKYLIGHT, smoothstep(0.1, 0.9, rise));
  vec2 bearing = normalize(ray * mat2x3(right, cross(right, up)) + 1e-6);
  float window = smoothstep(0.8, 0.95, dot(ray, normalize(top + 0.7 * right - 0.5 * forward)));
  float door = smoothstep(0.88, 1.0, dot(bearing, vec2(0.92, 0.39))) * (1.0 - smoothstep(0.45, 0.8, abs(rise)));
  return mix(ground, walls, smoothstep(-0.16, 0.16, rise)) * (0.8 - 0.25 * dot(ray, forward)) + 1.6 * window + 1.5 * door;
}

// How much of the sun a flake sees. A wide one at the edge of a shadow must ask again at each pixel,
// so it is taken to see all, and is given how far towards the sun to ask from so as not to shade itself.
float flakeSunshine(Splat s, out float lift) {
  float sunward = dot(s.normal, sun), wide = length(s.axes[0]), narrow = length(s.axes[1]);
  float clearance = (2.0 * sunTexel + 0.3 * min(wide, narrow)) / max(sunward, 0.12);
  vec3 p = s.center + clearance * sun;
  float lit = sunshine(p, vec3(0)), around = 0.0;
  lift = 0.0;
  if (sunward <= 0.0) return 0.0;
  if (max(wide, narrow) < sunTexel || mapped(inShadowMap(p, vec3(0))) < 1.0) return lit;
  for (int k = 0; k < 8; k++) {
    float angle = 0.7854 * float(k);
    around += probe(inShadowMap(p + s.axes * vec3(cos(angle), sin(angle), 0) * (k % 2 == 0 ? 2.2 : 1.3), vec3(0)), 0.0, 0.0);
  }
  if (around + lit < 0.01 || around + lit > 8.99) return lit;
  lift = clearance;
  return 1.0;
}

// Returns the light and the opacity of a flake that faces the eye.
vec4 shadeFlake(Splat s, vec3 ray, float lit) {
  vec3 albedo = s.color * s.color, normal = s.normal;
  float sunward = dot(normal, sun), facing = -dot(normal, ray), upward = dot(normal, up);
  if (s.finish == GLOWING) return vec4(albedo * (0.85 + 0.15 * facing), s.opacity);

  float clear = 1.0 - smoothstep(0.8, 0.9, s.opacity);
  float height = (dot(s.center, up) - groundHeight) / scope;
  float open = 1.0 - 0.4 * (1.0 - max(upward, 0.0)) / (1.0 + 60.0 * max(height, 0.0));
  vec3 ambient = mix(BOUNCE, SKYLIGHT, 0.5 + 0.5 * upward) * open + 0.14 * facing;
  vec3 light = albedo * (ambient + SUNLIGHT * lit * max(sunward, 0.0));
  // What lets light through glows with its own colour, deepened.
  light = mix(light, albedo * (0.5 + 0.7 * albedo) * (0.45 + 0.8 * facing * facing + 0.4 * abs(sunward)), 0.75 * clear);

  float halfway = max(dot(normal, normalize(sun - ray)), 1e-6), fresnel = square(square(1.0 - facing));
  vec3 bounce = reflect(ray, normal);
  vec3 glint = SUNLIGHT * lit * smoothstep(0.0, 0.2, sunward), mirrored = room(bounce) * open * (0.8 + 0.2 * lit * smoothstep(0.0, 0.3, sunward));
  vec3 shine = vec3(0);
  if (s.finish == SATIN) shine = 0.16 * glint * pow(halfway, 30.0) + (0.008 + 0.12 * fresnel) * mirrored;
  if (s.finish == POLISHED) shine = 1.2 * glint * pow(halfway, 130.0) + (0.035 + 0.3 * fresnel) * mirrored * mirrored;
  if (s.finish == METAL) {
    // Broad streaks sweep over a flat face as it turns, and where it is dim its colour is deeper.
    mirrored *= 1.05 + 0.4 * sin(dot(bounce, 4.0 * right + 6.0 * up + 1.5 * forward));
    vec3 tint = albedo * mix(albedo / max(max(albedo.r, albedo.g), max(albedo.b, 1e-3)), vec3(1), smoothstep(0.0, 1.1, mirrored.g));
    light = 0.2 * light + 0.85 * mix(tint, vec3(1), 0.4 * fresnel) * mirrored;
    shine = glint * (0.5 * albedo * pow(halfway, 14.0) + 1.3 * mix(albedo, vec3(1), 0.4) * pow(halfway, 60.0));
  }

  // A clear skin is thicker to a glancing ray, and hides none of its own shine.
  float opacity = 1.0 - pow(1.0 - 0.999 * s.opacity, inversesqrt(max(facing, 0.1)));
  opacity = mix(opacity, 1.0, smoothstep(0.1, 1.0, shine.g));
  // The clearer it is, the more light it must give to keep its colour against a dark floor.
  return vec4(toneMap(light + shine * (1.0 - 0.4 * clear)) * (1.0 + 1.6 * exp(-7.0 * s.opacity) * clear), opacity);
}
`;
