// Plays the recorded stretch of the run. Without it the page shows the worst moment.
"use strict";

/**
 * Each mark is three numbers: a figure among the page's definitions, and its x and y.
 * A frame lists marks, but −n and a position stand for n of the last frame's, from there.
 * @typedef {{marks: number[], frames: number[][], statuses: string[]}} Reel
 */

const playingTime = 24000; // milliseconds, for the whole reel

/** @param {number[][]} frames */
function spelledOut(frames) {
  /** @type {number[]} */
  let before = [];
  return frames.map((frame) => {
    const now = [];
    for (let i = 0; i < frame.length; i++) {
      if (frame[i] >= 0) now.push(frame[i]);
      else for (let left = -frame[i], from = frame[++i]; left > 0; left--) now.push(before[from++]);
    }
    return (before = now);
  });
}

/**
 * Gives a function that shows some marks, touching only the elements that must change.
 * @param {Element} stage
 * @param {number[]} marks
 */
function projector(stage, marks) {
  /** @type {Map<number, Element>} */
  let shown = new Map();
  stage.replaceChildren();
  /** @param {number} mark */
  const create = (mark) => {
    const use = document.createElementNS(stage.namespaceURI, "use");
    use.setAttribute("href", `#f${marks[3 * mark]}`);
    use.setAttribute("x", String(marks[3 * mark + 1]));
    use.setAttribute("y", String(marks[3 * mark + 2]));
    return use;
  };
  return (/** @type {number[]} */ frame) => {
    const wanted = new Map(frame.map((mark) => [mark, shown.get(mark) ?? create(mark)]));
    for (const [mark, use] of shown) if (!wanted.has(mark)) use.remove();
    let next = stage.firstElementChild;
    for (const use of wanted.values()) {
      if (use === next) next = use.nextElementSibling;
      else stage.insertBefore(use, next);
    }
    shown = wanted;
  };
}

/** @param {HTMLElement} section */
function setUpPlayer(section) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
  const [button, slider] = [part("button"), /** @type {HTMLInputElement} */ (part("input"))];
  /** @type {Reel} */
  const reel = JSON.parse(part("script").textContent ?? "");
  const [frames, project] = [spelledOut(reel.frames), projector(part(".cast"), reel.marks)];
  const [worst, last] = [Number(slider.defaultValue), frames.length - 1];
  let [request, begun] = [0, false];

  /** @param {number} frame */
  const show = (frame) => {
    slider.value = String(frame);
    slider.ariaValueText = part(".status").textContent = reel.statuses[frame];
    project(frames[frame]);
  };
  const pause = () => {
    cancelAnimationFrame(request);
    [request, button.textContent] = [0, "Play"];
  };
  const play = () => {
    const first = begun && slider.valueAsNumber < last ? slider.valueAsNumber : 0;
    const started = performance.now();
    const tick = () => {
      const frame = Math.min(last, first + Math.floor(((performance.now() - started) / playingTime) * last));
      if (frame !== slider.valueAsNumber) show(frame);
      if (frame < last) request = requestAnimationFrame(tick);
      else pause();
    };
    [begun, button.textContent] = [true, "Pause"];
    tick();
  };
  /** @param {number} frame */
  const stopAt = (frame) => {
    pause();
    show(frame);
  };

  button.addEventListener("click", () => (request ? pause() : play()));
  slider.addEventListener("input", () => {
    begun = true;
    stopAt(slider.valueAsNumber);
  });
  addEventListener("beforeprint", () => stopAt(worst));
  show(worst);
  section.classList.add("plays");
}

addEventListener("DOMContentLoaded", () => setUpPlayer(/** @type {HTMLElement} */ (document.getElementById("animation"))));
