import { byId } from "./dom.js";

/** The panel starts open only where the scene can spare the room. */
const ROOMY = "(width >= 1280px) and (height >= 480px)";

/** Works the parts of the page that open and shut. */
export function arrange() {
  const tune = byId("tune", HTMLButtonElement);
  tune.ariaExpanded = `${matchMedia(ROOMY).matches}`;
  tune.addEventListener("click", () => {
    tune.ariaExpanded = `${tune.ariaExpanded !== "true"}`;
  });
}
