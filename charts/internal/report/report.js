// Draws each figure's interactive chart in place of its picture. A chart that
// cannot be drawn keeps its picture.
"use strict";

/** @typedef {{at: number, text: string}} Tick */
/** @typedef {{name: string, color?: unknown}} Item */
/** @typedef {{axisLabel?: object, axisTick?: object, max?: number | null}} Axis */
/** @typedef {{type: string, name?: string, data?: {name?: string}[] | null}} Series */
/** @typedef {{tooltip: {trigger: string}, grid: object[], xAxis: Axis[], yAxis: Axis[], series: Series[]}} Option */
/** @typedef {{height: number, xTicks: Tick[] | null, namesAbove: boolean}} Layout */
/** @typedef {{light: Option, dark: Option, wide: Layout, narrow: Layout, yTicks: Tick[] | null}} Description */

const darkTheme = matchMedia("(prefers-color-scheme: dark)");
const narrowBelow = 440;

/**
 * An item's name holds a heading and a line of text. Both may be the user's
 * words, so they are set as text and never as markup.
 * @param {Item | Item[]} pointed
 */
function tooltip(pointed) {
  const tip = document.createElement("div");
  tip.className = "tip";
  const heading = tip.appendChild(document.createElement("strong"));
  // A dot on a line says what the line says.
  for (const item of new Map([pointed].flat().map((item) => [item.name, item])).values()) {
    const [title, text] = item.name.split("\n");
    if (!text) continue;
    const swatch = document.createElement("i");
    swatch.style.background = String(item.color);
    heading.textContent = title;
    tip.appendChild(document.createElement("div")).append(swatch, text);
  }
  return tip.childElementCount > 1 ? tip : "";
}

/**
 * Keeps a series that has nothing to say, such as a band, from taking the
 * pointer from one that has.
 * @param {Series} series
 */
function mutedIfWordless(series) {
  const speaks = series.data?.some((item) => item.name?.includes("\n"));
  return speaks ? series : { ...series, silent: true, tooltip: { show: false } };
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
 * Gives the bars the width that their names would take beside them.
 * @param {Option} option
 */
function putNamesAbove(option) {
  const [names] = option.yAxis;
  names.axisLabel = { ...names.axisLabel, inside: true, margin: 0, verticalAlign: "bottom", padding: [0, 0, 12, 0], hideOverlap: false };
  Object.assign(option.grid[0], { top: 10, left: 10, right: 12 });
  for (const series of option.series) Object.assign(series, { barMaxWidth: 18 });
}

/**
 * The options for the reader's theme, without the series that the legend hides.
 * @param {HTMLElement} figure
 * @param {Description} description
 * @param {Layout} layout
 */
function optionFor(figure, description, layout) {
  const option = structuredClone(darkTheme.matches ? description.dark : description.light);
  const style = getComputedStyle(figure);
  const color = style.getPropertyValue("--muted");
  for (const axis of option.xAxis) Object.assign(axis, { nameTextStyle: { color } });
  for (const axis of option.yAxis) {
    Object.assign(axis, { nameTextStyle: { color, align: "left" }, axisTick: { show: false } });
  }
  for (const series of option.series) {
    if (series.type === "heatmap") Object.assign(series, { labelLayout: { hideOverlap: true } });
  }
  if (layout.namesAbove) putNamesAbove(option);
  setTicks(option.xAxis[0], layout.xTicks);

  const hidden = [...figure.querySelectorAll("button")].filter((key) => key.ariaPressed === "false").map((key) => key.value);
  // The scale follows the curves that are left, so that a short one can be read beside a long one.
  if (hidden.length > 0 && option.tooltip.trigger === "axis" && description.yTicks) option.yAxis[0].max = null;
  else setTicks(option.yAxis[0], description.yTicks);

  return {
    ...option,
    series: option.series.filter((series) => !hidden.includes(series.name ?? "")).map(mutedIfWordless),
    textStyle: { fontFamily: style.fontFamily.replaceAll('"', "'") },
    tooltip: { ...option.tooltip, confine: true, formatter: tooltip },
  };
}

/**
 * @param {typeof import("echarts")} library
 * @param {HTMLElement} figure
 */
function draw(library, figure) {
  const live = /** @type {HTMLElement} */ (figure.querySelector(".live"));
  const room = /** @type {HTMLElement} */ (live.parentElement);
  /** @type {Description} */
  const description = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  // A coarse pointer finds the nearest dot, which a finger would otherwise miss.
  const chart = library.init(live, null, { renderer: "svg", useCoarsePointer: true, width: room.clientWidth, height: description.wide.height });
  const update = () => {
    const width = room.clientWidth;
    const layout = width < narrowBelow ? description.narrow : description.wide;
    chart.resize({ width, height: layout.height });
    chart.setOption(optionFor(figure, description, layout), { notMerge: true });
  };
  update();
  figure.classList.add("drawn");

  // In a large model, a click on a bar or its name goes to that node's settings.
  const anchors = figure.dataset.anchors?.split(" ");
  chart.getZr().on("click", (click) => {
    const anchor = anchors?.[Math.round(chart.convertFromPixel({ yAxisIndex: 0 }, click.offsetY))];
    if (anchor) location.hash = anchor;
  });

  for (const key of figure.querySelectorAll("button")) {
    key.disabled = false;
    key.addEventListener("click", () => {
      key.ariaPressed = String(key.ariaPressed !== "true");
      update();
    });
  }
  darkTheme.addEventListener("change", update);
  // A new layout changes the height, which an observer may not do as it observes.
  new ResizeObserver(() => room.clientWidth !== chart.getWidth() && setTimeout(update)).observe(room);
}

addEventListener("DOMContentLoaded", () => {
  const library = /** @type {typeof import("echarts")} */ (Reflect.get(window, "echarts"));
  // One task for each chart keeps the page responsive, and a failure to itself.
  for (const figure of document.querySelectorAll("figure")) setTimeout(draw, 0, library, figure);
});
