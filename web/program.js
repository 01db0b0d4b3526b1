/**
 * Compiles and links two shaders.
 * @param {WebGL2RenderingContext} gl
 * @param {string} vertexShader
 * @param {string} fragmentShader
 */
export function link(gl, vertexShader, fragmentShader) {
  const program = gl.createProgram();
  const stages = new Map([
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ]);
  let log = "";
  for (const [stage, source] of stages) {
    const shader = gl.createShader(stage);
    if (!shader) throw new Error("the context is lost");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(log + gl.getProgramInfoLog(program));
  return program;
}
