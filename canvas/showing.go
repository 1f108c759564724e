package canvas

import "sluice/internal/diagram"

// SetFlows draws each link as thick as its flow in the results, or all alike.
func (v *View) SetFlows(on bool) {
	v.editor.Scene.Flows = on
	v.Refresh()
}

// Camera is how the view looks at the diagram.
func (v *View) Camera() diagram.Camera { return v.editor.Camera }
