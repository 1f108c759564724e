package look

import "fyne.io/fyne/v2"

// FoldedHeading is a heading that says whether a click shows or hides what is under it.
func FoldedHeading(title, tip string, open bool, toggle func()) fyne.CanvasObject {
	state := "show ›"
	if open {
		state = "hide"
	}
	heading := NewTile(Pad(4, 8, Row(0, Heading(title), Spacer(), Muted(state))), toggle)
	heading.Tip = tip
	return heading
}
