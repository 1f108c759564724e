// Package diagram lays out and draws a model, for the canvas and the report alike.
//
// [Place] and [Tidy] give nodes positions. A [Layout] is the geometry that
// follows from them: shapes, frames, routes and labels. It never changes, tolerates any
// model, valid or not, and answers hit tests. A [Scene] adds what is shown on a
// layout: results, problems, a moment of a watched run and the editor's overlay.
//
// A scene is described once, to a surface. A [Painter] is the surface for the
// screen and for [PNG] and [GIF], [SVG] is another, and a [Recorder] takes down
// the moving part for a page to play.
//
// Lengths are in world units, which are pixels at 100%; y points down.
package diagram
