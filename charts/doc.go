// Package charts shows the results of a run.
//
// Each topic, such as [Utilization] or [Waiting], gives a [Section] of
// sentences, charts and tables. Making one draws nothing, so it is cheap. A
// [Chart] then becomes an image, PNG or SVG at any size, and [Report] writes
// them all, interactive, in one HTML file.
//
// Every function only reads its model and result, and may be called from any
// goroutine. The model may be newer than the result: what has no figures is
// left out.
package charts
