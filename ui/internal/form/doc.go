// Package form takes what the user types and answers.
//
// A [Form] is a panel of controls that is described afresh whenever what it
// edits changes. Nothing updates a control by hand: the description asks for each
// by a key, and gets the same widget as last time, so that the focus and
// half-typed text survive.
//
// A [Dialog] is a question or a message over the window, with a [Choice] for each
// button. Unlike Fyne's own, it answers to Enter and Escape.
package form
