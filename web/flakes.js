/** Lights a flake of the kit by the scene's sun and sky. It follows `air` and the splat's pose in a shader. */
export const flakeLight = `
const int CAPTURED = 0, MATTE = 1, SATIN = 2, POLISHED = 3, METAL = 4, GLOWING = 5; // as splat.Finish

// What a mirror shows along a ray. The scene's own sky is dark and plain, and metal that showed it would
// look like tar, so this is a bright room that turns with the camera: a floor, walls, and two windows.
vec3 room(vec3 ray) {
  float rise = dot(ray, up);
  vec3 ground = mix(vec3(0.1), vec3(0.42, 0.39, 0.36), smoothstep(0.0, 0.7, -rise)) + 0.5 * soil;
  vec3 walls = mix(vec3(0.8, 0.78, 0.74), 1.1 * SKYLIGHT, smoothstep(0.1, 0.9, rise));
  float behind = dot(ray, normalize(top + 0.7 * right - 0.5 * forward)), beside = dot(ray, normalize(0.2 * top - right - 0.4 * forward));
  float windows = 1.6 * smoothstep(0.82, 0.93, behind) + 0.7 * smoothstep(0.8, 0.95, beside);
  return mix(ground, walls, smoothstep(-0.12, 0.12, rise)) * (0.8 - 0.25 * dot(ray, forward)) + windows;
}

// Returns its light and its opacity. Its size is its larger standard deviation.
vec4 shadeFlake(Splat s, vec3 ray, float size) {
  vec3 albedo = s.color * s.color, normal = faceforward(s.normal, ray, s.normal);
  float sunward = dot(normal, sun), facing = -dot(normal, ray), upward = dot(normal, up);
  if (s.finish == GLOWING) return vec4(albedo * (0.85 + 0.15 * facing), s.opacity);

  // Flakes lie flat to the sun in the shadow map, so each looks from clear of its neighbours.
  float clear = 1.0 - smoothstep(0.8, 0.9, s.opacity);
  float lit = mix(sunshine(s.center + size * (1.2 * normal + sun), normal), 1.0, 0.6 * clear);
  float height = (dot(s.center, up) - groundHeight) / scope;
  float open = 1.0 - 0.4 * (1.0 - max(upward, 0.0)) / (1.0 + 60.0 * max(height, 0.0));
  vec3 ambient = mix(BOUNCE, SKYLIGHT, 0.5 + 0.5 * upward) * open + 0.14 * facing;
  vec3 light = albedo * (ambient + SUNLIGHT * lit * max(sunward, 0.0));
  // What lets light through glows with its own colour, deepened.
  light = mix(light, albedo * (0.45 + 0.6 * albedo) * (0.6 + 0.55 * facing + 0.2 * abs(sunward)), 0.65 * clear);

  float halfway = max(dot(normal, normalize(sun - ray)), 1e-6), fresnel = square(square(1.0 - facing));
  vec3 glint = SUNLIGHT * lit * smoothstep(0.0, 0.2, sunward), mirrored = room(reflect(ray, normal)) * open * (0.75 + 0.25 * lit);
  vec3 shine = vec3(0);
  if (s.finish == SATIN) shine = 0.16 * glint * pow(halfway, 30.0) + (0.008 + 0.12 * fresnel) * mirrored;
  if (s.finish == POLISHED) shine = 1.2 * glint * pow(halfway, 130.0) + (0.035 + 0.3 * fresnel) * mirrored * mirrored;
  if (s.finish == METAL) {
    light = 0.22 * light + 0.8 * mix(albedo, vec3(1), 0.5 * fresnel) * mirrored;
    shine = glint * (0.5 * albedo * pow(halfway, 14.0) + 1.5 * mix(albedo, vec3(1), 0.4) * pow(halfway, 90.0));
  }

  // A clear skin is thicker to a glancing ray, and hides none of its own shine.
  float opacity = 1.0 - pow(1.0 - 0.999 * s.opacity, inversesqrt(max(facing, 0.1)));
  opacity = mix(opacity, 1.0, min(shine.g, 1.0));
  return vec4(toneMap(light + shine), opacity);
}
`;
