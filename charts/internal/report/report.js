// Draws each figure's interactive chart over its picture. A chart that cannot
// be drawn keeps its picture.
"use strict";

/** @typedef {{at: number, text: string}} Tick */
/** @typedef {{name: string, color?: unknown}} Item */
/** @typedef {{axisLabel?: object, axisTick?: object, nameTextStyle?: object}} Axis */
/** @typedef {{tooltip: {trigger: string}, xAxis: Axis[], yAxis: Axis[]}} Option */
/** @typedef {{option: Option, xTicks: Tick[] | null, yTicks: Tick[] | null}} Description */

/**
 * An item's name holds a heading and a line of text. Both may be the user's
 * words, so they are set as text and never as markup.
 * @param {Item | Item[]} pointed
 */
function tooltip(pointed) {
  const tip = document.createElement("div");
  tip.className = "tip";
  const heading = tip.appendChild(document.createElement("strong"));
  for (const item of [pointed].flat()) {
    const [title, text] = item.name.split("\n");
    if (!text) continue;
    const swatch = document.createElement("i");
    swatch.style.background = String(item.color);
    heading.textContent = title;
    tip.appendChild(document.createElement("div")).append(swatch, text);
  }
  return heading.textContent ? tip : "";
}

/**
 * Gives an axis the ticks of the picture, such as clock times.
 * @param {Axis} axis
 * @param {Tick[] | null} ticks
 */
function setTicks(axis, ticks) {
  if (!ticks) return;
  const texts = new Map(ticks.map((tick) => [tick.at, tick.text]));
  const customValues = [...texts.keys()];
  // ECharts sizes the margin by ticks of its own, which it does not show.
  const longest = ticks.map((tick) => tick.text).reduce((a, b) => (b.length > a.length ? b : a), "");
  axis.axisLabel = { ...axis.axisLabel, customValues, formatter: (/** @type {number} */ at) => texts.get(at) ?? longest };
  axis.axisTick = { ...axis.axisTick, customValues };
}

/**
 * Lets a button of the legend hide its series. From then on the scale follows
 * what is shown, so that a short line can be read beside a long one.
 * @param {import("echarts").ECharts} chart
 * @param {HTMLButtonElement} button
 * @param {boolean} rescales
 */
function connect(chart, button, rescales) {
  button.disabled = false;
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    chart.dispatchAction({ type: "legendToggleSelect", name: button.textContent });
    const free = { customValues: null, formatter: null };
    if (rescales) chart.setOption({ yAxis: [{ max: null, axisLabel: free, axisTick: free }] });
  });
}

/**
 * @param {typeof import("echarts")} library
 * @param {HTMLElement} figure
 */
function draw(library, figure) {
  const live = /** @type {HTMLElement} */ (figure.querySelector(".live"));
  /** @type {Description} */
  const { option, xTicks, yTicks } = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  const style = getComputedStyle(figure);
  const color = style.getPropertyValue("--muted");
  for (const axis of option.xAxis) Object.assign(axis, { nameTextStyle: { color } });
  for (const axis of option.yAxis) {
    Object.assign(axis, { nameTextStyle: { color, align: "left" }, axisTick: { show: false } });
  }
  setTicks(option.xAxis[0], xTicks);
  setTicks(option.yAxis[0], yTicks);

  const chart = library.init(live, null, { renderer: "svg" });
  chart.setOption({
    ...option,
    textStyle: { fontFamily: style.fontFamily.replaceAll('"', "'") },
    tooltip: { ...option.tooltip, confine: true, formatter: tooltip },
  });
  const curves = option.tooltip.trigger === "axis" && yTicks !== null;
  for (const button of figure.querySelectorAll("button")) connect(chart, button, curves);
  figure.classList.add("drawn");
  new ResizeObserver(() => live.clientWidth && chart.resize()).observe(live);
}

addEventListener("DOMContentLoaded", () => {
  const library = /** @type {typeof import("echarts")} */ (Reflect.get(window, "echarts"));
  // One task for each chart keeps the page responsive, and a failure to itself.
  for (const figure of document.querySelectorAll("figure")) setTimeout(draw, 0, library, figure);
});
