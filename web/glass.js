// Glass is seen by what it mirrors, and by its edges, where the eye looks along it.
// Square on, it hides almost nothing.

import { air, placing } from "./shaders3.js";

export const glass = {
  vertex: `${placing}
centroid out vec3 position, facing;
out vec4 paint; // and whether it is the rod along a sharp edge

void main() {
  position = place();
  facing = rotate(rotation, outward.xyz);
  paint = vec4(instanceColor.rgb * instanceColor.rgb, finishOf() == FLAT);
  gl_Position = project(position);
}
`,
  fragment: `${air}
centroid in vec3 position, facing;
in vec4 paint;
out vec4 color;

// A soft-edged rectangle of light that lies one way, and reaches so far across and up.
float window(vec3 ray, vec3 way, vec2 reach) {
  vec3 middle = normalize(way), across = normalize(cross(middle, top));
  float ahead = dot(ray, middle);
  vec2 within = 1.0 - smoothstep(0.7, 1.1, abs(ray * mat2x3(across, cross(across, middle))) / (reach * max(ahead, 1e-3)));
  return within.x * within.y * step(0.0, ahead);
}

void main() {
  vec3 ray = normalize(position), normal = normalize(facing), mirrored = reflect(ray, normal);
  float squareOn = abs(dot(normal, ray)), glancing = 1.0 - squareOn, rod = paint.a;
  float fresnel = square(square(glancing));

  // A curved wall turns away at its outline. This is about how many pixels off that is.
  float inward = square(squareOn) / max(length(vec2(dFdx(square(squareOn)), dFdy(square(squareOn)))), 1e-6);
  float outline = (1.0 - rod) * (1.0 - smoothstep(0.5, 0.0042 * slopeY * 2.0 / pixel + 1.0, inward));

  // A flat pane would mirror a window all over, and hide the sand. Bends show it, and panes only a sheen.
  float bent = smoothstep(0.0, 1.5, length(fwidth(normal)) / pixel);
  float windows = window(mirrored, top - 1.1 * right - 0.35 * forward, vec2(0.2, 0.42));
  windows += 0.4 * window(mirrored, right + 0.15 * top + 0.45 * forward, vec2(0.1, 0.75));
  float streak = dot(mirrored, 0.8 * right + 0.6 * top);
  float sheen = smoothstep(0.2, 1.0, sin(21.0 * streak) * sin(8.0 * streak + 1.0));
  float shine = mix(0.055 * sheen, 0.5 * windows, bent);

  float body = 0.03 + 0.2 * fresnel + 0.3 * outline + rod * (0.16 + 0.3 * glancing + 0.25 * abs(dot(normal, sun)));
  vec3 light = sqrt(paint.rgb) * body + shine;
  color = vec4(light, min(body + 0.7 * shine, 1.0)) * (gl_FrontFacing ? 1.0 : 0.55) * (1.0 - haze(position, 0.8));
}
`,
};
