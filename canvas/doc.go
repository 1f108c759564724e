// Package canvas is the diagram editor.
//
// A [Document] owns the model being edited, with its selection and its undo
// history. A [View] is the widget that shows a Document and turns gestures into
// edits. Both are for the main goroutine only; the models that a Document hands
// out never change, so they may go anywhere.
package canvas
