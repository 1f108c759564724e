// Package look gives the window its [Theme], and the small widgets and layouts
// that its panels have in common: [Text], [Button] and [Tile], [Tabs] and [Split],
// and the [Drawing] that is painted in the background.
//
// Unlike Fyne's own, these widgets have no padding: [Column], [Row] and [Pad]
// supply the space. They name their colours by [Tone], and so follow a change
// of theme by themselves.
package look
