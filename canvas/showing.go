package canvas

import (
	"fyne.io/fyne/v2"

	"sluice/internal/diagram"
)

// SetFlows draws each link as thick as its flow in the results, or all alike.
func (v *View) SetFlows(on bool) {
	v.editor.Scene.Flows = on
	v.Refresh()
}

// Camera is how the view looks at the diagram.
func (v *View) Camera() diagram.Camera { return v.editor.Camera }

// Fill is Fit for an audience: a small diagram grows, to at most twice its size.
func (v *View) Fill() {
	const most, room = 2, 0.92
	v.look(func() {
		v.editor.Fit()
		whole, size := v.editor.Scene.Layout.Bounds(), point(fyne.NewPos(v.Size().Components()))
		if zoom := min(most, room*size.X/whole.Width(), room*size.Y/whole.Height()); zoom > 1 {
			v.editor.ZoomTo(zoom, v.editor.Camera.ToScreen(whole.Centre()))
		}
	})
}
